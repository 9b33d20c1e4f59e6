"""The settings under `cover`."""

from pathlib import PurePath
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from pipeline.config.colours import Colour
from pipeline.config.part import Part
from pipeline.config.values import (
    FileName,
    Flag,
    Prose,
    bare,
    choices_schema,
    one_of,
    reading,
    split_at_commas,
)
from pipeline.errors import quoted, refuse
from pipeline.puzzles.registry import pick

TEMPLATES = ("tiles", "pattern", "frame", "bold")
SIDES = ("front", "spine", "back")
HIDEABLE = (
    "title",
    "subtitle",
    "author",
    "publisher",
    "volume",
    "count",
    "levels",
    "large-print",
    "logo",
    "puzzles",
    "back-title",
    "blurb",
    "contents",
    "spine",
    "barcode",
)


def _template(text: str) -> str:
    """`cover: front.png` arrives here too."""
    if PurePath(text).suffix[1:].isalpha():
        mend = "For your own art, write it as 'image' under 'cover', like {image: front.png}."
        raise refuse(f"{quoted(text)} is not a cover template.", mend)
    return pick(bare(text), TEMPLATES, "a cover template")


def _sides(value: object) -> object:
    if isinstance(value, bool | str):
        for sides, spellings in ((SIDES, "true yes on all"), ((), "false no off none")):
            if bare(str(value)) in spellings.split():
                return list(sides)
    return split_at_commas(value)


def _list_schema(names: tuple[str, ...]) -> WithJsonSchema:
    many: dict[str, Any] = {"type": "array", "items": {"enum": list(names)}}
    return WithJsonSchema({"anyOf": [many, {"type": ["string", "boolean"]}]})


class CoverSettings(Part):
    short_for = "template"
    template: Annotated[str | None, reading(_template), choices_schema(*TEMPLATES)] = None
    """tiles, pattern, frame or bold. By default the theme's."""
    colour: Colour | None = None
    """A name such as teal, a code such as #1f6fb2, or four CMYK percentages."""
    blurb: Prose = ""
    """The text on the back. Each line is a paragraph."""
    markdown: Flag | None = None
    """Read the blurb as Markdown. By default, with a theme or a template."""
    image: FileName | None = None
    """A picture to use as the whole front cover."""
    back_image: FileName | None = None
    """A picture to use as the whole back cover."""
    wrap_image: FileName | None = None
    """One picture for the back, the spine and the front."""
    text_over: Annotated[
        list[Annotated[str, *one_of(*SIDES, what="a side of the cover")]],
        BeforeValidator(_sides),
        _list_schema(SIDES),
    ] = Field(default=[])
    """Where to print the usual text over your pictures: front, spine, back, or true for all."""
    hide: Annotated[
        list[Annotated[str, *one_of(*HIDEABLE, what="a part of the cover")]],
        BeforeValidator(split_at_commas),
        _list_schema(HIDEABLE),
    ] = Field(default=[])
    """What to leave off the cover, such as [count, levels]."""
    barcode: Flag = True
    """Print the ISBN's barcode, or leave a clear space for one."""
    in_book: Flag = False
    """Make the front the first page of book.pdf, for a download."""
