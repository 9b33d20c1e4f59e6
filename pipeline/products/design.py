"""A config's choices of printer and page, as the plain values that pages are made from."""

import datetime as dt
import os

from pipeline.book.frame import Furniture, PageSetup
from pipeline.book.margins import MarginRequest
from pipeline.book.model import Imprint
from pipeline.config.page_lists import all_entries
from pipeline.config.plan import Config
from pipeline.config.print_settings import PrintSettings
from pipeline.errors import quoted, refuse
from pipeline.printers import Printer, PrintJob, make_printer
from pipeline.printers.checks import check_job
from pipeline.products.styling import words_for
from pipeline.render.pdf import UNDATED, Info
from pipeline.render.press import Press

HEADLESS = ("copyright", "certificate", "belongs-to", "blank", "picture", "pdf", "solutions")


def print_job(config: Config) -> PrintJob:
    settings = config.settings.print or PrintSettings.unset()
    job = PrintJob(**dict(settings), in_colour=config.settings.ink == "colour")
    return job._replace(figures=dict(settings.figures))


def printer_for(config: Config) -> Printer:
    """With none named, an ordinary shop."""
    printer = make_printer(print_job(config), config.settings.page.size)
    with config.blaming("print"):
        check_job(printer)
    return printer


def named_printer(config: Config) -> Printer | None:
    return printer_for(config) if config.settings.print else None


def interior_press(printer: Printer) -> Press:
    settings = printer.job
    bleed = printer.bleed if settings.bleed or settings.crop_marks else 0
    return Press(
        settings.condition, bleed, printer.bleed_inside, settings.crop_marks, printer.max_ink
    )


def cover_press(printer: Printer) -> Press:
    return interior_press(printer)._replace(bleed=printer.bleed, bleed_inside=True)


def imprint_of(config: Config) -> Imprint:
    settings = config.settings
    year = settings.year or (settings.date.year if settings.date else None)
    names = settings.title, settings.subtitle, settings.author, settings.publisher
    return Imprint(*names, year, settings.isbn, settings.volume)


def is_on(config: Config, switch: bool | None) -> bool:
    """A book's furniture comes with its title, unless it is switched on or off."""
    return bool(config.settings.title) if switch is None else switch


def page_setup(config: Config, printer: Printer | None = None) -> PageSetup:
    settings, page = config.settings, config.settings.page
    running_heads = is_on(config, settings.running_heads)
    headed_parts = (settings.rules, settings.contents, settings.hints, settings.title)
    headed_sections = (section.title or section.lesson for section in config.sections)
    own = (entry.kind not in HEADLESS or entry.title for _, entry in all_entries(settings))
    return PageSetup(
        printer.trim if printer else page.size,
        MarginRequest(page.margin, page.gutter, "margin" in page.model_fields_set),
        printer,
        Furniture(
            settings.title,
            has_head=running_heads or any(headed_parts) or any(headed_sections) or any(own),
            running_heads=running_heads,
            page_numbers=is_on(config, settings.page_numbers),
            mirrored=bool(printer or page.gutter),
        ),
    )


def info_for(config: Config) -> Info:
    settings, date = config.settings, UNDATED
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    if settings.date:
        date = dt.datetime.combine(settings.date, dt.time(), dt.UTC)
    elif epoch:
        if not (epoch.isdecimal() and len(epoch) < 12):
            raise refuse(f"SOURCE_DATE_EPOCH is {quoted(epoch)}.", "Set it to a number of seconds.")
        date = dt.datetime.fromtimestamp(int(epoch), dt.UTC)
    elif settings.year:
        date = date.replace(year=settings.year)
    title = settings.title or words_for(config)("book.puzzles")
    return Info(title, settings.author, settings.language, date)
