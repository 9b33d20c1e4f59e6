"""Margins and length against a printer's figures. Defaults are raised; settings are not."""

from pipeline.book.model import Margins
from pipeline.config.plan import Config
from pipeline.config.printers import MIN_LINE, MIN_TYPE, Printer, length_text

TOLERANCE = 0.02
MAX_SHARE = 0.35  # of the page's shorter side, for any one margin


def margins_for(config: Config, printer: Printer | None, pages: int) -> Margins:
    page = config.settings.page
    outer, gutter = page.margin, page.margin if page.gutter is None else page.gutter
    if max(outer, gutter) > min(page.size) * MAX_SHARE:
        key = "margin" if outer >= gutter else "gutter"
        raise config.refuse(
            ("page", key), "These margins leave no room on the page.", "Make them smaller."
        )
    if not printer:
        return Margins(outer, gutter)
    explicit, needed = "margin" in page.model_fields_set, printer.gutter(pages)
    if explicit and outer < printer.margin - TOLERANCE:
        cause = f"{printer.name} needs margins of at least {length_text(printer.margin)}."
        raise config.refuse(
            ("page", "margin"), cause, "Raise it, or remove it to have it set for you."
        )
    if pages and (explicit or page.gutter is not None) and gutter < needed - TOLERANCE:
        cause = (
            f"With {pages} pages, {printer.name} needs an inside margin of at"
            f" least {length_text(needed)}."
        )
        keys = ("page", "margin" if page.gutter is None else "gutter")
        raise config.refuse(
            keys, cause, "Set 'gutter' under 'page' to that, or remove this setting."
        )
    outer = max(outer, printer.margin)
    return Margins(outer, max(gutter, needed) if page.gutter is not None else max(outer, needed))


def check_length(config: Config, printer: Printer, pages: int, *, at_least: bool = False) -> None:
    if pages > printer.max_pages:
        cause = (
            f"The book has {'at least ' * at_least}{pages} pages,"
            f" and {printer.name} binds at most {printer.max_pages}."
        )
        raise config.refuse(("print",), cause, "Use fewer puzzles, or more to a page.")


def raised_notes(config: Config, printer: Printer, margins: Margins, pages: int) -> list[str]:
    asked, notes = config.settings.page, []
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
