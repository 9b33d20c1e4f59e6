"""The types of settings, each of which reads the ways that people write it."""

import datetime as dt
import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from pipeline.config.comments import TextKind
from pipeline.config.dates import parse_date
from pipeline.config.measures import parse_length, parse_page_size
from pipeline.errors import InputError, quoted, refuse, suggestion
from pipeline.figure import MM
from pipeline.puzzles.registry import pick

MAX_TITLE, MAX_BLURB = 300, 3000
NUMBER = r"(\d{1,5}(?:[.,]\d{1,6})?|[.,]\d{1,6})"
SCALAR = {"type": ["string", "number"]}


class Mistake(ValueError):
    """Carries a user's error through pydantic."""

    def __init__(self, error: InputError) -> None:
        self.cause, self.mend = error.problems[0][:2]


def validating(parse: Callable[[Any], Any]) -> PlainValidator:
    """For a setting that may be a list."""

    def validate(value: object) -> Any:
        try:
            return parse(value)
        except InputError as error:
            raise Mistake(error) from None

    return PlainValidator(validate)


def reading(parse: Callable[[str], Any]) -> PlainValidator:
    def parse_single(value: object) -> Any:
        if isinstance(value, list | dict | None):
            raise refuse("This must be a single value.", "If it is text, put it in quotes.")
        return parse(typed(value))

    return validating(parse_single)


def typed(value: object) -> str:
    return unicodedata.normalize("NFC", str(value)).strip()


def as_list(value: object) -> list[Any]:
    """One value stands for a list of one."""
    return value if isinstance(value, list) else [value]


def split_at_commas(value: object) -> object:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def joined_by(mark: str) -> BeforeValidator:
    """A list stands for its entries with this between them."""
    return BeforeValidator(
        lambda value: mark.join(map(str, value)) if isinstance(value, list) else value
    )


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


def one_of(*choices: str, what: str) -> tuple[PlainValidator, WithJsonSchema]:
    return reading(lambda text: pick(bare(text), choices, what)), choices_schema(*choices)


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


def parse_minutes(text: str) -> tuple[float, float]:
    match = re.fullmatch(rf"{NUMBER}\s*(?:-|–|to|\.\.)\s*{NUMBER}\s*(?:min\w*)?", bare(text))
    if not match or _decimal(match[1]) >= _decimal(match[2]):
        raise refuse(f"{quoted(text)} is not a range of minutes.", "Write it like 5-8.")
    return _decimal(match[1]), _decimal(match[2])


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
Minutes = Annotated[tuple[float, float], reading(parse_minutes), WithJsonSchema({"type": "string"})]
Address = Annotated[str, reading(_address), WithJsonSchema({"type": "string"})]
INTEGER = WithJsonSchema({"type": "integer"})
A4 = 210 * MM, 297 * MM
