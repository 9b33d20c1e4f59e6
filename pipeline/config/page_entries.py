"""What `front`, `back` and a section's `intro` list: built-in parts, and files."""

import re
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from pipeline.config.comments import TextKind
from pipeline.config.part import Part
from pipeline.config.values import SCALAR, Flag, Line, bare, choices_schema, joined_by, reading
from pipeline.errors import quoted, refuse, suggestion
from pipeline.puzzles.registry import plain

BUILT_IN = (
    "title", "copyright", "contents", "rules", "certificate", "belongs-to", "progress", "notes",
    "blank", "lessons", "hints", "solutions",
)  # fmt: skip
SPELLINGS = {
    "title-page": "title",
    "copyright-page": "copyright",
    "toc": "contents",
    "table-of-contents": "contents",
    "how-to-play": "rules",
    "this-book-belongs-to": "belongs-to",
    "progress-chart": "progress",
    "answers": "solutions",
}
SUFFIXES = {
    "prose": (".md", ".markdown", ".txt"),
    "picture": (".png", ".jpg", ".jpeg", ".svg", ".tif", ".tiff", ".webp"),
    "pdf": (".pdf",),
}
MAX_ENTRIES = 200
LAST_PAGE = 9999


def kind_of(name: str) -> str:
    """A built-in part's own name, or prose, picture or pdf."""
    suffix = PurePosixPath(name).suffix.lower()
    return next((kind for kind, suffixes in SUFFIXES.items() if suffix in suffixes), name)


def _name(text: str) -> str:
    text = text.replace("\\", "/")
    if "://" in text:
        raise refuse("Nothing is fetched from the web.", "Save the file, and give its name.")
    if PurePosixPath(text).suffix and kind_of(text) in SUFFIXES:
        return text
    if (name := SPELLINGS.get(plain(text), plain(text))) in BUILT_IN:
        return name
    if "," in text:
        raise refuse(f"{quoted(text)} is read as one name.", "Put the list in [ ].")
    if PurePosixPath(text).suffix:
        mend = "Save it as a PDF, as Markdown (.md), or as a PNG, JPEG or SVG."
        raise refuse(f"{quoted(text)} is not a kind of file that can go in a book.", mend)
    hint = suggestion(name, BUILT_IN)
    mend = hint if hint.endswith("?") else f"{hint} Put text in a file such as welcome.md."
    raise refuse(f"{quoted(text)} is not a built-in part or a file's name.", mend)


def _page_numbers(text: str) -> tuple[int, ...]:
    numbers: list[int] = []
    for span in bare(text).split(","):
        match = re.fullmatch(r" *([0-9]{1,4})(?: *(?:-|–|to) *([0-9]{1,4}))? *", span)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last or len(numbers) > LAST_PAGE:
            raise refuse(f"{quoted(text)} is not a choice of pages.", "Write 2, 2-5 or [1, 4].")
        numbers += range(first, last + 1)
    return tuple(numbers)


class PageEntry(Part):
    short_for = "file"
    file: Annotated[str, reading(_name), choices_schema(*BUILT_IN), TextKind.FILE]
    """A built-in part, a Markdown file, a picture or a PDF."""
    title: Line = ""
    """A file's heading in the contents. By default, Markdown's first heading."""
    pages: Annotated[
        tuple[int, ...],
        reading(_page_numbers),
        joined_by(","),
        WithJsonSchema({"type": [*SCALAR["type"], "array"]}),
    ] = ()
    """Which pages of a PDF, like 2, 2-5 or [1, 4]. By default all."""
    fit: Flag | None = None
    """Scale a PDF's pages to within the margins. By default, when their size differs a little."""

    @property
    def kind(self) -> str:
        return kind_of(self.file)


def _entries(value: object) -> object:
    if isinstance(value, list):
        return [each for each in value if each is not None]
    return [] if bare(str(value)) in ("none", "false") else [value]


Entries = Annotated[list[PageEntry], BeforeValidator(_entries), Field(default=[])]
