"""The export command: a book's puzzles as separate pictures, or its pages as slides."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.errors import listed, refuse
from pipeline.files import Folder
from pipeline.printers import Printer
from pipeline.products.design import info_for, named_printer
from pipeline.products.draft import Drafter, ledger_notes
from pipeline.products.editions.ledger_lookup import open_ledgers
from pipeline.products.export.pictures import Output, Pictures, earlier_files
from pipeline.products.output import Build, check_is_book, check_not_a_package, output_folder
from pipeline.products.selection import select
from pipeline.products.single import PIXELS, checked_pixels
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.records import to_record
from pipeline.puzzles.registry import pick
from pipeline.render.press import Press
from pipeline.storage import write_package
from pipeline.storage.archive import is_as_zipped

FORMATS = ("png", "svg", "pdf", "pptx")
MAX_EXPORTED = 5_000
SLIDES = "book.pptx"


class _Export(NamedTuple):
    files: dict[str, bytes]
    listings: list[Listing]
    notes: list[str]


def export_book(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    format: str = FORMATS[0],
    transparent: bool = False,
    pixels: int | None = None,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> Build:
    """Write each puzzle and solution as png, svg or pdf, with index.csv; or write book.pptx."""
    config, format = load_config(config), pick(format, FORMATS, "a format")
    check_is_book(config, "an export")
    _check_count(config, sum(each.count or 0 for each in config.sections))
    pixels = None if pixels is None else checked_pixels(pixels)
    folder = output_folder(config, out, f"export/{format}")
    check_not_a_package(folder)
    printer = named_printer(config)
    with Workers(jobs) as workers:
        if format == "pptx":
            _check_unedited(folder / SLIDES)
            made = _slides(config, printer, workers, progress)
            write_package(folder, made.files, partial(_check_unedited, folder / SLIDES))
        else:
            earlier_files(folder)  # a refusal should not wait for the puzzles
            asked = format, pixels or PIXELS, bool(transparent)
            made = _pictures(config, printer, asked, workers, progress)
            write_package(folder, made.files, partial(earlier_files, folder))
    notes = [*config.notes, *made.notes, *_idle_notes(format, transparent, pixels)]
    records = [{"number": each.number, **to_record(each.puzzle)} for each in made.listings]
    return Build(folder, [Path(folder, name) for name in made.files], {"puzzles": records}, notes)


def _check_count(config: Config, count: int) -> None:
    if count > MAX_EXPORTED:
        cause = f"An export may have {MAX_EXPORTED:,} puzzles, and this book has {count:,}."
        raise config.refuse(("count",), cause, "Split it into a series.")


def _check_unedited(path: Path) -> None:
    """Slides are made to be edited, and are saved where they were opened."""
    if path.is_file() and not is_as_zipped(path):
        cause = "This file was saved by another program, and a new export would undo its changes."
        raise refuse(cause, "Rename it, move it or delete it, and export again.", path)


def _pictures(
    config: Config,
    printer: Printer | None,
    asked: tuple[str, int, bool],
    workers: Workers,
    progress: Progress,
) -> _Export:
    style, ledgers = style_for(config, printer), open_ledgers(config)
    selection = select(config, ledgers.ledger, workers, progress)
    _check_count(config, len(selection.listings))  # a file's puzzles are counted only now
    press = Press(printer.job.condition, max_ink=printer.max_ink) if printer else None
    output = Output(*asked, style.fonts, info_for(config), press)
    files = Pictures(config, selection, style, output).files(workers, progress)
    return _Export(files, selection.listings, ledger_notes(config, ledgers, selection))


def _slides(
    config: Config, printer: Printer | None, workers: Workers, progress: Progress
) -> _Export:
    from pipeline.render.slides import to_pptx

    with_front = config.settings.cover.in_book
    draft = Drafter(config, printer, workers, progress, with_front=with_front).drawn()
    _check_count(config, len(draft.selection.listings))
    figures = [page.figure for page in draft.book.pages]

    def drawn(done: int) -> None:
        progress("Drawing slides", done, len(figures))

    deck = to_pptx(figures, draft.style.fonts, info_for(config), drawn)
    note = (
        f"Install {listed(deck.fonts, 'and')} where you open book.pptx, or other fonts will stand"
        " in. The built-in fonts are free from Google Fonts."
    )
    return _Export({SLIDES: deck.data}, draft.selection.listings, [*draft.notes, note])


def _idle_notes(format: str, transparent: bool, pixels: int | None) -> list[str]:
    notes = []
    if transparent and format not in ("png", "svg"):
        notes.append(f"--transparent has no effect on {format}, which has no background to remove.")
    if pixels and format != "png":
        notes.append(f"--width has no effect on {format}, which has no pixels.")
    return notes
