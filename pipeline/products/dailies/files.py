"""A daily issue's figures as the files of its folder."""

import datetime as dt
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from pipeline.book.column import COMBINED, PUZZLE, parts_of
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.errors import InputError, refuse
from pipeline.figure import Figure, Page
from pipeline.files import to_json
from pipeline.formats import manifest
from pipeline.formats.issue import DPI, NAME, pixels_in
from pipeline.products.dailies.figures import column_of, issue_figures
from pipeline.products.dailies.file_names import file_stems
from pipeline.products.dailies.folders import difference, own_files, printed_in
from pipeline.products.dailies.issue import DayIssue, Slot
from pipeline.products.manifest import proof_record
from pipeline.products.printing import Printout
from pipeline.products.styling import style_for
from pipeline.puzzles.records import DAMAGE
from pipeline.render.pdf import Info, to_pdfs
from pipeline.render.press import Press
from pipeline.render.raster import to_pixels
from pipeline.render.svg import to_svg
from pipeline.storage import write_package

PRESS = Press("CGATS TR 001")


def puzzle_svgs(config: Config, issue: DayIssue) -> Iterator[bytes]:
    """A folder that has lost its issue.json is known by these."""
    style = style_for(config)
    for slot in (each for each in issue.slots if each.puzzle):
        figure = issue_figures(config, slot, style)[PUZZLE]
        yield to_svg(figure, style.fonts, _title(config, issue, slot, style)).encode()


def write_issue(config: Config, folder: Path, issue: DayIssue) -> Path:
    settings = config.settings
    style, folder = style_for(config), folder / str(issue.date)
    midnight = dt.datetime.combine(issue.date, dt.time(), dt.UTC)
    files, printouts, slots = {}, {}, dict[str, str]()
    stems, size = file_stems(config, issue), _size(config)
    for slot in issue.slots:
        title = _title(config, issue, slot, style)
        info = Info(title, settings.author, settings.language, midnight)
        figures = issue_figures(config, slot, style)
        for part, suffix, data in _files(figures, style, info, is_slot=bool(size)):
            files[f"{stems[slot.name, part]}.{suffix}"] = data
        for part, figure in figures.items():
            name = f"{stems[slot.name, part]}.pdf"
            printouts[name] = Printout.of(files[name], [Page(figure)], PRESS)
            slots |= {name: slot.name} if slot.name else {}
    proof = {"format": manifest.FORMAT, **proof_record(style, printouts, files), "puzzles": []}
    proof |= {"slots": slots} if slots else {}
    proof |= {"size": size} if size else {}
    files[manifest.NAME] = manifest.encode_manifest(proof)
    files[NAME] = (to_json(issue.record(), indent=2) + "\n").encode()
    write_package(folder, files, partial(_claim, folder, issue))
    return folder


def _files(
    figures: Mapping[str, Figure], style: Style, info: Info, *, is_slot: bool
) -> Iterator[tuple[str, str, bytes]]:
    """Each part in each format."""
    pdfs, puzzle = to_pdfs([*figures.values()], style.fonts, info, PRESS), None
    for (part, figure), pdf in zip(figures.items(), pdfs, strict=True):
        yield part, "pdf", pdf
        yield part, "svg", to_svg(figure, style.fonts, info.title).encode()
        pixels = to_pixels(
            pdf,
            pixels_in(figure.width),
            grey=not style.colour,
            height=pixels_in(figure.height) if is_slot else None,
            top=puzzle if part == COMBINED else None,
        )
        yield part, "png", pixels.to_png(DPI)
        if part == PUZZLE and not is_slot:  # in a column, `combined` starts with these rows
            puzzle = pixels


def needs_rewriting(config: Config, folder: Path, issue: DayIssue) -> bool:
    """Whether an issue's files were written under another `filename`, or for another slot."""
    try:
        record = manifest.read_manifest(folder / str(issue.date))
        stems = {Path(name).stem for name in record["files"]}
    except (InputError, *DAMAGE):  # the first release wrote none
        record, stems = {}, {*parts_of(*issue.slots[0][1:])}
    return stems != {*file_stems(config, issue).values()} or record.get("size") != _size(config)


def _size(config: Config) -> list[float] | None:
    column = column_of(config)
    return [column.width, column.height] if column.height else None


def _claim(folder: Path, issue: DayIssue) -> list[str]:
    """Another feed, running at the same time, may have got there first."""
    if cause := difference(folder, printed_in(issue.record())):
        raise refuse(cause, "Give each feed its own folder with --out.", folder)
    return own_files(folder)


def _title(config: Config, issue: DayIssue, slot: Slot, style: Style) -> str:
    title = (slot.puzzle and slot.puzzle.title) or config.settings.title
    return f"{title} {style.words('daily.number', number=issue.number)}".strip()
