"""The whole verification of a folder."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium

from pipeline.catalog.workers import Workers
from pipeline.errors import CheckError, blaming, refuse
from pipeline.files import Folder, read_json
from pipeline.formats import issue, manifest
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
        if (folder / issue.NAME).exists():
            return _verify_issue(folder)
        if not (folder / manifest.NAME).exists():
            if days := sorted(path.parent for path in folder.glob(f"*/{issue.NAME}")):
                reports = workers.each(_verify_issue, days)
                return _joined(days, reports, partial(progress, "Reading issues"))
            if weeks := manifest.week_folders(folder):
                return _verify_term(weeks, workers, progress)
            folder = folder / "handoff" if (folder / "handoff").is_dir() else folder
        return _verify_book(folder, workers, progress)


def _verify_book(folder: Path, workers: Workers, progress: Progress) -> Report:
    with _reading(folder / manifest.NAME):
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
            blanks = {number for number, page in enumerate(results, 1) if page.blank}
            report.faults += claims.check_blanks(blanks)
    report.faults += check_package(folder, digests) if claims.interior.press else ()
    if is_bundle:
        report.pages = sum(proof.file.pages for proof in claims.proofs)
        report.faults += bundles.check_bundle(folder, digests)
    report.faults.sort(
        key=lambda fault: (fault.file != claims.interior.path.name, fault.file, fault.page)
    )
    return report


def _verify_term(weeks: list[Path], workers: Workers, progress: Progress) -> Report:
    reports = (_verify_book(week, workers, quietly) for week in weeks)
    whole = _joined(weeks, reports, partial(progress, "Reading weeks"))
    whole.checks.append(terms.CHECK)
    with _reading(weeks[0] / manifest.NAME):
        manifests = {week.name: manifest.read_manifest(week) for week in weeks}
        whole.faults += terms.check_term(manifests)
    return whole


def _joined(
    folders: list[Path], reports: Iterable[Report], progress: Callable[[int, int], None]
) -> Report:
    whole = Report(0, 0)
    for done, (folder, part) in enumerate(zip(folders, reports, strict=True), 1):
        whole.pages, whole.puzzles = whole.pages + part.pages, whole.puzzles + part.puzzles
        whole.checks = part.checks
        whole.faults += (each._replace(file=f"{folder.name}/{each.file}") for each in part.faults)
        progress(done, len(folders))
    return whole


def _verify_issue(folder: Path) -> Report:
    report = Report(0, 1, [*CHECKS, BLACK_CHECK, RECORDED_CHECK])
    if not (folder / manifest.NAME).exists():
        mend = f"Run daily with --date {folder.resolve().name}. The issue stays the same."
        raise refuse(f"This issue has no {manifest.NAME} to check it by.", mend, folder)
    record = manifest.read_manifest(folder)
    stored = read_json(folder / issue.NAME, manifest.MAX_MEGABYTES)
    try:
        with _reading(folder / issue.NAME):
            claims = issues.IssueClaims(folder, record, stored)
    except CheckError as error:
        report.faults.append(Fault("unique", error.problems[0].cause, issue.NAME))
        return report
    for proof in claims.proofs:
        report.pages += 1
        report.faults += _check(proof, Workers(1), quietly)[0]
    report.faults += claims.faults()
    report.puzzles = len(claims.issues[0].puzzles)
    return report


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """A record of the wrong shape is damage, and no bug."""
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
        share = len(pages) // (4 * workers.jobs)
        size = most if workers.jobs == 1 else max(least, min(most, share))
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
            pages = pdf.pages[start : start + PAGES_AN_INSPECTION]
            for number, page in enumerate(pages, start + 1):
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
