"""Strips of a column of text, and how they are shared among pages."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pipeline.book.misfit import misfit
from pipeline.figure import Figure, Item, Link

LEAST_SHRUNK = 0.6  # of a picture's height, to stay on its page


class Strip(NamedTuple):
    """A line, a heading, a picture or anything else that is never split."""

    figure: Figure
    gap: float = 0  # above it, except at the top of a page
    gap_after: float = 0  # the least, if it ends a block
    keep: bool = False  # on the same page as the next
    is_heading: bool = False
    ends_page: bool = False
    links: tuple[Link, ...] = ()
    joint: tuple[Item, ...] = ()  # drawn only if the next is on the same page
    shrunk: Callable[[float], Figure] | None = None  # a picture, within a height

    def indented(self, by: float, width: float, *marks: Item) -> "Strip":
        return self._replace(
            figure=Figure(width, self.figure.height, (*marks, self.figure.at(by, 0))),
            links=tuple(Link(box.moved(by, 0), target) for box, target in self.links),
            shrunk=None,
            joint=(Figure(0, 0, self.joint).at(by, 0),) if self.joint else (),
        )


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.figure.height + strip.gap * bool(at) for at, strip in enumerate(strips))


def joined(strips: Sequence[Strip], width: float) -> Strip:
    items: list[Item] = []
    links: list[Link] = []
    top = 0.0
    for index, strip in enumerate(strips):
        top += strip.gap if index else 0
        joint = strip.joint if index + 1 < len(strips) else ()
        items.append(strip.figure._replace(items=(*joint, *strip.figure.items)).at(0, top))
        links += [Link(box.moved(0, top), target) for box, target in strip.links]
        top += strip.figure.height
    return Strip(Figure(width, top, tuple(items)), links=tuple(links))


def paged(strips: Sequence[Strip], height: float) -> list[list[Strip]]:
    """A page break at the start, at the end or after another makes no empty page."""
    pages: list[list[Strip]] = [[]]
    for group in _groups(strips, height):
        last, excess = group[-1], height_of([*pages[-1], *group]) - height
        if last.shrunk and 0 < excess < last.figure.height * (1 - LEAST_SHRUNK):
            group[-1] = last._replace(figure=last.shrunk(last.figure.height - excess - 0.01))
        if pages[-1] and (group[0].ends_page or height_of([*pages[-1], *group]) > height):
            pages.append([])
        pages[-1] += [] if group[0].ends_page else group
    return [page for page in pages if page] or [[]]


def _groups(strips: Sequence[Strip], height: float) -> Iterator[list[Strip]]:
    """What stays together, as far as a page can hold it."""
    group: list[Strip] = []
    for strip in strips:
        if strip.figure.height > height:
            raise misfit("The page is too small for this text.")
        if group and (strip.ends_page or height_of([*group, strip]) > height):
            carried = int(group[-1].is_heading and len(group) > 1 and not strip.ends_page)
            carried *= height_of([group[-1], strip]) <= height
            yield group[: len(group) - carried]
            group = group[len(group) - carried :]
        group.append(strip)
        if strip.ends_page or not strip.keep:
            yield group
            group = []
    if group:
        yield group
