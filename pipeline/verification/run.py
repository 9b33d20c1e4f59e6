"""The whole verification of a folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium

from pipeline.catalog.workers import Workers
from pipeline.errors import CheckError, blaming, refuse
from pipeline.files import Folder, read_json
from pipeline.formats import manifest
from pipeline.progress import Progress, quietly
from pipeline.puzzles.records import DAMAGE
from pipeline.verification import bundles, issues, terms
from pipeline.verification.books import BookClaims
from pipeline.verification.checksums import check_package
from pipeline.verification.claims import FileClaim, Proof
from pipeline.verification.inspector import Inspector
from pipeline.verification.pages import PageResult, check_pages
from pipeline.verification.report import Fault, Report
from pipeline.verification.structure import (
    check_boxes,
    check_document,
    check_layers,
    check_overlays,
)

PAGES_A_TASK = 8, 48  # the least and the most: each task makes its fonts afresh
PAGES_AN_INSPECTION = 200  # each opens the file, and lists all its pages
CHECKS = (
    "Every grid was read from its page, and has exactly one solution",
    "Every printed solution is that solution",
    "Levels, IDs, numbers and page references are right, and no puzzle repeats",
    "Every clue can be seen on the rendered page, and no ink is in a margin",
)
BLACK_CHECK = "Fonts are embedded, the interior is black only, and lines and type are large enough"
COLOUR_CHECK = "Fonts are embedded, and lines and type are large enough"
PLATE_CHECK = (
    "The interior is in CMYK within any limit on total ink, with text and grids on the black plate"
)
RECORDED_CHECK = "Every page shows just what was drawn: headings, prose, hints, lines and codes"
PRESS_CHECKS = (
    "Page count, margins and page boxes meet the printer's figures",
    "Both files have the entries of PDF/X-1a:2001, and no links or transparency",
    "The cover is in CMYK, keeps to any limit on total ink, and fits this page count",
)
FREE_INSERTS = (
    "This book names no printer, so its inserted PDF pages were compared with the originals, but"
    " not held to the rules on margins, fonts, inks, lines and type."
)
UNRECORDED = (
    "This folder is from a release that did not record its pages, so its prose, hints, cover and"
    " booklet were not compared. Build it again to have all of it checked."
)


def verify(folder: Folder, *, jobs: int | None = None, progress: Progress = quietly) -> Report:
    """Check what `book`, `handoff`, `bundle` or `daily` wrote. Faults are reported, not raised."""
    folder = Path(folder)
    if folder.is_file() and folder.suffix in (".pdf", ".json"):
        folder = folder.parent
    with Workers(jobs) as workers:
        if (folder / issues.NAME).exists():
            return _verify_issue(folder)
        if not (folder / manifest.NAME).exists():
            if days := sorted(path.parent for path in folder.glob(f"*/{issues.NAME}")):
                return _verify_feed(days, workers, progress)
            if weeks := manifest.week_folders(folder):
                return _verify_term(weeks, workers, progress)
            folder = folder / "handoff" if (folder / "handoff").is_dir() else folder
        return _verify_book(folder, workers, progress)


def _verify_book(folder: Path, workers: Workers, progress: Progress) -> Report:
    with _trusting(folder / manifest.NAME):
        is_bundle = "bundle" in (record := manifest.read_manifest(folder))
        claims = (bundles.BundleClaims if is_bundle else BookClaims)(folder, record)
        digests = dict(record["files"])
    checks = [
        *CHECKS,
        BLACK_CHECK if claims.black_only else COLOUR_CHECK,
        *[PLATE_CHECK] * claims.interior.limits.black_plate,
        *[RECORDED_CHECK] * claims.is_recorded,
        *(PRESS_CHECKS if claims.interior.press else ()),
        *[bundles.CHECK] * is_bundle,
    ]
    report = Report(
        claims.interior.pages, len(claims.records), checks, list(claims.check_figures())
    )
    report.notes += [] if claims.is_recorded else [UNRECORDED]
    report.notes += [FREE_INSERTS] * (claims.inserts == "free")
    for proof in claims.proofs:
        faults, results = _check(proof, workers, progress)
        report.faults += faults
        if results and proof.file is claims.interior:
            report.faults += claims.check_order([each for page in results for each in page.puzzles])
            report.faults += claims.check_blanks(
                {n for n, page in enumerate(results, 1) if page.blank}
            )
    report.faults += check_package(folder, digests) if claims.interior.press else ()
    if is_bundle:
        report.pages = sum(proof.file.pages for proof in claims.proofs)
        report.faults += bundles.check_bundle(folder, digests)
    report.faults.sort(
        key=lambda fault: (fault.file != claims.interior.path.name, fault.file, fault.page)
    )
    return report


def _verify_term(weeks: list[Path], workers: Workers, progress: Progress) -> Report:
    whole = Report(0, 0, [])
    for done, week in enumerate(weeks, 1):
        report = _verify_book(week, workers, quietly)
        whole.pages, whole.puzzles = whole.pages + report.pages, whole.puzzles + report.puzzles
        whole.checks = [*report.checks, terms.CHECK]
        whole.faults += [
            fault._replace(file=f"{week.name}/{fault.file}") for fault in report.faults
        ]
        progress("Reading weeks", done, len(weeks))
    with _trusting(weeks[0] / manifest.NAME):
        whole.faults += terms.check_term(
            {each.name: manifest.read_manifest(each) for each in weeks}
        )
    return whole


def _verify_feed(days: list[Path], workers: Workers, progress: Progress) -> Report:
    whole = Report(0, 0, [*CHECKS, BLACK_CHECK, RECORDED_CHECK])
    for done, (day, report) in enumerate(
        zip(days, workers.each(_verify_issue, days), strict=True), 1
    ):
        whole.pages, whole.puzzles = whole.pages + report.pages, whole.puzzles + report.puzzles
        whole.faults += [fault._replace(file=f"{day.name}/{fault.file}") for fault in report.faults]
        progress("Reading issues", done, len(days))
    return whole


def _verify_issue(folder: Path) -> Report:
    report = Report(0, 1, [*CHECKS, BLACK_CHECK, RECORDED_CHECK])
    if not (folder / manifest.NAME).exists():
        mend = f"Run daily with --date {folder.resolve().name}. The issue stays the same."
        raise refuse(f"This issue has no {manifest.NAME} to check it by.", mend, folder)
    record, issue = (
        manifest.read_manifest(folder),
        read_json(folder / issues.NAME, manifest.MAX_MEGABYTES),
    )
    try:
        with _trusting(folder / issues.NAME):
            claims = issues.IssueClaims(folder, record, issue)
    except CheckError as error:
        report.faults.append(Fault("unique", error.problems[0].cause, issues.NAME))
        return report
    for proof in claims.proofs:
        report.pages += 1
        report.faults += _check(proof, Workers(1), quietly)[0]
    report.faults += claims.faults()
    report.puzzles = len(claims.issues[0].puzzles)
    return report


@contextmanager
def _trusting(path: Path) -> Iterator[None]:
    try:
        with blaming(path):
            yield
    except DAMAGE:
        raise refuse("This file is damaged.", "Build it again.", path) from None


def _check(
    proof: Proof, workers: Workers, progress: Progress
) -> tuple[list[Fault], list[PageResult]]:
    """A file's objects, and then, if it opens, its pages."""
    file, style, pages = proof
    found = workers.each(partial(_inspect, file), range(0, file.pages, PAGES_AN_INSPECTION))
    faults = list(dict.fromkeys(fault for each in found for fault in each))
    results: list[PageResult] = []
    if not any(fault.check == "file" for fault in faults):
        least, most = PAGES_A_TASK
        size = (
            most if workers.jobs == 1 else max(least, min(most, len(pages) // (4 * workers.jobs)))
        )
        runs = [pages[start : start + size] for start in range(0, len(pages), size)]
        task = partial(check_pages, file, style)
        for batch in workers.each(task, runs):
            results += batch
            progress(f"Reading {file.path.name}", len(results), len(pages))
    return faults + [fault for result in results for fault in result.faults], results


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
            yield from (Fault(*found, name) for found in check_layers(pdf))
            inspector = cache(Inspector)
            for number, page in enumerate(
                pdf.pages[start : start + PAGES_AN_INSPECTION], start + 1
            ):
                findings = [
                    *check_boxes(page, *claim.boxes(number)),
                    *inspector(claim.limits_on(number)).check(page),
                    *check_overlays(page),
                ]
                yield from (Fault(*found, name, number) for found in findings)
        pdfium.PdfDocument(claim.path).close()
    except FileNotFoundError:
        yield Fault("file", "The file is missing.", name)
    except (pikepdf.PdfError, pikepdf.PasswordError, pdfium.PdfiumError, OSError, *DAMAGE):
        yield Fault("file", "The file is damaged, locked or not a PDF.", name)
