"""The package for a printer, which is written only once its finished PDFs have passed."""

import tempfile
from dataclasses import replace
from pathlib import Path

from pipeline.book.cover import Cover
from pipeline.book.ticket import lay_out_ticket
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.errors import CheckError, Problem
from pipeline.figure import Page, length_text, size_text
from pipeline.files import Folder
from pipeline.formats import manifest
from pipeline.printers import Printer, colour_notes
from pipeline.products.book import draft_files, write_draft
from pipeline.products.covers.layout import check_bound, cover_for
from pipeline.products.covers.notes import cover_notes
from pipeline.products.design import info_for, printer_for
from pipeline.products.draft import Draft, make_draft, with_advice
from pipeline.products.editions.seeds import seed_notes
from pipeline.products.editions.series import rivals
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.output import Build, output_folder
from pipeline.progress import Progress, quietly
from pipeline.render.pdf import Document
from pipeline.render.press import Press
from pipeline.render.raster import contact_sheet
from pipeline.render.recording import has_colour
from pipeline.storage import write_files
from pipeline.storage.archive import zipped
from pipeline.verification import Report, verify

BINDINGS = {
    "perfect": "Perfect bound (glued), on the left",
    "saddle": "Saddle stitched (stapled), on the left",
}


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
    folder, printer, info = (
        output_folder(config, out, "handoff"),
        printer_for(config),
        info_for(config),
    )
    with Workers(jobs) as workers:
        draft = make_draft(config, printer, workers, progress, with_cover=True)
    pages = draft.book.pages
    cover = make_cover(draft, printer, len(pages))
    press = interior_press(printer)
    progress("Writing the PDFs", 0, 1)
    facts = _ticket_facts(draft, cover, printer)
    ticket = lay_out_ticket(config.settings.title, facts, draft.style)
    documents = {
        "interior.pdf": Document(pages, info, press),
        "cover.pdf": Document([Page(cover.figure)], info, cover_press(printer)),
        "job-ticket.pdf": Document([ticket], info._replace(title="Job ticket")),
    }
    files, record = draft_files(draft, documents)
    record["cover"] = {"pdf": "cover.pdf", "spine": round(cover.spine, 3)}
    files[manifest.NAME] = manifest.encode_manifest(record)
    files["job-ticket.pdf"] = files.pop("job-ticket.pdf")  # its place in SHA256SUMS
    report = _verified(files, jobs, progress)
    notes = [*draft.notes, *_ink_notes(draft, printer), *cover.notes]
    notes += [] if draft.selection.is_published else seed_notes(config)
    is_new = not (draft.selection.is_published or config.reprint_of)
    others = list(
        rivals(config, draft.shelf.ledger, draft.selection.listings, folder) if is_new else ()
    )
    notes += [each.note for each in others]
    repeats = any(each.may_be_handed_off for each in others)
    progress("Packing", 0, 1)
    files["preflight.txt"] = _preflight(config.settings.title, report, notes, repeats=repeats)
    files["contact-sheet.png"] = contact_sheet(
        files["interior.pdf"], len(pages), files["cover.pdf"]
    )
    files["SHA256SUMS"] = "".join(
        f"{manifest.sha256(data)}  {name}\n" for name, data in files.items()
    ).encode()
    files["handoff.zip"] = zipped(files)
    if not (draft.selection.is_published or repeats):
        notes.append(
            "When this goes to print, freeze its puzzles with:"
            f" puzzlepress publish {config.path or 'CONFIG'}" + (f" --from {folder}" if out else "")
        )
    # These are for the author, not for the preflight report.
    notes = [*config.notes, *cover_notes(config), *notes]
    return replace(write_draft(draft, folder, files, record, notes), repeats_a_volume=repeats)


def make_cover(draft: Draft, printer: Printer, pages: int) -> Cover:
    stand_ins = StandIns(draft.config, Workers(1), draft.selection)
    with with_advice(stand_ins, printer, with_cover=True):
        return cover_for(draft.config, draft.selection.listings, pages, printer)


