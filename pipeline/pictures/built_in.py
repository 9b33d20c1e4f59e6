"""The built-in pictures, which drawings.toml lists, and any other emoji."""

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

from pipeline.figure import BLACK, WHITE, Box, Ink, Pictogram, Rgb, Shape

PRESENTATION = "\ufe0e\ufe0f"  # these ask for an emoji as text or in colour
BRIGHT = ("red", "yellow", "green", "blue", "orange", "purple", "pink", "teal")


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("drawings.toml").read_text("utf-8"))


def picture_names() -> tuple[str, ...]:
    return tuple(_table()["pictures"])


def name_of(emoji: str) -> str:
    """That of the built-in picture, or else the emoji itself."""
    bare = emoji.strip(PRESENTATION)
    return next((name for name, row in _table()["pictures"].items() if row[0] == bare), emoji)


@lru_cache(512)
def built_in(name: str, *, colour: bool) -> Pictogram:
    """A built-in picture by its name, or any emoji."""
    from pipeline.pictures.emoji import Patch, coloured_in, line_work

    any_colour = BRIGHT[crc32(name.encode()) % len(BRIGHT)]
    emoji, main, *more = _table()["pictures"].get(name, (name, any_colour))
    lines = line_work(emoji)
    if not colour:
        return Pictogram(name, coloured_in(lines, BLACK, WHITE), lines)
    patches = []
    for patch in more:
        own, *edges = patch.split()
        left, top, right, bottom = map(float, edges)
        patches.append(Patch(_colour(own, 0), Box(left, top, right - left, bottom - top)))
    fill, _, line = main.partition(" in ")
    return Pictogram(
        name, coloured_in(lines, _colour(line or fill, 1), _colour(fill, 0), patches), lines
    )


def ornament(name: str, ink: Ink) -> Pictogram:
    """In a finer line and one ink."""
    from pipeline.pictures.emoji import FINE, line_work

    lines = line_work(_table()["pictures"][name][0], FINE)
    return Pictogram(name, (Shape(lines, fill=ink),), lines)


def _colour(name: str, which: int) -> Rgb:
    red, green, blue = (
        round(part / 255, 3) for part in bytes.fromhex(_table()["colours"][name][which])
    )
    return red, green, blue
