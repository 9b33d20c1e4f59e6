"""The settings that choose puzzles, and those of a section."""

from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, WithJsonSchema, create_model

from pipeline.config.list_settings import Lists
from pipeline.config.page_entries import Entries
from pipeline.config.part import Part
from pipeline.config.picture_choice import Symbols
from pipeline.config.values import (
    INTEGER,
    SCALAR,
    Date,
    FileName,
    Flag,
    Line,
    Minutes,
    Word,
    as_list,
    bare,
    choices_schema,
    joined_by,
    one_of,
    reading,
    validating,
    whole,
)
from pipeline.errors import refuse
from pipeline.puzzles.family import Option
from pipeline.puzzles.family.supplier import Form
from pipeline.puzzles.registry import FAMILIES, KINDS, LADDERS, OPTIONS, VARIANTS, pick
from pipeline.puzzles.symmetry import SYMMETRIES

MAX_PUZZLES = 50_000
AUTO = "auto"
PER_PAGE = (1, 2, 4, 6)
SOLUTIONS_PER_PAGE = (*PER_PAGE, 9, 12, 16, 20)
ORDERS = ("rising", "shuffled", "given")
LEVEL_NAMES = tuple(dict.fromkeys(name for kind in KINDS.values() for name in kind.levels.values()))


def _per_page(allowed: tuple[int, ...]) -> Any:
    """In a section, auto overrules a number at the top. It is read as 0."""
    counts = {str(count): count for count in allowed} | {AUTO: 0}
    return reading(
        lambda text: counts[pick(text.removesuffix(".0"), [*counts], "a number for a page")]
    )


def _levels(value: object) -> str | tuple[str, ...]:
    names = as_list(value)
    if not names or any(isinstance(each, list | dict | None) for each in names):
        mend = "Write it like easy, or for a term like [easy, normal]."
        raise refuse("This must be a level, or a list of levels.", mend)
    words = tuple(bare(str(each).strip()) for each in names)
    return words if isinstance(value, list) else words[0]


Levels = Annotated[
    str | tuple[str, ...],
    validating(_levels),
    WithJsonSchema({"anyOf": [{"enum": list(LEVEL_NAMES)}, SCALAR, {"type": "array"}]}),
]


class Layout(Part):
    short_for = "per_page"
    per_page: Annotated[int | None, _per_page(PER_PAGE), choices_schema(*PER_PAGE)] = None
    """Puzzles on a page. By default as many, up to 4, as leave room to write."""
    solutions_per_page: Annotated[
        int | None, _per_page(SOLUTIONS_PER_PAGE), choices_schema(*SOLUTIONS_PER_PAGE)
    ] = None
    """Solutions on a page. By default as many, up to 6, as fit."""


def _option_field(option: Option) -> Any:
    values = option.values
    if isinstance(values, range):
        hint: Any = Annotated[int | None, whole(values[0], values[-1]), INTEGER]
    elif option.form:
        hint = (Line if option.form is Form.TEXT else Lists) | None
    else:
        hint = Annotated[str | None, *one_of(*values, what=f"a value of '{option.name}'")]
    return hint, Field(None, description=option.help)


if TYPE_CHECKING:
    FamilyOptions = Part
else:
    FamilyOptions = create_model(
        "FamilyOptions",
        __base__=Part,
        **{name: _option_field(option) for name, option in OPTIONS.items()},
    )


class Choice(FamilyOptions):
    """Which puzzles."""

    puzzle: Annotated[Word, choices_schema(*FAMILIES)] | None = None
    """The family of puzzles. By default sudoku."""
    size: Word | None = None
    """The board's size, such as 9. Each family has its own."""
    variant: Annotated[Word, choices_schema(*VARIANTS)] | None = None
    """By default classic."""
    level: Levels | None = None
    """A level's name or number. By default normal. In a term, a list rises over the weeks."""
    symmetry: Annotated[Word, choices_schema(*SYMMETRIES)] | None = None
    """The pattern of the givens. By default a half turn."""
    requires: Word | None = None
    """A technique that the level adds, which every puzzle must need."""
    minutes: Annotated[Minutes, joined_by("-")] | None = None
    """A range of estimated solving times, like 5-8. For 9x9 sudoku."""
    symbols: Symbols | None = None
    """digits, letters, shapes (4x4 and 6x6), a set of pictures, or a list of emoji and files."""


class Dailies(Part):
    config: FileName
    """The daily feed's config."""
    first: Date = Field(alias="from")
    """The first date."""
    through: Date
    """The last date."""
    name: Word = ""
    """Collect only the puzzles of this name. By default all of each day's."""
    keep_numbers: Flag = False
    """Print each puzzle under its issue's number."""


class Batch(Choice):
    """What a section shares with the top of the file."""

    count: Annotated[int | None, whole(1, MAX_PUZZLES), INTEGER] = None
    """How many puzzles."""
    source: FileName | None = Field(None, alias="from")
    """A file of your own puzzles, to prove, grade and print."""
    ladder: Annotated[str | None, *one_of(*LADDERS, what="a ladder")] = None
    """How your own puzzles are graded: patterns (the default), or chains for two more levels."""
    order: Annotated[str | None, *one_of(*ORDERS, what="an order")] = None
    """rising (by solving time; the default), shuffled or given."""
    layout: Layout = Field(default_factory=Layout.unset)
    """Puzzles on a page: 1, 2, 4 or 6."""
    lesson: Flag | None = None
    """Open the section with a page on the technique that it requires."""
    intro: Entries
    """What comes before the section's puzzles: Markdown, pictures, PDFs or built-in parts."""


class SectionSettings(Batch):
    title: Line = ""
    """The section's heading."""
    dailies: Dailies | None = None
    """Collect the issues of a daily feed."""
