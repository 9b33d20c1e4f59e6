"""Draws a book's pages, any one of them alone."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from pipeline.book.captions import Captions
from pipeline.book.labels import labelled_grid
from pipeline.book.model import Book, DrawnPage, Placement, Places, Pointer
from pipeline.book.pages import Slot, UnnumberedPage
from pipeline.book.pagination import Excerpt, Pagination
from pipeline.book.parts.contents import page_column
from pipeline.book.parts.puzzles import book_captions
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Group, Item, Link, Page
from pipeline.puzzles.registry import family_of

KEPT_PAGES = 300  # so that several looks through an ordinary book draw it once

# Placements outlive their pages, and a long book has the same few on every page.
_box = lru_cache(256)(Box)


class PagesOnDemand(Sequence[Page]):
    """Draws a page when it is asked for. A long book's would not fit in memory together."""

    def __init__(self, pagination: Pagination) -> None:
        self.numbers = range(1, len(pagination.pages) + 1)
        self.draw = lru_cache(KEPT_PAGES)(partial(draw_page, pagination))

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[number - 1] for number in self.numbers[index]]
        return self.draw(self.numbers[index]).page


def draw_book(pagination: Pagination) -> Book:
    frame, whole = pagination.frame, pagination.excerpt(1, len(pagination.pages))
    return Book.of(frame.trim, frame.margins, draw_excerpt(whole))


def draw_page(pagination: Pagination, number: int) -> DrawnPage:
    return draw_excerpt(pagination.excerpt(number, 1))[0]


def draw_excerpt(excerpt: Excerpt) -> list[DrawnPage]:
    return [_draw(excerpt, *each) for each in enumerate(excerpt.pages, excerpt.first)]


def _draw(excerpt: Excerpt, number: int, content: UnnumberedPage) -> DrawnPage:
    frame = excerpt.frame.for_grids if content.slots else excerpt.frame
    style, solved = frame.style, content.solved
    body = frame.live(number) if content.bare else frame.body(number)
    body = Box(0, 0, *frame.trim) if content.on_trim else body
    items = [*frame.head(content, number)]
    if content.items:
        items += content.items if content.on_trim else [Group(body.x, body.y, content.items)]
    links = [Link(box.moved(body.x, body.y), target) for box, target in content.links]
    placements, pointers = [], []
    for slot in content.slots:
        other = excerpt.other_page[solved, slot.listing.number]
        captions = book_captions(slot.listing, frame, other, solved=solved)
        item, placement, own_links = place_card(
            slot, body, number, captions, style, solved=solved, leads_to=other
        )
        items.append(item)
        links += own_links
        placements.append(placement)
    for title, target, box in content.pointers:
        row, column = box.moved(body.x, body.y), page_column(style)
        links.append(Link(row, target))
        pointers.append(
            Pointer(title, target, number, row._replace(x=row.right - column, width=column))
        )
    foot, folio = ([], None) if content.bare else frame.foot(content, number)
    figure = Figure(*frame.trim, (*items, *foot))
    page = Page(figure, tuple(links), content.heading if content.opens else "")
    places = Places(solutions=placements) if solved else Places(placements)
    return DrawnPage(page, places._replace(pointers=tuple(pointers), folio=folio))


def place_card(
    slot: Slot,
    body: Box,
    page: int,
    captions: Captions,
    style: Style,
    *,
    solved: bool,
    leads_to: int = 0,
) -> tuple[Item, Placement, list[Link]]:
    puzzle, plan = slot.listing.puzzle, slot.plan
    board = puzzle.board
    options = style.drawing_with(slot.listing.symbols)
    grid = labelled_grid(puzzle, plan.width, options, solved=solved)
    card = plan.draw(grid, captions, style)
    x, y = body.x + slot.at[0], body.y + slot.at[1]
    height = plan.width * family_of(board).drawing.grid_aspect(board)
    box = _box(x + card.grid_at[0], y + card.grid_at[1], plan.width, height)
    code = card.code and _box(*card.code.moved(x, y))
    links = [Link(code, captions.address)] if code else []
    if card.reference:
        links.append(Link(card.reference.moved(x, y), leads_to))
    return (
        card.figure.at(x, y),
        Placement(page, box, _box(x, y, *card.figure[:2]), code),
        links,
    )
