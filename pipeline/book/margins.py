"""Margins and length against a printer's figures. Defaults are raised; settings are not."""

from typing import NamedTuple

from pipeline.book.misfit import misfit
from pipeline.book.model import Margins
from pipeline.figure import length_text
from pipeline.printers import MIN_LINE, MIN_TYPE, Printer

TOLERANCE = 0.02
MAX_SHARE = 0.35  # of the page's shorter side, for any one margin


class MarginRequest(NamedTuple):
    margin: float
    gutter: float | None = None
    margin_is_set: bool = False  # by the user, and not by default


def margins_for(
    asked: MarginRequest, trim: tuple[float, float], printer: Printer | None, pages: int
) -> Margins:
    outer, gutter = asked.margin, asked.margin if asked.gutter is None else asked.gutter
    if max(outer, gutter) > min(trim) * MAX_SHARE:
        error = misfit("These margins leave no room on the page.")
        raise error.about("page", "margin" if outer >= gutter else "gutter")
    if not printer:
        return Margins(outer, gutter)
    if asked.margin_is_set and outer < printer.margin - TOLERANCE:
        cause = f"{printer.name} needs margins of at least {length_text(printer.margin)}."
        raise misfit(cause).about("page", "margin")
    needed, is_set = printer.gutter(pages), asked.margin_is_set or asked.gutter is not None
    if pages and is_set and gutter < needed - TOLERANCE:
        error = misfit(
            f"With {pages} pages, {printer.name} needs an inside margin of at"
            f" least {length_text(needed)}.",
        )
        raise error.about("page", "margin" if asked.gutter is None else "gutter")
    outer = max(outer, printer.margin)
    return Margins(outer, max(outer if asked.gutter is None else gutter, needed))


def check_length(printer: Printer, pages: int, *, at_least: bool = False) -> None:
    if pages > printer.max_pages:
        cause = (
            f"The book has {'at least ' * at_least}{pages} pages,"
            f" and {printer.name} binds at most {printer.max_pages}."
        )
        raise misfit(cause).about("print")


def raised_notes(asked: MarginRequest, printer: Printer, margins: Margins, pages: int) -> list[str]:
    notes = []
    if margins.outer > asked.margin + TOLERANCE:
        notes.append(f"The margins were raised to {length_text(margins.outer)} for {printer.name}.")
    if asked.gutter is None and margins.gutter > margins.outer + TOLERANCE:
        notes.append(
            f"The inside margin was raised to {length_text(margins.gutter)} for"
            f" {pages} pages at {printer.name}."
        )
    if printer.min_line > MIN_LINE or printer.min_type > MIN_TYPE:
        notes.append(
            f"Lines were raised to {printer.min_line:g} pt and type to"
            f" {printer.min_type:g} pt or more for {printer.name}."
        )
    return notes
