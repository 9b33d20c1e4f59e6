import random
import signal
from math import prod

import pytest

from pipeline.errors import InputError
from pipeline.puzzles.constraints import counter
from pipeline.puzzles.constraints.counter import solutions
from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.model import HOLE, Board
from pipeline.puzzles.units import lines
from tests.puzzles.constraints import random_boards
from tests.puzzles.constraints.oracle import oracle_solutions
from tests.puzzles.constraints.random_boards import constraints_of, record_of, spoilt

LIMIT = 6
RESTLESS = {"FIRST_FAILURES": 0, "IMPLIED_AT": {1: (9, 12)}}  # so that small boards meet both
AS_SHIPPED = {name: getattr(counter, name) for name in RESTLESS}
# Each family's maker of boards, its arguments, and how many to try.
SAMPLES = {
    "killer": (random_boards.killer, [(4,), (6,), (6,), (9, (1, 2, 2, 3))], 16),
    "calcudoku": (random_boards.calcudoku, [(3,), (4,), (5,), (6,)], 24),
    "futoshiki": (random_boards.futoshiki, [(4,), (5,), (6,), (7,)], 20),
    "samurai": (random_boards.samurai, [(21, 0.65)], 6),
    "kakuro": (random_boards.kakuro, [(3, 3, 0), (3, 4, 0), (4, 4, 0.1), (4, 6, 0.25)], 32),
}


def boards_of(family):
    make, shapes, count = SAMPLES[family]
    dice = random.Random(family)
    boards = [make(dice, *shapes[index % len(shapes)]) for index in range(count)]
    boards = [board for board in boards if 0 in board.cells]
    return [board if index % 3 else spoilt(dice, board) for index, board in enumerate(boards)]


@pytest.mark.parametrize("family", SAMPLES)
def test_the_counter_agrees_with_cp_sat(family, monkeypatch):
    counts = set()
    for board in boards_of(family):
        expected = oracle_solutions(record_of(board), LIMIT)
        counts.add(min(len(expected), 2))
        for settings in (AS_SHIPPED, RESTLESS):
            for name, value in settings.items():
                monkeypatch.setattr(counter, name, value)
            found = solutions(constraints_of(board), LIMIT)
            assert len(found) == len(expected), board
            assert len(found) == LIMIT or found == expected, board
    assert counts == {0, 1, 2}


def test_every_latin_square_is_found_once_across_restarts(monkeypatch):
    monkeypatch.setattr(counter, "FIRST_FAILURES", 2)
    assert len(solutions(Constraints(4, 4, (0,) * 16, lines(4)), 1000)) == 576


def test_a_board_gives_the_same_solutions_whatever_came_before():
    first, other = (constraints_of(random_boards.killer(random.Random(n), 9, (4,))) for n in (1, 2))
    found = solutions(first, 3)
    solutions(other, 3)
    assert solutions(first, 3) == found


def test_holes_are_kept():
    run = Constraints(9, 3, (HOLE, 0, 0), cages=(Cage((1, 2), 17),))
    assert solutions(run, 5) == [(HOLE, 8, 9), (HOLE, 9, 8)]


@pytest.mark.parametrize(("factor", "count"), [(1, 1), (2, 0), (17, 0), (10**400, 0)])
def test_a_product_may_be_larger_than_a_machine_word(factor, count):
    grid = [(row + column) % 12 + 1 for row in range(12) for column in range(12)]
    cage = Cage(tuple(range(40)), prod(grid[:40]) * factor, "*", distinct=False)
    board = Constraints(12, 12, (0,) * 12 + tuple(grid[12:]), lines(12), (cage,))
    assert cage.total > 2**64
    assert solutions(board, 2) == [tuple(grid)] * count


def test_large_boards_with_large_cages_need_few_guesses(monkeypatch):
    monkeypatch.setattr(counter, "SPARE_GUESSES", 3000)
    dice = random.Random(1)
    killers = [random_boards.killer(dice, 9, (4, 5, 6, 7)) for _ in range(3)]
    for board in (*killers, random_boards.kakuro(dice, 30), random_boards.kakuro(dice, 14, 22)):
        assert len(solutions(constraints_of(board), 2)) == 2


def side_by_side(tables):
    cells, units, less = [], [], []
    for table in tables:
        units += [tuple(len(cells) + cell for cell in unit) for unit in table.units]
        less += [tuple(len(cells) + cell for cell in pair) for pair in table.less]
        cells += table.cells
    return tables[0]._replace(cells=cells, units=tuple(units), less=tuple(less))


def test_backing_out_of_unrelated_guesses_loses_no_solution():
    dice = random.Random(1)
    boards = [random_boards.futoshiki(dice, 6, 0.5, 0.05) for _ in range(60)]
    counted = [(len(solutions(table, 9)), table) for table in map(constraints_of, boards)]
    few = [each for each in counted if each[0] < 9]
    for _ in range(10):
        counts, tables = zip(*dice.sample(few, 3), strict=True)
        assert len(solutions(side_by_side(tables), 1000)) == prod(counts)


def test_runs_across_and_down_with_different_sums_end_the_search(monkeypatch):
    monkeypatch.setattr(counter, "SPARE_GUESSES", 1000)
    runs = [Cage(line, 35 + (index == 0)) for index, line in enumerate(lines(7))]
    assert solutions(Constraints(9, 7, (0,) * 49, cages=tuple(runs)), 2) == []


def hopeless():
    """Twelve cells that all differ, with eleven values, and no rule that sees more than two."""
    pairs = [(one, other) for one in range(12) for other in range(one)]
    return Constraints(11, 12, (0,) * 12, tuple(pairs))


def test_a_hopeless_search_is_refused(monkeypatch):
    monkeypatch.setattr(counter, "SPARE_GUESSES", 976)
    with pytest.raises(InputError, match="undecided after 1,000 guesses"):
        solutions(hopeless(), 2)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="there is no interval timer")
def test_a_search_can_be_interrupted_and_leaves_nothing_behind():
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            solutions(hopeless(), 2)
    finally:
        signal.signal(signal.SIGVTALRM, before)
    assert solutions(Constraints(2, 2, (1, 0), ((0, 1),)), 2) == [(1, 2)]


@pytest.mark.parametrize(
    "constraints",
    [
        constraints_of(Board("futoshiki", 17, 17, (0,) * 289)),
        Constraints(9, 65, (0,) * 65 * 65),
        Constraints(4, 2, (5, 0)),
        Constraints(4, 2, (0, 0), less=((0, 2),)),
        Constraints(4, 2, (0, HOLE), cages=(Cage((0, 1), 3),)),
        Constraints(4, 3, (0, 0, 0), cages=(Cage((0, 1, 2), 1, "-"),)),
    ],
)
def test_what_does_not_fit_is_refused_with_the_limits(constraints):
    with pytest.raises(InputError, match="4,096 cells, values up to 16"):
        solutions(constraints, 2)
