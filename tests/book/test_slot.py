import datetime as dt
from functools import cache
from itertools import combinations

import pytest

import pipeline
from pipeline.book.column import PARTS, Column, Issue, heading_of, solution_heading
from pipeline.book.misfit import Misfit
from pipeline.book.slot import check_slots, lay_out_slot
from pipeline.book.style import Style
from pipeline.figure import MM, Box, Group, Text, placed
from pipeline.locales import words_in
from pipeline.puzzles.making import puzzle_from_id
from pipeline.puzzles.registry import FAMILIES, family_of
from pipeline.text.fonts import Fonts

STYLE = Style()
LONG_TITLE = "The Sunday Argus Extraordinarily Fiendish Prize Puzzle Challenge"
SHAPES = [(200, 300), (280, 280), (420, 200)]


@cache
def issue(family="sudoku"):
    puzzle = puzzle_from_id("9-2-abcdefg") if family == "sudoku" else made(family)
    return Issue(123, dt.date(2027, 9, 22), puzzle)


def made(family):
    return next(iter(pipeline.generate(puzzle=family, seed="slot", jobs=1)))


def figures(width, height, own=None, title="Daily", rules=None):
    own = own or issue()
    return lay_out_slot(Column(width * MM, title, rules, height * MM), own, own, STYLE)


def boxes(figure, own):
    """Of the grids, and of the texts outside them."""
    grids, drawing = [], family_of(own.puzzle.board).drawing

    def texts(items, x, y):
        for item in items:
            if isinstance(item, Group) and item.label:
                kind, *_, width = item.label
                aspect = drawing.aspect(own.puzzle.board, kind == "solution")
                grids.append(Box(x, y, width, width * aspect))
            elif isinstance(item, Group):
                yield from texts(item.items, x + item.x, y + item.y)
            elif isinstance(item, Text):
                width = STYLE.text.width(item.text, item.size, item.role)
                left = x + item.x - width * {"start": 0, "middle": 0.5, "end": 1}[item.anchor]
                yield Box(left, y + item.y - 0.7 * item.size, width, 0.9 * item.size)

    return [*texts(figure.items, 0, 0)], grids


def assert_tidy(parts, own, width, height):
    assert tuple(parts) == PARTS
    for figure in parts.values():
        assert figure[:2] == (width * MM, height * MM)
        texts, grids = boxes(figure, own)
        for box in (*texts, *grids):
            assert min(box.x, box.y, figure.width - box.right, figure.height - box.bottom) > 1
        for one, other in combinations((*texts, *grids), 2):
            across = min(one.right, other.right) - max(one.x, other.x)
            assert min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) <= 0


@pytest.mark.parametrize(("turn", "family"), [*enumerate(FAMILIES)])
def test_every_family_fills_a_slot_and_nothing_overlaps(turn, family):
    size = SHAPES[turn % len(SHAPES)]
    assert_tidy(figures(*size, issue(family), LONG_TITLE, rules=True), issue(family), *size)


@pytest.mark.parametrize(
    ("size", "alone", "together", "is_beside"),
    [
        ((92, 120), 90, 77, False),
        ((60, 160), 58, 58, False),
        ((100, 100), 85, 63, True),
        ((140, 80), 78, 78, True),
        ((220, 60), 58, 58, True),
    ],
)
def test_the_grid_takes_what_the_slot_allows(size, alone, together, is_beside):
    parts = figures(*size)
    assert_tidy(parts, issue(), *size)
    (own,), (grid, answer) = (boxes(parts[part], issue())[1] for part in ("puzzle", "combined"))
    assert own.width >= alone * MM
    assert grid.width >= together * MM
    assert 30 * MM < answer.width < 0.63 * grid.width
    assert (answer.x > grid.right) == is_beside


def test_the_check_and_the_layout_refuse_the_same_sizes():
    def fits(action):
        try:
            action()
        except Misfit:
            return False
        return True

    outcomes = set()
    for size in [(0, 0), (30, 200), (50, 85), (50, 110), (70, 70), (85, 50), (100, 55), (200, 30)]:
        column = Column(size[0] * MM, "Daily", None, size[1] * MM)
        checked = fits(lambda: check_slots(column, [(issue(), issue())], STYLE))  # noqa: B023
        assert checked == fits(lambda: figures(*size)), size  # noqa: B023
        outcomes.add(checked)
    assert outcomes == {True, False}


def test_a_title_that_cannot_break_at_a_space_loses_no_letter():
    items = (item for item, _ in placed(figures(60, 160, title="W" * 70)["puzzle"].items))
    assert sum(item.text.count("W") for item in items if isinstance(item, Text)) == 70 + len("W")


def test_a_puzzle_prints_whatever_its_solution_calls_it():
    column, german = Column(0, "Daily"), Style(words_in("de"), Fonts(language="de"))
    quick, easy = issue()._replace(name="quick-one"), issue()._replace(name="easy")
    assert heading_of(column, quick, STYLE) == "Daily · Quick one"
    assert solution_heading(quick, STYLE) == ("Solution to No. 123", "Quick one")
    assert heading_of(column, easy, german) == "Daily"
    assert solution_heading(easy, german)[1] == german.words("level.easy")
