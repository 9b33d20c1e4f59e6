"""The types of settings, each of which reads the ways that people write it."""

import datetime as dt
import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlsplit

from pydantic import PlainValidator, WithJsonSchema

from pipeline.colour import as_rgb
from pipeline.config.comments import TextKind
from pipeline.config.dates import parse_date as parse_date
from pipeline.config.measures import parse_length, parse_page_size
from pipeline.errors import InputError, quoted, refuse, suggestion
from pipeline.figure import MM, Cmyk, Rgb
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
MAX_TITLE, MAX_BLURB = 300, 3000
NUMBER = r"(\d{1,5}(?:[.,]\d{1,6})?|[.,]\d{1,6})"
SCALAR = {"type": ["string", "number"]}


class Mistake(ValueError):
    """Carries a user's error through pydantic."""

    def __init__(self, error: InputError) -> None:
        self.cause, self.mend = error.problems[0][:2]


def reading(parse: Callable[[str], Any]) -> PlainValidator:
    def validate(value: object) -> Any:
        try:
            if isinstance(value, list | dict) or value is None:
                raise refuse("This must be a single value.", "If it is text, put it in quotes.")
            return parse(unicodedata.normalize("NFC", str(value)).strip())
        except InputError as error:
            raise Mistake(error) from None

    return PlainValidator(validate)


def bare(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip("“”‘’' ").lower()


def whole(least: int, most: int) -> PlainValidator:
    def parse(text: str) -> int:
        match = re.fullmatch(r"\+?(\d{1,9}|\d{1,3}(?:[, _]\d{3}){1,2})(?:\.0{1,2})?", bare(text))
        number = int(re.sub(r"\D", "", match[1])) if match else None
        if number is None or not least <= number <= most:
            raise refuse(
                f"{quoted(text)} cannot be used.", f"Give a whole number, {least} to {most:,}."
            )
        return number

    return reading(parse)


def decimal(least: float, most: float) -> PlainValidator:
    def parse(text: str) -> float:
        match = re.fullmatch(r"(\d{0,3}[.,]?\d{1,3}) ?(?:pt)?", bare(text))
        if not match or not least <= (number := float(match[1].replace(",", "."))) <= most:
            raise refuse(
                f"{quoted(text)} cannot be used.", f"Give a number, {least:g} to {most:g}."
            )
        return number

    return reading(parse)


def one_of(*choices: str, what: str) -> PlainValidator:
    return reading(lambda text: pick(bare(text), choices, what))


def choices_schema(*choices: object) -> WithJsonSchema:
    """Editors offer these, but other spellings are read too."""
    return WithJsonSchema({"anyOf": [{"enum": list(choices)}, SCALAR]})


def parse_flag(text: str) -> bool:
    for value, spellings in ((True, "true yes on y 1"), (False, "false no off n 0")):
        if bare(text) in spellings.split():
            return value
    raise refuse(f"{quoted(text)} is neither true nor false.", "Use true or false.")


def _text(limit: int, *, paragraphs: bool = False) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if len(text) > limit:
            raise refuse(f"This text has {len(text):,} characters.", f"Keep it to {limit:,}.")
        lines = [" ".join(line.split()) for line in text.split("\n")]
        return ("\n" if paragraphs else " ").join(filter(None, lines))

    return parse


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))


@cache
def _zones() -> dict[str, str]:
    from zoneinfo import available_timezones

    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def _zone(text: str) -> str:
    zones = _zones()
    wanted = bare(text).replace(" ", "_")
    if wanted in zones:
        return zones[wanted]
    cities = sorted(name for key, name in zones.items() if key.endswith(f"/{wanted}"))
    hint = f"Did you mean '{cities[0]}'?" if cities else suggestion(wanted, sorted(zones))
    raise refuse(
        f"{quoted(text)} is not a time zone.",
        hint if hint.endswith("?") else "Write it like Europe/London.",
    )


def _isbn(text: str) -> str:
    """As typed, if it has 13 digits. An old 10-digit ISBN becomes its 13-digit form."""
    from stdnum import isbn

    typed = re.sub(r"[\s\u2010-\u2015-]+", "-", re.sub(r"^isbn(-1[03])?:?\s*", "", bare(text)))
    digits = typed.replace("-", "")
    if not re.fullmatch(r"[0-9]{9}[0-9x]|97[89][0-9]{10}", digits):
        raise refuse(f"{quoted(text)} is not an ISBN.", "It has 13 digits and starts 978 or 979.")
    if not isbn.is_valid(digits):
        cause = f"The check digit of ISBN {quoted(text)} is wrong."
        raise refuse(cause, "Look for a mistyped digit.")
    return typed if len(digits) == 13 else isbn.to_isbn13(digits)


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


