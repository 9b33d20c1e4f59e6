"""A book's puzzles and solutions as numbered files, with their index."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pipeline.book.captions import kind_title, puzzle_captions
from pipeline.book.cutouts import bare_grid, bare_key
from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.figure import Figure, Page
from pipeline.formats import merge_index
from pipeline.products.selection import Selection
from pipeline.progress import Progress
from pipeline.render.needs import has_colour
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.press import Press
from pipeline.render.raster import to_png
from pipeline.render.svg import to_svg
from pipeline.text.fonts import Fonts

EXPORTED_NAME = re.compile(r"(puzzle|solution|key)-[0-9]+\.(png|svg|pdf)")
LEAST_DIGITS = 3
AT_A_TIME = 200  # figures that wait for the workers


class Output(NamedTuple):
    """All that a worker needs to turn a figure into a file."""

    format: str
    pixels: int
    transparent: bool
    fonts: Fonts
    info: Info
    press: Press | None


def _file_of(output: Output, named: tuple[str, Figure]) -> bytes:
    title, figure = named
    if output.format == "svg":
        return to_svg(figure, output.fonts, title, on_paper=not output.transparent).encode()
    press = output.press if output.format == "pdf" else None
    pdf = to_pdf([Page(figure)], output.fonts, output.info._replace(title=title), press)
    if output.format == "pdf":
        return pdf
    is_grey = not has_colour([figure])
    return to_png(pdf, output.pixels, grey=is_grey, transparent=output.transparent)


class Pictures:
    def __init__(self, config: Config, selection: Selection, style: Style, output: Output) -> None:
        self.config, self.selection, self.style, self.output = config, selection, style, output
        self.digits = max(LEAST_DIGITS, len(str(len(selection.listings))))
        keys = dict.fromkeys(puzzle_captions(each, style).key for each in selection.listings)
        self.keys = {key: self._name("key", at) for at, key in enumerate(filter(None, keys), 1)}

    def files(self, workers: Workers, progress: Progress) -> dict[str, bytes]:
        """The index is last, since it vouches for the rest."""
        listings, files = self.selection.listings, dict[str, bytes]()
        convert = partial(_file_of, self.output)
        for start in range(0, len(listings), AT_A_TIME):
            figures = dict(self._figures(listings[start : start + AT_A_TIME]))
            for name, data in zip(figures, workers.each(convert, [*figures.values()]), strict=True):
                files[name] = data
                progress("Drawing pictures", len(files), 2 * len(listings))
        for key, name in self.keys.items():
            files[name] = convert((Path(name).stem, bare_key(*key, self.style)))
        sections = zip(self.config.sections, self.selection.sections, strict=True)
        rows = [self._row(each, section.title) for section, own in sections for each in own]
        return files | merge_index.index_files(rows)

    def _name(self, part: str, number: int) -> str:
        return f"{part}-{number:0{self.digits}}.{self.output.format}"

    def _figures(self, listings: list[Listing]) -> Iterator[tuple[str, tuple[str, Figure]]]:
        for each in listings:
            for part, solved in (("puzzle", False), ("solution", True)):
                figure = bare_grid(each, self.style, solved=solved)
                yield self._name(part, each.number), (each.puzzle.id, figure)

    def _row(self, listing: Listing, section: str) -> dict[str, str]:
        """Whatever the captions would say, even those that the book hides."""
        style, puzzle = self.style, listing.puzzle
        captions = puzzle_captions(
            listing, replace(style, captions=style.captions._replace(level=True))
        )
        return {
            "number": listing.label,
            "id": puzzle.id,
            "section": section,
            "kind": kind_title(puzzle.board, style.words).replace("×", "x"),
            "level": captions.level,
            "title": captions.title,
            "instruction": captions.prompt,
            "minutes": f"{puzzle.grade.minutes:.0f}" if puzzle.grade.minutes else "",
            "date": str(listing.date or ""),
            "address": captions.address,
            "@puzzle": self._name("puzzle", listing.number),
            "@solution": self._name("solution", listing.number),
            "@key": self.keys[captions.key] if captions.key else "",
        }


def earlier_files(folder: Path) -> list[str]:
    """Those of the last export here. Somebody's own index is never replaced."""
    names = merge_index.listed_files(folder)
    if names is None and (folder / merge_index.NAME).exists():
        cause = f"This folder has an {merge_index.NAME} that is not an export's."
        raise refuse(cause, "Move that file, or choose another folder with --out.", folder)
    if names is None:
        return []
    return [*filter(EXPORTED_NAME.fullmatch, names), merge_index.UNICODE_NAME]
