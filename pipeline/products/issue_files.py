"""A daily issue's figures as the files of its folder."""

import datetime as dt
from functools import partial
from pathlib import Path

from pipeline.book.column import Issue
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.figure import INCH, Page
from pipeline.files import to_json
from pipeline.formats import manifest
from pipeline.products.issue_figures import issue_figures
from pipeline.products.issue_folders import (
    Printed,
    difference,
)
from pipeline.products.manifest import proof_record
from pipeline.products.styling import style_for
from pipeline.puzzles.model import Record
from pipeline.puzzles.records import to_record
from pipeline.render.pdf import Document, Info, Press
from pipeline.render.raster import to_png
from pipeline.render.svg import to_svg
from pipeline.storage import write_package

FORMAT = 1
DPI = 600
CONDITION = "CGATS TR 001"


def write_issue(config: Config, folder: Path, pair: tuple[Issue, Issue | None]) -> Path:
    (issue, previous), settings = pair, config.settings
    style, folder = style_for(config), folder / str(pair[0].date)
    title = _title(config, issue, style)
    info = Info(
        title,
        settings.author,
        settings.language,
        dt.datetime.combine(issue.date, dt.time(), dt.UTC),
    )
    files, documents = {}, {}
    for name, figure in issue_figures(config, pair, style).items():
        documents[f"{name}.pdf"] = document = Document([Page(figure)], info, Press(CONDITION))
        files[f"{name}.pdf"] = pdf = document.to_pdf(style.fonts)
        files[f"{name}.svg"] = to_svg(figure, style.fonts, title).encode()
        files[f"{name}.png"] = to_png(
            pdf, round(figure.width / INCH * DPI), DPI, grey=not style.colour
        )
    record: Record = _record(issue) | {"previous": previous and _record(previous)}
    del record["puzzle"]["solution"]
    proof = {"format": manifest.FORMAT, **proof_record(style, documents, files), "puzzles": []}
    files[manifest.NAME] = manifest.encode_manifest(proof)
    files["issue.json"] = (to_json({"format": FORMAT, **record}, indent=2) + "\n").encode()
    write_package(folder, files, partial(_check_still_free, folder, pair))
    return folder


def _title(config: Config, issue: Issue, style: Style) -> str:
    return f"{config.settings.title} {style.words('daily.number', number=issue.number)}".strip()


def puzzle_svg(config: Config, issue: Issue) -> bytes:
    style = style_for(config)
    figure = issue_figures(config, (issue, None), style)["puzzle"]
    return to_svg(figure, style.fonts, _title(config, issue, style)).encode()


def _check_still_free(folder: Path, pair: tuple[Issue, Issue | None]) -> None:
    """Another feed, running at the same time, may have got there first."""
    issue, previous = pair
    if cause := difference(folder, _printed(issue), previous and _printed(previous)):
        raise refuse(cause, "Give each feed its own folder with --out.", folder)


def _printed(issue: Issue) -> Printed:
    return Printed(issue.number, issue.puzzle.board, issue.puzzle.id)


def _record(issue: Issue) -> Record:
    return {"number": issue.number, "date": str(issue.date), "puzzle": to_record(issue.puzzle)}
