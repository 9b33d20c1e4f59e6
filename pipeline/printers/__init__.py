"""What a printer asks of one book, from the table in printers.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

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
        return grade_of(self.job)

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


def make_printer(job: PrintJob, trim: tuple[float, float]) -> Printer:
    row = job_row(job)
    trim = next((in_points(t) for t in row.get("exact_trims", ()) if is_same_trim(t, trim)), trim)
    cream = job.paper == "cream"
    most = row.get("max_pages_cream", row["max_pages"]) if cream else row["max_pages"]
    limits = (each for each in row.get("page_limits", ()) if is_same_trim(each, trim))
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
            in_points(row["barcode"]),
            row["barcode_inset"] * INCH,
        ),
        max_ink and max_ink / 100,
    )


@cache
def profile_row(profile: str) -> dict[str, Any]:
    row: dict[str, Any] = tomllib.loads(TABLE.read_text(encoding="utf-8"))[profile]
    return row


def grade_of(job: PrintJob) -> str | None:
    default = next(iter(profile_row(job.profile).get("colour", ())), None)
    return (job.colour or default) if job.in_colour else None


def job_row(job: PrintJob) -> dict[str, Any]:
    row = profile_row(job.profile)
    return {**row, **row.get("colour", {}).get(grade_of(job), {})}


def in_points(inches: list[float]) -> tuple[float, float]:
    return inches[0] * INCH, inches[1] * INCH


def is_same_trim(inches: list[float], trim: tuple[float, float]) -> bool:
    return all(abs(a - b) < SAME_TRIM for a, b in zip(in_points(inches), trim, strict=True))
