"""A config's motif, logo and symbols: found, opened and checked."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, hypot
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.errors import InputError, Keys, Problem
from pipeline.figure import INCH, Figure, Item, Pictogram, Picture, placed
from pipeline.pictures import dpi_at, load_picture, picture_notes
from pipeline.pictures.built_in import ornament
from pipeline.pictures.checks import problems_of
from pipeline.pictures.gallery import Gallery
from pipeline.products.own.files import SHARP_DPI
from pipeline.puzzles.registry import family_of
from pipeline.symbols import ORNAMENTS, entries_of, is_file, is_pictures
from pipeline.themes.palette import palette_of

BLURRED_DPI = 200


class _File(NamedTuple):
    path: Path
    items: tuple[Item, ...]  # as drawn
    place: tuple[str, int]  # the file and line that name it


def motif_for(config: Config, colour: bool) -> tuple[Pictogram, ...]:
    if not (motif := config.theme.motif):
        return ()
    if motif.text in ORNAMENTS:
        ink = palette_of(config.theme, colour=colour).line
        return tuple(ornament(name, ink) for name in entries_of(motif.text))
    with motif.blaming():
        return tuple(map(Gallery(motif.folder, colour).picture, entries_of(motif.text)))


def logo_for(config: Config, colour: bool) -> Figure | None:
    if not (logo := config.theme.logo):
        return None
    with logo.blaming():
        return load_picture(logo.path, colour=colour)


def _choices(config: Config) -> dict[str, Keys]:
    """Each choice of pictures for grids, and where it is first written."""
    found: dict[str, Keys] = {}
    for section in config.all_sections:
        if section.symbols and is_pictures(section.symbols):
            own = (*section.keys, "symbols")
            found.setdefault(section.symbols, own if own in config.source.lines else ("symbols",))
    return found


def check_symbols(config: Config, style: Style) -> None:
    for symbols, keys in _choices(config).items():
        if problems := sorted(problems_of(symbols, style.gallery)):
            raise InputError(*(config.source.problem((*keys, at), *p[:2]) for at, p in problems))
        names = {(*keys, at): each.name for at, each in enumerate(style.gallery.pictures(symbols))}
        config.check_each(names, lambda name: style.fonts.width(name, 1))


def file_notes(config: Config, style: Style, figures: Iterable[Figure]) -> list[str]:
    """What was flattened, and what is too coarse for its size on these pages."""
    files = list(_files(config, style))
    notes = [Problem(note, "", *each.place) for each in files for note in picture_notes(each.path)]
    rasters = {item: each for each in files for item in each.items if isinstance(item, Picture)}
    for picture, width in _widest(figures if rasters else ()).items():
        dpi = dpi_at(Figure(*picture.box[2:], (picture,)), width)
        if picture in rasters and dpi < BLURRED_DPI:
            path, _, place = rasters[picture]
            cause = f"{path.name} has only {dpi:.0f} dpi at its largest, and may print blurred."
            mend = f"Use an SVG, or one {ceil(width / INCH * SHARP_DPI)} pixels wide."
            notes.append(Problem(cause, mend, *place))
    return list(dict.fromkeys(map(str, notes)))


def _files(config: Config, style: Style) -> Iterator[_File]:
    logo, motif = config.theme.logo, config.theme.motif
    if logo and style.logo:
        yield _File(logo.path, style.logo.items, (logo.file, logo.line))
    if motif:
        for entry, picture in zip(entries_of(motif.text), style.motif, strict=True):
            if is_file(entry):
                yield _File(motif.folder / entry, picture.items, (motif.file, motif.line))
    for symbols, keys in _choices(config).items():
        for at, entry in enumerate(entries_of(symbols)):
            if is_file(entry):
                items = style.gallery.pictures(symbols)[at].items
                yield _File(
                    config.folder / entry, items, config.source.problem((*keys, at), "")[2:]
                )


def _widest(figures: Iterable[Figure]) -> dict[Picture, float]:
    widths: dict[Picture, float] = {}
    for item, place in (each for figure in figures for each in placed(figure.items)):
        if isinstance(item, Picture):
            (left, top), (right, bottom) = place(0, 0), place(item.box.width, 0)
            widths[item] = max(widths.get(item, 0), hypot(right - left, bottom - top))
    return widths


def passed_over_notes(config: Config, sections: Sequence[Sequence[Listing]]) -> list[str]:
    """Puzzles from a file or a feed may be of any size, so the pictures may not suit them all."""
    notes = []
    for section, listings in zip(config.sections, sections, strict=True):
        if section.symbols and is_pictures(section.symbols):
            boards = (each.puzzle.board for each in listings if each.symbols != section.symbols)
            if count := sum(len(family_of(b).drawing.symbol_sets(b.size)) > 1 for b in boards):
                cause = f"These pictures do not suit the size of {count} of the puzzles here."
                keys = (*section.keys, "symbols")
                notes.append(config.note(keys, cause, "Those have digits."))
    return notes
