"""The whole verification of a folder."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium

from pipeline.catalog.workers import Workers
from pipeline.errors import refuse
from pipeline.files import Folder
from pipeline.formats import manifest
from pipeline.progress import Progress, quietly
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.records import DAMAGE
from pipeline.verification.claims import Claims, FileClaim
from pipeline.verification.pages import PageClaim, PageResult, StyleSnapshot, check_pages
from pipeline.verification.report import Fault, Report
from pipeline.verification.structure import Inspector, check_boxes, check_document

PAGES_A_TASK = 8
PAGES_AN_INSPECTION = 25
MAX_BLANK_RUN = 4
CHECKS = (
    "Every grid was read from its page, and has exactly one solution",
    "Every printed solution is that solution",
    "Levels, IDs, numbers and page references are right, and no puzzle repeats",
    "Every clue can be seen on the rendered page, and no ink is in a margin",
    "Fonts are embedded, the interior is black only, and lines and type are large enough",
)
PRESS_CHECKS = (
    "Page count, margins and page boxes meet the printer's figures",
    "Both files have the entries of PDF/X-1a:2001, and no links or transparency",
    "The cover is in CMYK, keeps to any limit on total ink, and fits this page count",
)


def verify(folder: Folder, *, jobs: int | None = None, progress: Progress = quietly) -> Report:
    """Check what `book` or `handoff` wrote in a folder. Faults are reported, not raised."""
    folder = Path(folder)
    if folder.suffix in (".pdf", ".json") and folder.is_file():
        folder = folder.parent
    if not (folder / manifest.NAME).exists() and (folder / "handoff").is_dir():
        folder /= "handoff"
    try:
        claims = Claims(folder, manifest.read_manifest(folder))
    except DAMAGE:
        raise refuse(
            "This manifest is damaged.", "Build the book again.", folder / manifest.NAME
        ) from None
    report = Report(
        claims.interior.pages,
        len(claims.records),
        [*CHECKS, *(PRESS_CHECKS if claims.press else ())],
    )
    report.faults += claims.check_figures()
    with Workers(jobs) as workers:
        for file in claims.files:
            starts = range(0, file.pages, PAGES_AN_INSPECTION)
            found = workers.each(partial(_inspect, file), starts)
            report.faults += dict.fromkeys(fault for faults in found for fault in faults)
        if any(fault.check == "file" for fault in report.faults):
            return report
        check = partial(_check_pages, workers, progress)
        pages = claims.puzzle_pages()
        results = check(claims.interior.path, claims.setting, pages, "Reading puzzles")
        read = [puzzle for result in results for puzzle in result.puzzles]
        later = claims.solution_pages(read)
        results += check(claims.answers.path, claims.answers_setting, later, "Reading solutions")
    report.faults += [fault for result in results for fault in result.faults]
    report.faults += _check_repeats(claims, read)
    blanks = {page.number for page, result in zip(pages, results, strict=False) if result.blank}
    report.faults += _check_blanks(claims, blanks)
    report.faults.sort(
        key=lambda fault: (fault.file != claims.interior.path.name, fault.file, fault.page)
    )
    return report


def _inspect(claim: FileClaim, start: int) -> list[Fault]:
    return list(_check_objects(claim, start))


def _check_objects(claim: FileClaim, start: int) -> Iterator[Fault]:
    """The file as a whole, and a run of its pages."""
    name = claim.path.name
    try:
        with pikepdf.open(claim.path, attempt_recovery=False) as pdf:
            if len(pdf.pages) != claim.pages:
                yield Fault("file", f"It has {len(pdf.pages)} pages, not {claim.pages}.", name)
                return
            if claim.limits.for_press:
                yield from (Fault(*found, name) for found in check_document(pdf))
            inspector = Inspector(claim.limits)
            for number, page in enumerate(
                pdf.pages[start : start + PAGES_AN_INSPECTION], start + 1
            ):
                findings = [*check_boxes(page, *claim.boxes(number)), *inspector.check(page)]
                yield from (Fault(*found, name, number) for found in findings)
        pdfium.PdfDocument(claim.path).close()
    except FileNotFoundError:
        yield Fault("file", "The file is missing.", name)
    except (pikepdf.PdfError, pikepdf.PasswordError, pdfium.PdfiumError, OSError, *DAMAGE):
        yield Fault("file", "The file is damaged, locked or not a PDF.", name)


def _check_pages(
    workers: Workers,
    progress: Progress,
    path: Path,
    setting: StyleSnapshot,
    pages: list[PageClaim],
    task: str,
) -> list[PageResult]:
    runs = [pages[start : start + PAGES_A_TASK] for start in range(0, len(pages), PAGES_A_TASK)]
    results: list[PageResult] = []
    for batch in workers.each(partial(check_pages, path, setting), runs):
        results += batch
        progress(task, len(results), len(pages))
    return results


def _check_repeats(claims: Claims, read: Sequence[Puzzle | None]) -> Iterator[Fault]:
    """In a class pack every sheet numbers from 1, and may have the same puzzles on purpose."""
    seen: dict[tuple[int, int], int] = {}
    name = claims.interior.path.name
    for _, run in groupby(
        zip(claims.records, read, strict=True), lambda pair: pair[0]["page"] if claims.pack else 0
    ):
        for number, (record, puzzle) in enumerate(run, 1):
            if record["number"] != number:
                yield Fault(
                    "number",
                    f"This is puzzle {number} in order, but is numbered {record['number']}.",
                    name,
                    record["page"],
                    record["id"],
                )
            if puzzle:
                key = (
                    record["page"] if claims.pack.get("puzzles") == "same" else 0,
                    repeat_key(puzzle.board),
                )
                if key in seen:
                    yield Fault(
                        "repeat",
                        f"It repeats a puzzle on page {seen[key]}.",
                        name,
                        record["page"],
                        record["id"],
                    )
                seen.setdefault(key, record["page"])


def _check_blanks(claims: Claims, blanks: set[int]) -> Iterator[Fault]:
    name, last = claims.interior.path.name, claims.interior.pages
    if claims.printer and claims.printer.last_page_blank and last not in blanks:
        yield Fault("pages", f"{claims.printer.name} needs the last page blank.", name, last)
    for page in sorted(blanks):
        if page - 1 not in blanks and all(
            page + step in blanks for step in range(MAX_BLANK_RUN + 1)
        ):
            yield Fault("pages", f"More than {MAX_BLANK_RUN} pages in a row are blank.", name, page)
