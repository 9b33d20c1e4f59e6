import pytest

from pipeline.book.classroom.key import Key
from pipeline.book.labels import KEY
from pipeline.figure import Group, placed
from tests.book.classroom.packs import LONG, MIXED, are_apart, handouts, packed, texts, words

CLASS = [f"Pupil {number}" for number in range(1, 13)]


def key_of(dealt, **settings):
    return Key(*packed(dealt, **settings)).draw()


@pytest.mark.parametrize("kinds", [("9",), ("4", "6"), MIXED, ("9",) * 6])
def test_each_pupil_has_a_row_beside_or_under_their_name(kinds):
    book, rows = key_of(handouts(CLASS, kinds), week=3)
    spots = [
        (n, at)
        for n, page in enumerate(book.pages, 1)
        for item, at in texts(page)
        if item.text in CLASS
    ]
    assert len(spots) == len(rows) == 12 and len(book.pages) <= 3
    for (page, (x, y)), row in zip(spots, rows, strict=True):
        assert len(row) == len(kinds) and {(each.page, each.box.y) for each in row} == {
            (page, row[0].box.y)
        }
        assert x < row[0].box.x and abs(y - row[0].box.y) < 25
    order = [(row[0].page, row[0].box.x, row[0].box.y) for row in rows]
    assert order == sorted(order)
    for number, page in enumerate(book.drawn, 1):
        assert are_apart([each.card for each in page.places.solutions])
        assert "Friday · Week 3" in words(page.page) and texts(page.page)[-1][0].text == str(number)


def test_it_shows_groups_and_levels_and_bolds_the_answers():
    (page,) = key_of(handouts(["Ann"], group="red")).book.pages
    assert "Ann red 1 Easy" in words(page)
    groups = (item for item, _ in placed(page.figure.items) if isinstance(item, Group))
    assert [group.label[0] for group in groups if group.label] == [KEY, KEY]


def test_a_long_name_is_whole_and_shrinks_no_answer():
    usual, long = (key_of(handouts([name, *CLASS], MIXED)).book for name in ("Al", LONG))
    assert len(long.pages) == len(usual.pages)
    assert [each.box.width for each in long.solutions] == [
        each.box.width for each in usual.solutions
    ]
    assert LONG.replace(" ", "") in words(long.pages[0]).replace(" ", "")


def test_the_same_puzzles_are_answered_once_for_each_group():
    (red,), (blue,) = handouts(["Ann"], group="red"), handouts(["Bo"], ("6", "6"), group="blue")
    dealt = [red, blue, red._replace(pupil="Cy")]
    book, rows = key_of(dealt, **{"class": {"count": 3, "puzzles": "same"}})
    assert len(book.solutions) == 4 and rows[0] == rows[2] != rows[1]
    assert "Ann · Cy blue" in words(book.pages[0])


@pytest.mark.parametrize(("wanted", "pages"), [(1, 6), (2, 3), (4, 2)])
def test_a_layout_limits_the_answers_on_a_page(wanted, pages):
    book, rows = key_of(handouts(CLASS[:3]), layout={"solutions_per_page": wanted})
    assert len(book.pages) == pages
    for name, row in zip(CLASS, rows, strict=False):
        assert all(name in words(book.pages[each.page - 1]) for each in row)
