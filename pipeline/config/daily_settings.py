"""The settings of a daily feed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, Field, TypeAdapter, WithJsonSchema

from pipeline.config.filenames import parse_pattern
from pipeline.config.holidays import doubt_about, parse_place
from pipeline.config.part import Part
from pipeline.config.section_settings import Choice
from pipeline.config.source import Source
from pipeline.config.values import (
    INTEGER,
    SCALAR,
    Date,
    Length,
    Line,
    Zone,
    as_list,
    one_of,
    reading,
    split_at_commas,
    whole,
)
from pipeline.errors import Keys, Problem, quoted, refuse
from pipeline.figure import MM
from pipeline.names import folded

REVEALS = ("at-once", "next-issue")
MAX_A_DAY = 20
MAX_AHEAD = 366
MAX_NAME = 40


def _puzzle_name(text: str) -> str:
    name = folded(text)
    if len(name) > MAX_NAME or not re.fullmatch(r"\w+(-\w+)*", name):
        raise refuse(
            f"{quoted(text)} cannot be a puzzle's name, which goes into the names of files.",
            f"Use up to {MAX_NAME} letters, digits and hyphens. A heading goes in 'title'.",
        )
    return name


PuzzleName = Annotated[str, reading(_puzzle_name), WithJsonSchema(SCALAR)]
Pattern = Annotated[str, reading(parse_pattern), WithJsonSchema({"type": "string"})]
Place = Annotated[str, reading(parse_place), WithJsonSchema({"type": "string"})]


class DayPuzzle(Choice):
    name: PuzzleName = ""
    """Tells a day's puzzles apart, in the names of files and on the site."""
    title: Line = ""
    """The heading over this puzzle. By default the config's title."""


@cache
def _several() -> TypeAdapter[list[DayPuzzle]]:
    return TypeAdapter(list[DayPuzzle])


def _one_or_several(value: object) -> object:
    """Checked here, since a union would report each mistake once for each of its forms."""
    if isinstance(value, list):
        return _several().validate_python(value)
    return None if value is None else DayPuzzle.model_validate(value)


def _places(value: object) -> object:
    return as_list(split_at_commas(value))


Day = Annotated[DayPuzzle | list[DayPuzzle] | None, BeforeValidator(_one_or_several)]


class Week(Part):
    monday: Day = None
    tuesday: Day = None
    wednesday: Day = None
    thursday: Day = None
    friday: Day = None
    saturday: Day = None
    sunday: Day = None

    def puzzles(self) -> dict[Keys, DayPuzzle]:
        """Each under its keys in the config."""
        found: dict[Keys, DayPuzzle] = {}
        for day, own in self:
            if isinstance(own, list):
                found |= {("daily", "week", day, at): each for at, each in enumerate(own)}
            elif own:
                found["daily", "week", day] = own
        return found


class DailySettings(Part):
    timezone: Zone = "UTC"
    """Where it is today, like Europe/London."""
    start: Date
    """The first day that may have an issue."""
    first_number: Annotated[int, whole(0, 99_999_999), INTEGER] = 1
    """The first issue's number."""
    skip: Annotated[list[Date], BeforeValidator(as_list)] = Field(default=[])
    """Days off."""
    holidays: Annotated[list[Place], BeforeValidator(_places)] = Field(default=[])
    """No issue on the public holidays of this country or region, like US or GB-ENG."""
    ahead: Annotated[int | None, whole(0, MAX_AHEAD), INTEGER] = None
    """A plain run makes every issue that is missing, up to this many days on."""
    week: Week
    """Each weekday's puzzle, or a list of named ones. A weekday left out has no issue."""
    width: Length = 80 * MM
    """The column's width."""
    height: Length | None = None
    """With this, every file is exactly as wide and as high as the paper's slot."""
    filename: Pattern | None = None
    """Names the files, like sudoku_{date:%Y%m%d}_{name}_{part}. The extension is added."""
    reveal: Annotated[str, *one_of(*REVEALS, what="a time to reveal a solution")] = REVEALS[0]
    """When the site has an issue's solution: at-once, or from the day of the next-issue."""

    def notes(self, source: Source) -> Iterator[Problem]:
        for at, place in enumerate(self.holidays):
            is_narrowed = any(each.startswith(f"{place}-") for each in self.holidays)
            if not is_narrowed and (doubt := doubt_about(place, self.start.year)):
                yield source.problem(("daily", "holidays", at), doubt.cause, doubt.mend)
