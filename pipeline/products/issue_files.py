"""A daily issue's figures as the files of its folder."""

import datetime as dt
from functools import partial
from pathlib import Path

from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.figure import INCH, Page
from pipeline.files import to_json
from pipeline.formats import manifest
from pipeline.formats.issue import NAME
from pipeline.products.issue import DayIssue, Slot
from pipeline.products.issue_figures import issue_figures
from pipeline.products.issue_folders import difference, own_files, printed_in
from pipeline.products.manifest import proof_record
from pipeline.products.styling import style_for
from pipeline.render.pdf import Document, Info, Press
from pipeline.render.raster import to_png
from pipeline.render.svg import to_svg
from pipeline.storage import write_package

DPI = 600
CONDITION = "CGATS TR 001"


def puzzle_files(config: Config, issue: DayIssue) -> dict[str, bytes]:
    """The SVG of each puzzle, by which a folder that has lost its issue.json is known."""
    style = style_for(config)
    return {
        f"{_stem(slot, 'puzzle')}.svg": to_svg(
            issue_figures(config, slot, style)["puzzle"],
            style.fonts,
            _title(config, issue, slot, style),
        ).encode()
        for slot in issue.slots
        if slot.puzzle
    }


def write_issue(config: Config, folder: Path, issue: DayIssue) -> Path:
    settings = config.settings
    style, folder = style_for(config), folder / str(issue.date)
    midnight = dt.datetime.combine(issue.date, dt.time(), dt.UTC)
    files, documents, slots = {}, {}, dict[str, str]()
    for slot in issue.slots:
        title = _title(config, issue, slot, style)
        info = Info(title, settings.author, settings.language, midnight)
        for part, figure in issue_figures(config, slot, style).items():
            name = _stem(slot, part)
            documents[f"{name}.pdf"] = document = Document([Page(figure)], info, Press(CONDITION))
            files[f"{name}.pdf"] = pdf = document.to_pdf(style.fonts)
            files[f"{name}.svg"] = to_svg(figure, style.fonts, title).encode()
            files[f"{name}.png"] = to_png(
                pdf, round(figure.width / INCH * DPI), DPI, grey=not style.colour
            )
            slots |= {f"{name}.pdf": slot.name} if slot.name else {}
    proof = {"format": manifest.FORMAT, **proof_record(style, documents, files), "puzzles": []}
    files[manifest.NAME] = manifest.encode_manifest(proof | ({"slots": slots} if slots else {}))
    files[NAME] = (to_json(issue.record(), indent=2) + "\n").encode()
    write_package(folder, files, partial(_claim, folder, issue))
    return folder


def _claim(folder: Path, issue: DayIssue) -> list[str]:
    """Another feed, running at the same time, may have got there first."""
    if cause := difference(folder, printed_in(issue.record())):
        raise refuse(cause, "Give each feed its own folder with --out.", folder)
    return own_files(folder)


def _stem(slot: Slot, part: str) -> str:
    return f"{slot.name}-{part}" if slot.name else part


def _title(config: Config, issue: DayIssue, slot: Slot, style: Style) -> str:
    title = (slot.puzzle and slot.puzzle.title) or config.settings.title
    return f"{title} {style.words('daily.number', number=issue.number)}".strip()
