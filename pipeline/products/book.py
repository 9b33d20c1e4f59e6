"""The book command."""

from pathlib import Path

from pipeline.book.booklet import impose
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.files import Folder
from pipeline.ledger.store import WITHDRAWN
from pipeline.products.design import info_for, printer_for
from pipeline.products.draft import Draft, Drafter
from pipeline.products.earlier_builds import find_witness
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
    if with_front := config.settings.cover.in_book:
        _check_front(config)
    with Workers(jobs) as workers:
        if config.settings.pupils:
            if booklet:
                raise config.refuse(
                    ("class",), "A class pack is loose sheets.", "Leave out --booklet."
                )
            from pipeline.products.classes.pack import build_pack

            return build_pack(config, config.settings.pupils, folder, workers, progress)
        printer = printer_for(config) if config.settings.print else None
        drafter = Drafter(config, printer, workers, progress, with_front=with_front)
        draft, printout = drafter.printed()
    printouts = {"book.pdf": printout}
    if booklet:
        sheets, scale = impose(draft.book.pages, full_size=draft.style.large)
        printouts["booklet.pdf"] = print_pages(sheets, draft.style.fonts, info_for(config))
        reduced = f" The pages are reduced to {scale:.0%}." if scale < 1 else ""
        draft.notes.append(f"Print booklet.pdf on both sides, flipped on the short edge.{reduced}")
    notes = [*config.notes, *draft.notes]
    files, record = draft_files(draft, printouts)
    record |= {"front_cover": True} if with_front else {}
    return write_draft(draft, folder, files, record, notes)


def _check_front(config: Config) -> None:
    from pipeline.products.covers.layout import check_title

    if config.settings.pupils:
        cause = "A class pack is loose sheets, with no cover."
        raise config.refuse(("cover", "in_book"), cause, "Remove this line.")
    check_title(config)


def write_draft(
    draft: Draft, folder: Path, files: dict[str, bytes], record: Record, notes: list[str]
) -> Build:
    """A build that may be the last trace of a published book is not lost under the new one."""
    if witness := find_witness(draft.config, draft.ledgers, draft.selection.listings, folder):
        witness.keep()
        notes = [witness.note, *notes]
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
