"""The settings of a class pack."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from pipeline.config.part import Part
from pipeline.config.values import (
    INTEGER,
    Line,
    choices_schema,
    listed,
    one_of,
    whole,
)

MAX_PUPILS = 2_000


class ClassSettings(Part):
    short_for = "count"
    count: Annotated[int | None, whole(1, MAX_PUPILS), INTEGER] = None
    """How many sheets. With names too, the extra sheets are unnamed."""
    names: Annotated[list[Line], BeforeValidator(listed)] = Field(default_factory=list)
    """A list of names, or the name of a text or CSV file that has them."""
    puzzles: Annotated[
        str,
        one_of("same", "different", what="a way to share puzzles"),
        choices_schema("same", "different"),
    ] = "different"
    """same for everyone, or different ones of matched difficulty."""
