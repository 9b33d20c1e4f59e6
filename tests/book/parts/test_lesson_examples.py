"""On boards of cages, sums and signs, a lesson's step follows from its diagram and its caption."""

import re
from math import prod

import pytest

import pipeline
from pipeline.book.model import Listing
from pipeline.book.parts.lesson_examples import Lesson, example
from pipeline.book.style import Style
from pipeline.figure import Box
from pipeline.puzzles.registry import family_of

MAKES = {
    "+": sum,
    "=": sum,
    "*": prod,
    "-": lambda values: max(values) - min(values),
    "/": lambda values: max(values) / min(values),
}


def stated(caption, columns):
    """What the caption says that earlier steps have ruled out."""
    earlier = re.search(r"ruled out (\d.*?)\. ", caption)
    return {
        ((int(row) - 1) * columns + int(column) - 1, int(digit))
        for clause in (earlier[1].split("; ") if earlier else ())
        for digit in re.findall(r"\d", clause.split(" from ")[0])
        for row, column in re.findall(r"R(\d+)C(\d+)", clause)
    }


def could_make(cage, held):
    if all(held):
        return MAKES[cage["op"]](held) == cage["total"]
    if not (cage["op"] == "+" and cage["distinct"]):
        return True
    free, count = [value for value in range(1, 10) if value not in held], held.count(0)
    return sum(free[:count]) <= cage["total"] - sum(held) <= sum(free[-count:])


def can_hold(board, cells, gone, mark):
    """Can these cells be filled with this mark, by the rules that bear on them alone?"""
    table, values = family_of(board).play.constraints(board), list(board.cells)
    groups = [*table["units"], *(cage["cells"] for cage in table["cages"] if cage["distinct"])]
    top = 9 if board.family == "kakuro" else board.size

    def fits(cell):
        own = [[values[at] for at in group if values[at]] for group in groups if cell in group]
        cages = (
            (c, [values[at] for at in c["cells"]]) for c in table["cages"] if cell in c["cells"]
        )
        return (
            all(len(set(each)) == len(each) for each in own)
            and all(could_make(cage, held) for cage, held in cages)
            and all(values[a] < values[b] for a, b in table["less"] if values[a] and values[b])
        )

    def fill(rest):
        for value in range(1, top + 1) if rest else ():
            values[rest[0]] = value
            is_open = (rest[0], value) not in gone and (rest[0] != mark[0] or value == mark[1])
            if is_open and fits(rest[0]) and fill(rest[1:]):
                return True
        if rest:
            values[rest[0]] = 0
        return not rest

    empty = sorted(cell for cell in cells - {mark[0]} if not values[cell])
    return fill([mark[0], *sorted(empty, key=lambda cell: -sum(at == cell for at, _ in gone))])


@pytest.mark.parametrize(
    ("family", "size"), [("kakuro", 7), ("futoshiki", 5), ("calcudoku", 5), ("killer", 6)]
)
def test_a_step_rests_on_nothing_that_the_page_leaves_out(family, size):
    (puzzle,) = pipeline.generate(count=1, seed="lessons", puzzle=family, size=size, level="hard")
    owed = 0
    for technique in puzzle.grade.techniques:
        rule, caption, _ = example(
            Lesson(technique, Listing(puzzle, 0)), Box(0, 0, 900, 900), Style()
        )
        board, marks = rule.board, rule.marks
        gone = stated(caption, board.columns)
        wrong = [(at, value) for at in marks.ringed for value in range(1, 10)]
        wrong = [*marks.struck, *(mark for mark in wrong if mark[1] != puzzle.solution[mark[0]])]
        cells = {*marks.framed} if technique.startswith("naked") else {*marks.area, *marks.framed}
        assert wrong and not any(can_hold(board, cells, gone, mark) for mark in wrong), caption
        assert all(puzzle.solution[cell] != value for cell, value in gone)
        owed += len(gone)
    assert owed
