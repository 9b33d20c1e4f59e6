"""Paints a run of pages. Runs need nothing of each other, so workers can share a book."""

import re
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pipeline.figure import Box, Group, Page
from pipeline.render.pdf.embedding import Subset
from pipeline.render.pdf.painter import External, Painter
from pipeline.render.press import Press, on_media
from pipeline.render.separation import separated
from pipeline.text.fonts import Fonts

NAME = re.compile(rb"/[FX][0-9]+")  # text is in hexadecimal, so nothing else looks like one
COMPRESSION = 3  # a higher level takes twice as long, to save a seventh


class PaintedPage(NamedTuple):
    boxes: str
    content: bytes
    names: tuple[str, ...]  # of the fonts and externals that it uses
    links: list[tuple[str, int | str]]  # each area, and its target
    bookmark: str


class PaintedRun(NamedTuple):
    pages: list[PaintedPage]
    fonts: dict[str, Subset]
    externals: dict[str, External]
    is_compressed: bool


def paint_run(
    pages: Iterable[Page],
    fonts: Fonts,
    press: Press | None = None,
    first: int = 1,
    *,
    is_draft: bool = False,
) -> PaintedRun:
    """`first` is the first page's number. A draft is not compressed, and marks labelled groups."""
    painter, painted = Painter(fonts, marks_labels=is_draft), []
    for page_number, page in enumerate(pages, first):
        width, height, items = on_media(page.figure, press, page_number)
        boxes = f"/MediaBox{_rectangle(0, 0, width, height)}"
        if press:
            items, page = separated(items, press.max_ink), Page(page.figure)
            boxes += _press_boxes(width, height, press, page_number)
        content = painter.operators([Group(0, -height, items)])
        painted.append(
            PaintedPage(
                boxes,
                content if is_draft else zlib.compress(content, COMPRESSION),
                names_in(content),
                [(_area(box, height), target) for box, target in page.links],
                page.bookmark,
            )
        )
    return PaintedRun(painted, painter.embedding.subsets, painter.externals, not is_draft)


def names_in(content: bytes) -> tuple[str, ...]:
    return tuple(sorted(map(bytes.decode, set(NAME.findall(content)))))


def _press_boxes(width: float, height: float, press: Press, page_number: int) -> str:
    slug, (left, right) = press.slug, press.bleeds(page_number)
    y = slug + press.bleed
    trim = _rectangle(slug + left, y, width - slug - right, height - y)
    return f"/TrimBox{trim}/BleedBox{_rectangle(slug, slug, width - slug, height - slug)}"


@lru_cache(1024)
def _area(box: Box, height: float) -> str:
    return _rectangle(box.x, height - box.bottom, box.right, height - box.y)


@lru_cache(64)
def _rectangle(*edges: float) -> str:
    return f"[{' '.join(f'{edge:.4f}'.rstrip('0').rstrip('.') for edge in edges)}]"
