"""The settings of a daily feed."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from pipeline.config.part import Part
from pipeline.config.section_settings import Choice
from pipeline.config.values import (
    INTEGER,
    Date,
    Length,
    Zone,
    choices_schema,
    listed,
    one_of,
    whole,
)
from pipeline.figure import MM

REVEALS = ("at-once", "next-issue")


class Week(Part):
    monday: Choice | None = None
    tuesday: Choice | None = None
    wednesday: Choice | None = None
    thursday: Choice | None = None
    friday: Choice | None = None
    saturday: Choice | None = None
    sunday: Choice | None = None


class DailySettings(Part):
    timezone: Zone = "UTC"
    """Where it is today, like Europe/London."""
    start: Date
    """The first day that may have an issue."""
    first_number: Annotated[int, whole(0, 99_999_999), INTEGER] = 1
    """The first issue's number."""
    skip: Annotated[list[Date], BeforeValidator(listed)] = Field(default_factory=list)
    """Days off."""
    week: Week
    """Each weekday's puzzle. A weekday left out has no issue."""
    width: Length = 80 * MM
    """The column's width."""
    reveal: Annotated[
        str, one_of(*REVEALS, what="a time to reveal a solution"), choices_schema(*REVEALS)
    ] = REVEALS[0]
    """When the site has an issue's solution: at-once, or from the day of the next-issue."""
