"""What a printer asks of one book, from the table in printers.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import inf
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from pipeline.errors import refuse
from pipeline.figure import INCH, MM

TABLE = Path(__file__).with_name("printers.toml")
MAX_BLANK_RUN = 4  # pages
SAME_TRIM = 0.5 * MM
MIN_LINE, MIN_TYPE = 0.4, 5.0  # for printers that state none


class PrintJob(NamedTuple):
    """What a publisher asks of a printer. `figures` correct the profile's."""

    profile: str
    paper: str
    binding: str | None
    spine: float | None
    bleed: bool
    crop_marks: bool
    copies: int | None
    condition: str
    figures: Mapping[str, Any] = MappingProxyType({})
    in_colour: bool = False  # the interior
    colour: str | None = None  # its grade, where the printer has several


class CoverRules(NamedTuple):
    """A printer's clearances, as printers.toml describes them."""

    safe: float
    fold_clearance: float
    spine_text_from: int
    barcode: tuple[float, float]
    barcode_inset: float


@dataclass(frozen=True)
class Printer:
    job: PrintJob
    name: str
    trim: tuple[float, float]
    margin: float
    gutters: tuple[tuple[int, float], ...]
    min_pages: int
    max_pages: int
    min_line: float
    min_type: float
    bleed: float
    bleed_inside: bool
    last_page_blank: bool
    saddle_up_to: int
    spine_per_page: float | None
    spine_extra: float
    cover: CoverRules
    max_ink: float | None  # the four inks added up, where 1 is one solid ink

    @property
    def grade(self) -> str | None:
        """Of a colour interior, as it was asked for or as the printer's figures assume."""
        return _grade(self.job)

    def gutter(self, pages: int) -> float:
        return next((width for most, width in self.gutters if pages <= most), self.gutters[-1][1])

    def binding(self, pages: int) -> str:
        return self.job.binding or ("saddle" if pages <= self.saddle_up_to else "perfect")

    def multiple(self, pages: int) -> int:
        return 4 if self.binding(pages) == "saddle" else 2

    def padded(self, pages: int) -> int:
        pages = max(pages + self.last_page_blank, self.min_pages)
        return pages + -pages % self.multiple(pages)

    def spine(self, pages: int) -> float | None:
        """None where only the printer's own template can say."""
        if self.job.spine is not None:
            return self.job.spine
        if self.binding(pages) == "saddle":
            return 0.0
        return self.spine_per_page and pages * self.spine_per_page + self.spine_extra


@cache
def _row(profile: str) -> dict[str, Any]:
    row: dict[str, Any] = tomllib.loads(TABLE.read_text(encoding="utf-8"))[profile]
    return row


def _grade(job: PrintJob) -> str | None:
    default = next(iter(_row(job.profile).get("colour", ())), None)
    return (job.colour or default) if job.in_colour else None


def _row_for(job: PrintJob) -> dict[str, Any]:
    row = _row(job.profile)
    return {**row, **row.get("colour", {}).get(_grade(job), {})}


def make_printer(job: PrintJob, trim: tuple[float, float]) -> Printer:
    row = _row_for(job)
    trim = next((_points(t) for t in row.get("exact_trims", ()) if _same(t, trim)), trim)
    cream = job.paper == "cream"
    most = row.get("max_pages_cream", row["max_pages"]) if cream else row["max_pages"]
    limits = (each for each in row.get("page_limits", ()) if _same(each, trim))
    most = next((limit[-1 if cream else 2] for limit in limits), most)
    fixed = job.figures.get
    gutters = tuple((pages, fixed("gutter") or width * INCH) for pages, width in row["gutters"])
    per_page = row.get("spine_per_page", {}).get(job.paper)
    margin = row.get("margin_with_bleed", row["margin"]) if job.bleed else row["margin"]
    max_ink = fixed("max_ink") or row.get("max_ink")
    return Printer(
        job,
        row["name"],
        trim,
        fixed("margin") or margin * INCH,
        gutters,
        fixed("min_pages") or row["min_pages"],
        fixed("max_pages") or most,
        fixed("min_line") or row.get("min_line", MIN_LINE),
        fixed("min_type") or row.get("min_type", MIN_TYPE),
        fixed("bleed") or row["bleed"] * INCH,
        row.get("bleed_inside", True),
        row.get("last_page_blank", False),
        row.get("saddle_up_to", 0),
        per_page and per_page * INCH,
        row.get("spine_extra", 0) * INCH,
        CoverRules(
            fixed("cover_margin") or row["cover_margin"] * INCH,
            row["fold_clearance"] * INCH,
            row["spine_text_from"],
            _points(row["barcode"]),
            row["barcode_inset"] * INCH,
        ),
        max_ink and max_ink / 100,
    )


