"""A text's structure, before it has a width."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from pipeline.errors import Problem
from pipeline.figure import Figure
from pipeline.text.typesetter import Run

Runs = tuple[Run, ...]
Artwork = Callable[[float, float], Figure]  # a picture, within a width and a height


class Paragraph(NamedTuple):
    runs: Runs
    line: int


class Heading(NamedTuple):
    text: str
    level: int
    line: int


class WebLink(NamedTuple):
    label: str
    address: str


class Links(NamedTuple):
    """Those of the block before, to be printed as QR codes."""

    links: tuple[WebLink, ...]
    line: int


class Illustration(NamedTuple):
    source: str
    description: str  # stands in for the picture where there can be none
    caption: str
    line: int


class Divider(NamedTuple):
    line: int


class PageBreak(NamedTuple):
    line: int


class Table(NamedTuple):
    rows: tuple[tuple[Runs, ...], ...]  # the first is the head
    line: int


class Quotation(NamedTuple):
    blocks: tuple["Block", ...]
    line: int


class ItemList(NamedTuple):
    items: tuple[tuple["Block", ...], ...]
    start: int | None  # None for bullets
    line: int


Block = (
    Paragraph | Heading | Links | Illustration | Divider | PageBreak | Table | Quotation | ItemList
)


class Prose(NamedTuple):
    blocks: tuple[Block, ...]
    file: str = ""
    notes: tuple[Problem, ...] = ()  # on what is shown as plain text
    pictures: Mapping[str, Artwork] = {}  # by source

    @property
    def illustrations(self) -> list[Illustration]:
        return [block for block in walk(self.blocks) if isinstance(block, Illustration)]

    def headed(self) -> tuple[str, "Prose"]:
        """The first heading, and the rest. One that follows some text also stays in its place."""
        for index, block in enumerate(self.blocks):
            if isinstance(block, Heading):
                before, after = self.blocks[:index], self.blocks[index + 1 :]
                leads = all(isinstance(each, Illustration | Divider | PageBreak) for each in before)
                return block.text, self._replace(blocks=before + after) if leads else self
        return "", self


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Quotation):
            yield from walk(block.blocks)
        elif isinstance(block, ItemList):
            for item in block.items:
                yield from walk(item)


def plain_text(runs: Iterable[Run]) -> str:
    return " ".join("".join(run.text for run in runs).split())
