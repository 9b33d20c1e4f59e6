"""What a printer asks of one book, from the table in printers.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.config.plan import Config
from pipeline.config.settings import PrintSettings
from pipeline.figure import INCH, MM

TABLE = Path(__file__).with_name("printers.toml")
SAME_TRIM = 0.5 * MM
MIN_LINE, MIN_TYPE = 0.4, 5.0  # for printers that state none


def length_text(points: float) -> str:
    return f"{round(points / MM + 0.0049, 2):g} mm ({round(points / INCH, 3):g} in)"


@dataclass(frozen=True)
class Printer:
    settings: PrintSettings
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
    spine_text_from: int
    barcode: tuple[float, float]

    def gutter(self, pages: int) -> float:
        return next((width for most, width in self.gutters if pages <= most), self.gutters[-1][1])

    def binding(self, pages: int) -> str:
        return self.settings.binding or ("saddle" if pages <= self.saddle_up_to else "perfect")

    def multiple(self, pages: int) -> int:
        return 4 if self.binding(pages) == "saddle" else 2

    def padded(self, pages: int) -> int:
        pages = max(pages + self.last_page_blank, self.min_pages)
        return pages + -pages % self.multiple(pages)

    def spine(self, pages: int) -> float | None:
        """None where only the printer's own template can say."""
        if self.settings.spine is not None:
            return self.settings.spine
        if self.binding(pages) == "saddle":
            return 0.0
        return self.spine_per_page and pages * self.spine_per_page + self.spine_extra


def printer_for(config: Config) -> Printer:
    printer = make_printer(config.settings.print or PrintSettings(), config.settings.page.size)
    _check(config, printer.settings, _row(printer.settings.profile), printer.trim)
    return printer


def _row(profile: str) -> dict[str, Any]:
    row: dict[str, Any] = tomllib.loads(TABLE.read_text(encoding="utf-8"))[profile]
    return row


def make_printer(settings: PrintSettings, trim: tuple[float, float]) -> Printer:
    row = _row(settings.profile)
    trim = next((_points(t) for t in row.get("exact_trims", ()) if _same(t, trim)), trim)
    cream = settings.paper == "cream"
    most = row.get("max_pages_cream", row["max_pages"]) if cream else row["max_pages"]
    most = next(
        (limit[2 + cream] for limit in row.get("page_limits", ()) if _same(limit, trim)), most
    )
    fixed = settings.figures
    gutters = tuple((pages, fixed.gutter or width * INCH) for pages, width in row["gutters"])
    per_page = row.get("spine_per_page", {}).get(settings.paper)
    margin = row.get("margin_with_bleed", row["margin"]) if settings.bleed else row["margin"]
    return Printer(
        settings,
        row["name"],
        trim,
        fixed.margin or margin * INCH,
        gutters,
        fixed.min_pages or row["min_pages"],
        fixed.max_pages or most,
        fixed.min_line or row.get("min_line", MIN_LINE),
        fixed.min_type or row.get("min_type", MIN_TYPE),
        fixed.bleed or row["bleed"] * INCH,
        row.get("bleed_inside", True),
        row.get("last_page_blank", False),
        row.get("saddle_up_to", 0),
        per_page and per_page * INCH,
        row.get("spine_extra", 0) * INCH,
        row["spine_text_from"],
        _points(row["barcode"]),
    )


def _points(inches: list[float]) -> tuple[float, float]:
    return inches[0] * INCH, inches[1] * INCH


def _same(inches: list[float], trim: tuple[float, float]) -> bool:
    return all(abs(a - b) < SAME_TRIM for a, b in zip(_points(inches), trim, strict=True))


def _check(
    config: Config, settings: PrintSettings, row: dict[str, Any], trim: tuple[float, float]
) -> None:
    name = row["name"]
    if settings.crop_marks and not row.get("crop_marks"):
        raise config.refuse(
            ("print", "crop_marks"), f"{name} forbids crop marks.", "Remove this line."
        )
    if settings.binding == "saddle" and not row.get("saddle_up_to"):
        raise config.refuse(
            ("print", "binding"), f"The {name} profile is for glued books.", "Use perfect."
        )
    if "trim_range" in row:
        least, most = row["trim_range"]
        spans = zip(_points(least), trim, _points(most), strict=True)
        if not all(low - SAME_TRIM <= side <= high + SAME_TRIM for low, side, high in spans):
            mend = "Use a size from {}x{}in to {}x{}in.".format(*least, *most)
            raise config.refuse(("page", "size"), f"{name} does not print this page size.", mend)
