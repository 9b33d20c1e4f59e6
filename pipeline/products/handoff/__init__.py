"""The package for a printer, which is written only once its finished PDFs have passed."""

import tempfile
from dataclasses import replace
from pathlib import Path

from pipeline.book.cover import Cover
from pipeline.book.ticket import lay_out_ticket
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.errors import CheckError, Problem
from pipeline.figure import Page
from pipeline.files import Folder
from pipeline.formats import manifest
from pipeline.printers import Printer
from pipeline.products.book import draft_files, write_draft
from pipeline.products.covers.layout import check_bound, cover_for
from pipeline.products.covers.notes import cover_notes
from pipeline.products.design import cover_press, info_for, interior_press, printer_for
from pipeline.products.draft import Draft, Drafter
from pipeline.products.editions.seeds import seed_notes
from pipeline.products.editions.series import Overlap, overlaps
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.handoff.preflight import REPORT, preflight_report
from pipeline.products.handoff.ticket import ink_notes, ticket_facts
from pipeline.products.messages import command
from pipeline.products.output import Build, output_folder
from pipeline.products.paging import with_advice
from pipeline.products.printing import Printout, print_pages
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import Record
from pipeline.render.pdf import Info
from pipeline.render.raster import contact_sheet
from pipeline.storage import write_files
from pipeline.storage.archive import zipped
from pipeline.verification import Report, verify


def build_handoff(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> Build:
    """Write the interior, the cover and their papers. Like a book, it never writes the ledger."""
    config = load_config(config)
    check_bound(config)
    folder = output_folder(config, out, "handoff")
    printer, info = printer_for(config), info_for(config)
    with Workers(jobs) as workers:
        drafter = Drafter(config, printer, workers, progress, with_cover=True)
        draft, interior = drafter.printed(interior_press(printer))
    cover = make_cover(draft, printer, len(draft.book.pages))
    files, record = _printers_files(draft, interior, cover, printer, info)
    report = _verified(files, jobs, progress)
    notes = [*draft.notes, *ink_notes(draft, printer), *cover.notes]
    notes += [] if draft.selection.is_published else seed_notes(config)
    others = _overlaps(draft, folder)
    notes += [each.note for each in others]
    repeats = any(each.may_be_handed_off for each in others)
    progress("Packing", 0, 1)
    files[REPORT] = preflight_report(config.settings.title, report, notes, repeats=repeats)
    _pack(files, len(draft.book.pages))
    if not (draft.selection.is_published or repeats):
        publish = command("publish", config.path or "CONFIG", *(("--from", folder) if out else ()))
        notes.append(f"When this goes to print, freeze its puzzles with: {publish}")
    # These are for the author, not for the preflight report.
    notes = [*config.notes, *cover_notes(config), *notes]
    return replace(write_draft(draft, folder, files, record, notes), repeats_a_volume=repeats)


def make_cover(draft: Draft, printer: Printer, pages: int) -> Cover:
    stand_ins = StandIns(draft.config, Workers(1), draft.selection)
    with with_advice(stand_ins, printer, with_cover=True):
        return cover_for(draft.config, draft.selection.listings, pages, printer)


def _printers_files(
    draft: Draft, interior: Printout, cover: Cover, printer: Printer, info: Info
) -> tuple[dict[str, bytes], Record]:
    facts = ticket_facts(draft, cover, printer)
    ticket = lay_out_ticket(draft.config.settings.title, facts, draft.style)
    fonts = draft.style.fonts
    printouts = {
        "interior.pdf": interior,
        "cover.pdf": print_pages([Page(cover.figure)], fonts, info, cover_press(printer)),
        "job-ticket.pdf": print_pages([ticket], fonts, info._replace(title="Job ticket")),
    }
    files, record = draft_files(draft, printouts)
    record["cover"] = {"pdf": "cover.pdf", "spine": round(cover.spine, 3)}
    files[manifest.NAME] = manifest.encode_manifest(record)
    files["job-ticket.pdf"] = files.pop("job-ticket.pdf")  # its place in SHA256SUMS
    return files, record


def _overlaps(draft: Draft, folder: Path) -> list[Overlap]:
    if draft.selection.is_published or draft.config.reprint_of:
        return []
    return list(overlaps(draft.config, draft.ledgers.ledger, draft.selection.listings, folder))


def _pack(files: dict[str, bytes], pages: int) -> None:
    """Each file that this adds covers those before it."""
    files["contact-sheet.png"] = contact_sheet(files["interior.pdf"], pages, files["cover.pdf"])
    sums = (f"{manifest.sha256(data)}  {name}\n" for name, data in files.items())
    files["SHA256SUMS"] = "".join(sums).encode()
    files["handoff.zip"] = zipped(files)


def _verified(files: dict[str, bytes], jobs: int | None, progress: Progress) -> Report:
    with tempfile.TemporaryDirectory(prefix="puzzlepress-") as scratch:
        write_files({Path(scratch, name): data for name, data in files.items()})
        report = verify(scratch, jobs=jobs, progress=progress)
    if report.faults:
        raise CheckError(
            *(Problem(str(fault)) for fault in report.faults), Problem("No package was written.")
        )
    return report
