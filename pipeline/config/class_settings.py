"""The settings of a class pack."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from pipeline.config.part import Part
from pipeline.config.section_settings import Choice
from pipeline.config.values import INTEGER, Line, as_list, choices_schema, one_of, whole

MAX_PUPILS = 2_000
MAX_WEEKS = 60
MAX_GROUPS = 20

Names = Annotated[list[Line], BeforeValidator(as_list), Field(default=[])]


class GroupSettings(Choice):
    count: Annotated[int | None, whole(1, 6), INTEGER] = None
    """How many puzzles each of its pupils has."""
    names: Names
    """Its pupils, where the class list has no column for groups."""


class ClassSettings(Part):
    short_for = "count"
    count: Annotated[int | None, whole(1, MAX_PUPILS), INTEGER] = None
    """How many sheets. With names too, the extra sheets are unnamed."""
    names: Names
    """A list of names, or the name of a text or CSV file that has them."""
    puzzles: Annotated[
        str,
        *one_of("same", "different", what="a way to share puzzles"),
    ] = "different"
    """same for everyone, or different ones of matched difficulty."""
    weeks: Annotated[int | None, whole(1, MAX_WEEKS), INTEGER] = None
    """Make a term: a pack for each of so many weeks, with no repeats."""
    groups: dict[str, GroupSettings] = Field(default={})
    """Each group's puzzles. No sheet shows its group."""
    group_column: Line = ""
    """The heading of the class list's column for groups, if it is not Group."""
    large_print: Names
    """The pupils whose sheets are in large print."""
    sheets_per_page: Annotated[int, whole(1, 2), choices_schema(1, 2)] = 1
    """With 2, each page has two half-size sheets and a line to cut along."""

    @property
    def is_by_name(self) -> bool:
        """Other packs are dealt in the order of the list, as they were first released."""
        return bool(self.weeks or self.groups)
