"""The built-in pictures, which drawings.toml lists, and any other emoji."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from itertools import chain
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
    bare, typed = emoji.strip(PRESENTATION), _table()["typed"]
    own = (
        name
        for name, row in _table()["pictures"].items()
        if name not in typed.values() and row[0] == bare
    )
    return str(typed.get(bare) or next(own, bare))


def _colour_for(emoji: str) -> str:
    """The listed one, or the one in its name. Faces are yellow, and the rest take any."""
    listed = (colour for colour, each in _table()["others"].items() if emoji[0] in each)
    words = unicodedata.name(emoji[0], "").lower().split()
    named = (word for word in words if word in BRIGHT)
    other = "yellow" if "face" in words else BRIGHT[crc32(emoji.encode()) % len(BRIGHT)]
    return next(chain(listed, named), other)


@lru_cache(512)
def built_in(name: str, *, colour: bool) -> Pictogram:
    """A built-in picture by its name, or any emoji."""
    from pipeline.pictures.emoji import Patch, coloured_in, line_work

    emoji, main, *more = _table()["pictures"].get(name) or (name, _colour_for(name))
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
