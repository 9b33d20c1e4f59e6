"""The book command."""

from pathlib import Path

from pipeline.book.booklet import impose
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.files import Folder
from pipeline.ledger.store import WITHDRAWN
from pipeline.products.design import info_for, named_printer
from pipeline.products.draft import Draft, Drafter
from pipeline.products.earlier_builds import find_other_build
from pipeline.products.editions.published import source_edition
from pipeline.products.manifest import listing_record, make_files
from pipeline.products.output import Build, check_not_a_package, output_folder, write_build
from pipeline.products.printing import Printout, print_pages
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import Record


def build_book(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    booklet: bool = False,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> Build:
    """Write book.pdf and manifest.json. This is a draft: it never writes the ledger."""
    config = load_config(config)
    folder = output_folder(config, out)
    check_not_a_package(folder)
    _check_product(config, booklet=booklet)
    with_front = config.settings.cover.in_book
    with Workers(jobs) as workers:
        if config.settings.pupils:
            from pipeline.products.classes.pack import build_pack

            return build_pack(config, config.settings.pupils, folder, workers, progress)
        drafter = Drafter(config, named_printer(config), workers, progress, with_front=with_front)
        draft, printout = drafter.printed()
    printouts, notes = {"book.pdf": printout}, [*config.notes, *draft.notes]
    if booklet:
        printouts["booklet.pdf"], note = _booklet(draft)
        notes.append(note)
    files, record = draft_files(draft, printouts)
    record |= {"front_cover": True} if with_front else {}
    return write_draft(draft, folder, files, record, notes)


def _check_product(config: Config, *, booklet: bool) -> None:
    settings = config.settings
    if settings.pupils and settings.cover.in_book:
        cause = "A class pack is loose sheets, with no cover."
        raise config.refuse(("cover", "in_book"), cause, "Remove this line.")
    if settings.pupils and booklet:
        raise config.refuse(("class",), "A class pack is loose sheets.", "Leave out --booklet.")
    if settings.cover.in_book:
        from pipeline.products.covers.layout import check_title

        check_title(config)


def _booklet(draft: Draft) -> tuple[Printout, str]:
    """And how to print it."""
    sheets, scale = impose(draft.book.pages, full_size=draft.style.large)
    reduced = f" The pages are reduced to {scale:.0%}." if scale < 1 else ""
    note = f"Print booklet.pdf on both sides, flipped on the short edge.{reduced}"
    return print_pages(sheets, draft.style.fonts, info_for(draft.config)), note


def write_draft(
    draft: Draft, folder: Path, files: dict[str, bytes], record: Record, notes: list[str]
) -> Build:
    """A build that may be the last trace of a published book is not lost under the new one."""
    if earlier := find_other_build(draft.config, draft.ledgers, draft.selection.listings, folder):
        earlier.keep()
        notes = [earlier.note, *notes]
    return write_build(folder, files, record, notes)


def draft_files(draft: Draft, printouts: dict[str, Printout]) -> tuple[dict[str, bytes], Record]:
    book, press = draft.book, next(iter(printouts.values())).press
    sections = (index for index, own in enumerate(draft.selection.sections) for _ in own)
    rows = zip(draft.selection.listings, book.puzzles, book.solutions, sections, strict=True)
    records = [
        listing_record(each, placement, solution, press, section=index)
        for each, placement, solution, index in rows
    ]
    files, manifest = make_files(draft.config, draft.style, book, records, printouts)
    ledger = draft.ledgers.ledger
    if withdrawn := ledger.of(source_edition(draft.config, ledger), WITHDRAWN):
        manifest["withdrawn"] = {line.id: line.number for line in withdrawn}
    return files, manifest | {"solution_label": draft.pagination.frame.solution_label}