def interior_press(printer: Printer) -> Press:
    settings = printer.job
    bleed = printer.bleed if settings.bleed or settings.crop_marks else 0
    return Press(
        settings.condition, bleed, printer.bleed_inside, settings.crop_marks, printer.max_ink
    )


def cover_press(printer: Printer) -> Press:
    return interior_press(printer)._replace(bleed=printer.bleed, bleed_inside=True)


def _verified(files: dict[str, bytes], jobs: int | None, progress: Progress) -> Report:
    with tempfile.TemporaryDirectory(prefix="puzzlepress-") as scratch:
        write_files({Path(scratch, name): data for name, data in files.items()})
        report = verify(scratch, jobs=jobs, progress=progress)
    if report.faults:
        raise CheckError(
            *(Problem(str(fault)) for fault in report.faults), Problem("No package was written.")
        )
    return report


def _is_in_colour(draft: Draft) -> bool:
    return draft.style.colour and has_colour(page.figure for page in draft.book.pages)


def _ink_notes(draft: Draft, printer: Printer) -> list[str]:
    source, job = draft.config.source, printer.job
    idle = []
    if job.in_colour and not _is_in_colour(draft):
        cause = "The pages have no colour, and colour printing costs more."
        idle.append(source.problem(("ink",), cause, "Use 'ink: black', or a theme with colours."))
    return [*colour_notes(printer), *map(str, idle)]


def _inks(draft: Draft, printer: Printer) -> str:
    interior = "black only (1/1)"
    if printer.job.in_colour:
        grade = f", {printer.grade} colour" if printer.grade else ""
        use = "text and grids are on the black plate"
        interior = f"CMYK (4/4){grade}; {use if _is_in_colour(draft) else 'only black is used'}"
    return f"Interior: {interior}. Cover: CMYK, outside only (4/0)."


def _ticket_facts(draft: Draft, cover: Cover, printer: Printer) -> dict[str, str]:
    settings, pages, margins = printer.job, len(draft.book.pages), draft.book.margins
    bleed, whole = interior_press(printer).bleed, 2 * printer.bleed
    return {
        "Printer": printer.name,
        "Trim size": size_text(*printer.trim),
        "Pages": (
            f"{pages} ({pages // 2} leaves), printed on both sides; single pages in reading order"
        ),
        "Paper": f"{settings.paper.capitalize()}, uncoated, so that it takes a pencil",
        "Binding": BINDINGS[printer.binding(pages)],
        "Spine": (f"{length_text(cover.spine)}. Please check this against your paper.")
        if cover.spine
        else "None",
        "Inks": _inks(draft, printer),
        "Copies": f"{settings.copies:,}" if settings.copies else "To be agreed",
        "Interior": (
            f"interior.pdf, with {f'a bleed of {length_text(bleed)}' if bleed else 'no bleed'}"
        ),
        "Margins": f"{length_text(margins.outer)}; at the binding {length_text(margins.gutter)}",
        "Cover": (
            f"cover.pdf, {size_text(cover.figure.width + whole, cover.figure.height + whole)} with"
            f" its bleed of {length_text(printer.bleed)}"
        ),
        "Crop marks": "Yes, outside the bleed" if settings.crop_marks else "None",
        "Files": f"PDF/X-1a:2001 for {settings.condition}. Print at 100 %.",
        "ISBN": draft.config.settings.isbn
        or "None; the back cover has a clear space for a barcode",
    }


def _preflight(title: str, report: Report, notes: list[str], *, repeats: bool) -> bytes:
    verdict = (
        "HOLD: another volume of the series has puzzles of this one." if repeats else "PASSED."
    )
    lines = [f"Preflight report: {title}", "", f"{verdict} {report.summary}", ""]
    lines += [f"  passed  {check}" for check in report.checks]
    lines += ["", *(f"Note: {note}" for note in notes if not note.startswith("Warning"))]
    lines.append("These are puzzlepress's own checks, not a certified PDF/X validation.")
    return "\n".join([*lines, ""]).encode()
