from functools import cache
from itertools import groupby

import pytest

import pipeline
from pipeline.book.model import Listing
from pipeline.products.paging import paginate_book
from pipeline.products.selection import Selection
from pipeline.products.styling import style_for

KINDS = {
    "s": {"size": 9},
    "B": {"size": 16},
    "W": {"puzzle": "word-search"},
    "S": {"puzzle": "samurai"},
}


@cache
def one(letter):
    return next(iter(pipeline.generate(level="easy", count=1, seed="a", jobs=1, **KINDS[letter])))


def paged(letters, **settings):
    """The puzzles of one section, with a space between pages; and those pages."""
    config = pipeline.load_config({"count": 1} | settings)
    listings = [Listing(one(each), number) for number, each in enumerate(letters, 1)]
    book = paginate_book(config, Selection([listings]), style_for(config), None)
    pages = groupby(listings, lambda each: book.page_of[False, each.number])
    text = " ".join("".join(letters[each.number - 1] for each in own) for _, own in pages)
    return text, [page for page in book.pages if page.slots and not page.solved]


@pytest.mark.parametrize("wanted", ["ssss ss W ssss", "W sss S s W W"])
def test_a_puzzle_that_needs_a_page_leaves_the_others_to_share_theirs(wanted):
    text, pages = paged(wanted.replace(" ", ""))
    assert text == wanted
    assert len({page.heading for page in pages}) == 1
    assert [page.opens for page in pages] == [True] + [False] * (len(pages) - 1)
    assert str(len(wanted.replace(" ", ""))) in pages[0].detail


def test_a_layout_that_was_set_or_may_be_in_print_serves_the_whole_section():
    assert paged("ssW", layout=1)[0] == "s s W"
    assert paged("ssB", page="A5")[0] == "s s B"
