"""The types of settings that hold a colour: for a press, or for a screen."""

import re
from typing import Annotated, NamedTuple

from pydantic import WithJsonSchema

from pipeline.colour import as_rgb
from pipeline.config.comments import TextKind
from pipeline.config.values import SCALAR, bare, choices_schema, reading
from pipeline.errors import quoted, refuse
from pipeline.figure import Cmyk, Rgb
from pipeline.puzzles.registry import pick

COLOURS = {  # CMYK, in percent
    "blue": (92, 58, 0, 8),
    "navy": (100, 78, 18, 38),
    "teal": (88, 18, 42, 10),
    "green": (80, 12, 88, 14),
    "yellow": (0, 18, 92, 0),
    "orange": (0, 66, 96, 0),
    "red": (6, 94, 82, 6),
    "pink": (4, 82, 18, 0),
    "purple": (72, 90, 0, 6),
    "black": (40, 30, 30, 100),
}


class Code(NamedTuple):
    """A colour code as CMYK by the simple formula, which covers without a theme are printed in."""

    cyan: float
    magenta: float
    yellow: float
    black: float

    @property
    def rgb(self) -> Rgb:
        red, green, blue = (round((1 - ink) * (1 - self.black), 3) for ink in self[:3])
        return red, green, blue


def parse_colour(text: str) -> Cmyk:
    name = bare(text)
    if code := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", name):
        rgb = [byte / 255 for byte in bytes.fromhex(code[1] or "".join(c * 2 for c in code[2]))]
        cyan, magenta, yellow = (1 - part / (max(rgb) or 1) if max(rgb) else 0.3 for part in rgb)
        return Code(cyan, magenta, yellow, 1 - max(rgb))
    percents = re.fullmatch(r"(?:cmyk)?\W*(\d{1,3})\W+(\d{1,3})\W+(\d{1,3})\W+(\d{1,3})\W*", name)
    inks = percents.groups() if percents else COLOURS[pick(name, list(COLOURS), "a colour")]
    cyan, magenta, yellow, black = (min(1.0, int(ink) / 100) for ink in inks)
    return cyan, magenta, yellow, black


def _screen_colour(text: str) -> Rgb:
    from PIL import ImageColor

    name = re.sub(r"^(?=[0-9a-f]{6}$)", "#", bare(text).replace(" ", ""))
    if name in COLOURS or re.fullmatch(r"(cmyk)?\W*(\d+\W+){3}\d+\W*", bare(text)):
        return as_rgb(parse_colour(text))
    try:
        red, green, blue, *_ = (min(1, round(part / 255, 3)) for part in ImageColor.getrgb(name))
    except ValueError:
        mend = 'Use a code such as "#0e7c86", or a name such as teal.'
        raise refuse(f"{quoted(text)} is not a colour.", mend) from None
    return red, green, blue


Colour = Annotated[Cmyk, reading(parse_colour), choices_schema(*COLOURS), TextKind.COLOUR]
ScreenColour = Annotated[Rgb, reading(_screen_colour), WithJsonSchema(SCALAR), TextKind.COLOUR]
DEFAULT_COLOUR = parse_colour("blue")
