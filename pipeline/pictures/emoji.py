"""Noto Emoji's line drawings as pictograms, in one ink or coloured in."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from pipeline.errors import quoted, refuse
from pipeline.figure import PICTOGRAM_SIDE, Box, Ink, Outline, Rgb, Shape
from pipeline.render.paths import Path, bounds_of, mapped, outline_of, path_of, tidied
from pipeline.text.face import Face, load_face
from pipeline.text.sources import EMOJI, FontFile

STURDY, FINE = 500, 400  # the font's weights, for a cell and for an ornament
BULK = 0.9  # of the side: a square picture is drawn smaller, so that it looks no larger


class Patch(NamedTuple):
    """Another colour for the enclosed areas whose middles lie in a box."""

    colour: Rgb
    box: Box


def _face(weight: int) -> Face:
    return load_face(FontFile(EMOJI).at_weight(weight))


def is_emoji(text: str) -> bool:
    """One emoji that the font draws, however many characters spell it."""
    glyphs = [glyph for cluster, *_ in _face(STURDY).shape(text) for glyph, *_ in cluster.glyphs]
    return not text.isascii() and len(glyphs) == 1 and bool(glyphs[0]) and not text.isspace()


@lru_cache(512)
def line_work(emoji: str, weight: int = STURDY) -> Outline:
    """Centred in a pictogram's square."""
    if not is_emoji(emoji):
        raise refuse(f"There is no drawing of {quoted(emoji)}.", "Choose another emoji.")
    drawn = path_of(_face(weight).shape(emoji)[0][0].outline())
    outline = outline_of(tidied(drawn.transform(1000, 0, 0, -1000)))
    box = bounds_of([outline])
    scale = PICTOGRAM_SIDE / max(box.width, box.height, sqrt(box.width * box.height) / BULK)
    return mapped(outline, scale, *(PICTOGRAM_SIDE / 2 - middle * scale for middle in box.centre))


def coloured_in(
    lines: Outline, ink: Ink, fill: Ink, patches: Sequence[Patch] = ()
) -> tuple[Shape, ...]:
    """The whole silhouette is filled under the lines, so that no paper shows between inks."""
    contours: list[Path] = list(path_of(lines).contours)
    outward = max(contours, key=lambda contour: contour.area).clockwise
    areas: dict[Ink, Outline] = {fill: ()}
    for contour in contours:
        outline, colour = outline_of(contour), fill
        if contour.clockwise != outward:
            centre = bounds_of([outline]).centre
            colour = next((each.colour for each in patches if each.box.holds(*centre)), fill)
            if colour == fill:
                continue
        areas[colour] = areas.get(colour, ()) + outline
    return (*(Shape(area, fill=each) for each, area in areas.items()), Shape(lines, fill=ink))
