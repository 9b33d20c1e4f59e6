"""A package's preflight report: in full for the printer, and in plain words for its author."""

from typing import NamedTuple

from pipeline.config.load import ConfigLike, load_config
from pipeline.config.print_settings import PrintSettings
from pipeline.figure import size_text
from pipeline.printers import Printer
from pipeline.products.design import interior_press, printer_for
from pipeline.products.output import Build
from pipeline.verification import Report, run

REPORT = "preflight.txt"
SHOP = PrintSettings.unset().profile
PASSED = "  passed  "
# Each sentence, and the checks of `verify` that it stands for.
PLAIN = {
    "Every puzzle, read back from the PDF, has one solution, and that is the one printed.": (
        run.CHECKS[:2]
    ),
    "No puzzle comes twice, and levels, numbers and page references are right.": run.CHECKS[2:3],
    "Every clue shows, and nothing strays into the margins.": run.CHECKS[3:4],
    "The pages are in black ink, with their fonts included and no line or letter too fine.": (
        run.BLACK_CHECK,
    ),
    "The fonts are included, and no line or letter is too fine.": (run.COLOUR_CHECK,),
    "The pages' colours are printing inks, and text and grids are in black.": (run.PLATE_CHECK,),
    "Every page shows just what was laid out.": (run.RECORDED_CHECK,),
    "The page count, size and margins suit {printer}.": run.PRESS_CHECKS[:1],
    "Both PDFs are marked as PDF/X-1a, the usual kind for print.": run.PRESS_CHECKS[1:2],
    "The cover is in printing inks, and its spine fits these {pages} pages.": run.PRESS_CHECKS[2:3],
}
REPEATS = "Another volume of the series has puzzles of this one. The warning below says what to do."


class Check(NamedTuple):
    ok: bool
    text: str


def preflight_report(title: str, report: Report, notes: list[str], *, repeats: bool) -> bytes:
    verdict = (
        "HOLD: another volume of the series has puzzles of this one." if repeats else "PASSED."
    )
    lines = [f"Preflight report: {title}", "", f"{verdict} {report.summary}", ""]
    lines += [PASSED + check for check in report.checks]
    lines += ["", *(f"Note: {note}" for note in notes if not note.startswith("Warning"))]
    lines.append("These are puzzlepress's own checks, not a certified PDF/X validation.")
    return "\n".join([*lines, ""]).encode()


def plain_preflight(config: ConfigLike, built: Build) -> tuple[str, list[Check]]:
    """The verdict, and the checks. One that has no plain sentence keeps the report's words."""
    printer, pages = printer_for(load_config(config)), built.manifest["pages"]
    lines = (built.folder / REPORT).read_text(encoding="utf-8").splitlines()
    passed = [line.removeprefix(PASSED) for line in lines if line.startswith(PASSED)]
    told = {text: own for text, own in PLAIN.items() if {*own} <= {*passed}}
    texts = [text.format(printer=_name(printer), pages=pages) for text in told]
    texts += [f"{each}." for each in passed if not any(each in own for own in told.values())]
    checks = [Check(True, text) for text in texts]
    if built.repeats_a_volume:
        return "Not ready to print. Do not upload these files.", [Check(False, REPEATS), *checks]
    return f"Ready to print, at {pages} pages. {_what_to_send(printer)}", checks


def _name(printer: Printer) -> str:
    return "a print shop" if printer.job.profile == SHOP else printer.name


def _what_to_send(printer: Printer) -> str:
    job = printer.job
    if job.profile == SHOP:
        return "Send the shop handoff.zip: it has the pages, the cover and a job ticket."
    inside = "manuscript" if job.profile == "kdp" else "interior"
    ink = f"{printer.grade or 'full'} colour" if job.in_colour else "black ink"
    return (
        f"At {printer.name}, upload interior.pdf as the {inside} and cover.pdf as the cover."
        f" Choose {size_text(*printer.trim)}, {ink} on {job.paper} paper,"
        f" and {'bleed' if interior_press(printer).bleed else 'no bleed'}."
    )