def _points(inches: list[float]) -> tuple[float, float]:
    return inches[0] * INCH, inches[1] * INCH


def _same(inches: list[float], trim: tuple[float, float]) -> bool:
    return all(abs(a - b) < SAME_TRIM for a, b in zip(_points(inches), trim, strict=True))


def is_known_trim(printer: Printer, trim: tuple[float, float]) -> bool:
    return _is_in_range(printer, trim) and _is_usual(printer, trim)


def _is_in_range(printer: Printer, trim: tuple[float, float]) -> bool:
    least, most = _row(printer.job.profile).get("trim_range", ([0, 0], [inf, inf]))
    spans = zip(_points(least), trim, _points(most), strict=True)
    return all(low - SAME_TRIM <= side <= high + SAME_TRIM for low, side, high in spans)


def _is_usual(printer: Printer, trim: tuple[float, float]) -> bool:
    usual = _row(printer.job.profile).get("usual_trims")
    return not usual or any(_same(each, trim) for each in usual)


def trim_notes(printer: Printer) -> list[str]:
    if _is_usual(printer, printer.trim):
        return []
    width, height = printer.trim
    return [
        f"{printer.name} prints only the sizes on its own list, and {width / MM:.0f} x"
        f" {height / MM:.0f} mm ({width / INCH:.3g} x {height / INCH:.3g} in) may not be one."
        " Check before you upload, or use a common size such as 'page: 6x9in'."
    ]


def colour_notes(printer: Printer) -> list[str]:
    """What to choose for a colour interior, and what is not known of it."""
    job, name, row = printer.job, printer.name, _row_for(printer.job)
    if not job.in_colour:
        return []
    if "colour" not in row:
        spine = (
            ""
            if job.spine is not None
            else " Ask for the spine, and set it as 'spine' under 'print'."
        )
        return [
            f"{name}: its figures for colour are not known, so those for black were used."
            f" Check the paper and the page limits.{spine}"
        ]
    notes = [f"Choose {printer.grade} colour at {name}: the spine and page limits are for that."]
    if any(_same(each, printer.trim) for each in row.get("doubtful_trims", ())):
        notes.append(f"{name} may not offer {printer.grade} colour in this size. Check first.")
    return notes


def check_job(printer: Printer) -> None:
    job, name, row = printer.job, printer.name, _row_for(printer.job)
    if job.in_colour and "colour" in row and job.paper not in row["spine_per_page"]:
        cause = f"{name} prints colour on white paper only."
        raise refuse(cause, "Use 'paper: white', or 'ink: black'.").about("print", "paper")
    if job.crop_marks and not row.get("crop_marks"):
        raise refuse(f"{name} forbids crop marks.", "Remove this line.").about(
            "print", "crop_marks"
        )
    if job.binding == "saddle" and not printer.saddle_up_to:
        cause = f"The {name} profile is for glued books."
        raise refuse(cause, "Use perfect.").about("print", "binding")
    if not _is_in_range(printer, printer.trim):
        least, most = row["trim_range"]
        mend = "Use a size from {}x{}in to {}x{}in.".format(*least, *most)
        raise refuse(f"{name} does not print this page size.", mend).about("page", "size")