def _colour(text: str) -> Cmyk:
    name = bare(text)
    if code := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", name):
        rgb = [byte / 255 for byte in bytes.fromhex(code[1] or "".join(c * 2 for c in code[2]))]
        cyan, magenta, yellow = (1 - part / (max(rgb) or 1) if max(rgb) else 0.3 for part in rgb)
        return Code(cyan, magenta, yellow, 1 - max(rgb))
    percents = re.fullmatch(r"(?:cmyk)?\W*(\d{1,3})\W+(\d{1,3})\W+(\d{1,3})\W+(\d{1,3})\W*", name)
    inks = percents.groups() if percents else COLOURS[pick(name, list(COLOURS), "a colour")]
    cyan, magenta, yellow, black = (min(1.0, int(ink) / 100) for ink in inks)
    return cyan, magenta, yellow, black


def parse_minutes(text: str) -> tuple[float, float]:
    match = re.fullmatch(rf"{NUMBER}\s*(?:-|–|to|\.\.)\s*{NUMBER}\s*(?:min\w*)?", bare(text))
    if not match or _decimal(match[1]) >= _decimal(match[2]):
        raise refuse(f"{quoted(text)} is not a range of minutes.", "Write it like 5-8.")
    return _decimal(match[1]), _decimal(match[2])


def _screen_colour(text: str) -> Rgb:
    from PIL import ImageColor

    name = re.sub(r"^(?=[0-9a-f]{6}$)", "#", bare(text).replace(" ", ""))
    if name in COLOURS or re.fullmatch(r"(cmyk)?\W*(\d+\W+){3}\d+\W*", bare(text)):
        return as_rgb(_colour(text))
    try:
        red, green, blue, *_ = (min(1, round(part / 255, 3)) for part in ImageColor.getrgb(name))
    except ValueError:
        mend = 'Use a code such as "#0e7c86", or a name such as teal.'
        raise refuse(f"{quoted(text)} is not a colour.", mend) from None
    return red, green, blue


def _address(text: str) -> str:
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    plain = text.isascii() and text.isprintable() and " " not in text and not parts.fragment
    if parts.scheme not in ("http", "https") or not parts.netloc or not plain or len(text) > 120:
        mend = "Write it like https://example.org/play/, in at most 120 plain characters."
        raise refuse(f"{quoted(text)} is not a web address.", mend)
    return text


def _name(text: str) -> str:
    """Safe as a file's name on every system."""
    if not re.fullmatch(r"\w[\w .()+&'-]{0,79}", text) or text.endswith("."):
        raise refuse(f"{quoted(text)} cannot be a name.", "Use letters, digits and hyphens.")
    return text


Flag = Annotated[bool, reading(parse_flag), WithJsonSchema({"type": ["boolean", "string"]})]
Line = Annotated[str, reading(_text(MAX_TITLE)), WithJsonSchema(SCALAR), TextKind.PRINTED]
Seed = Annotated[str, reading(_text(MAX_TITLE)), WithJsonSchema(SCALAR), TextKind.IDENTITY]
Word = Annotated[str, reading(bare), WithJsonSchema(SCALAR)]
Prose = Annotated[
    str, reading(_text(MAX_BLURB, paragraphs=True)), WithJsonSchema(SCALAR), TextKind.PRINTED
]
FileName = Annotated[
    str, reading(lambda text: text.replace("\\", "/")), WithJsonSchema(SCALAR), TextKind.FILE
]
Name = Annotated[str, reading(_name), WithJsonSchema(SCALAR), TextKind.IDENTITY]
Length = Annotated[float, reading(parse_length), WithJsonSchema(SCALAR)]
PageSize = Annotated[
    tuple[float, float], reading(parse_page_size), choices_schema("A4", "A5", "Letter")
]
Date = Annotated[dt.date, reading(parse_date), WithJsonSchema({"type": "string"})]
Zone = Annotated[str, reading(_zone), WithJsonSchema({"type": "string"})]
Isbn = Annotated[str, reading(_isbn), WithJsonSchema(SCALAR)]
Colour = Annotated[Cmyk, reading(_colour), choices_schema(*COLOURS), TextKind.COLOUR]
ScreenColour = Annotated[Rgb, reading(_screen_colour), WithJsonSchema(SCALAR), TextKind.COLOUR]
Minutes = Annotated[tuple[float, float], reading(parse_minutes), WithJsonSchema({"type": "string"})]
Address = Annotated[str, reading(_address), WithJsonSchema({"type": "string"})]
INTEGER = WithJsonSchema({"type": "integer"})
DEFAULT_COLOUR = _colour("blue")
A4 = 210 * MM, 297 * MM


def listed(value: object) -> object:
    """One value stands for a list of one."""
    return value if isinstance(value, list) else [value]
