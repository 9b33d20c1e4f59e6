"""Books made from parts alone, with no config."""

from dataclasses import dataclass

import pipeline
from pipeline.book.drawing import draw_book, draw_page
from pipeline.book.frame import Furniture, PageSetup
from pipeline.book.margins import MarginRequest
from pipeline.book.model import Chapter, Listing
from pipeline.book.pages import flowed
from pipeline.book.pagination import paginate
from pipeline.book.parts.contents import Contents
from pipeline.book.parts.puzzles import Puzzles, Solutions
from pipeline.book.style import Style

SETUP = PageSetup((420, 595), MarginRequest(34), None, Furniture("A book", True, True, True))


@dataclass
class Letter:
    def pages(self, frame):
        body = frame.body()
        return flowed(
            [frame.style.text.paragraph("Dear reader", body.width)], body.height, 0, "Hello"
        )


def parts():
    puzzles = pipeline.generate(4, 1, 3, seed="a")
    chapter = Chapter([Listing(each, n) for n, each in enumerate(puzzles, 1)], "Small", 2)
    return [Solutions([chapter], 888), Letter(), Puzzles(chapter, 888), Contents()]


def test_parts_go_in_the_order_given_and_the_contents_follow_them():
    pagination = paginate(parts(), SETUP, Style())
    headings = [page.heading for page in pagination.pages]
    assert headings == ["Solutions", "Hello", "Small", "Small", "Contents"]
    pointers = draw_page(pagination, 5).places.pointers
    assert [each[:2] for each in pointers] == [("Solutions", 1), ("Hello", 2), ("Small", 3)]


def test_a_page_drawn_alone_is_the_page_in_the_book():
    alone = draw_page(paginate(parts(), SETUP, Style()), 4)
    assert alone == draw_book(paginate(parts(), SETUP, Style())).drawn[3]
    assert [placement.page for placement in alone.places.puzzles] == [4]


def test_puzzles_need_no_solutions_to_point_at():
    (page, _) = draw_book(paginate(parts()[2:3], SETUP, Style())).pages
    assert page.links == ()
