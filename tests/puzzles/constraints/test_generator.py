"""What holds of every generator that builds on the engine."""

import json
import shutil
import subprocess
import sys
from importlib import import_module
from random import Random

import pytest

from pipeline.puzzles.constraints.counter import solutions
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.registry import family_of
from tests.puzzles.constraints.made import COUNTS, made, make, recipe_of, sorts_of
from tests.support import ENVIRONMENT, ROOT, refusal

# The level below leaves at least one cell in so many empty.
STUCK_SHARES = {"killer": 2, "calcudoku": 3, "futoshiki": 3}
INTERPRETED = """
import json, sys
from pipeline.puzzles.constraints.kernel import solver
from pipeline.puzzles.ids import parse_id
from pipeline.puzzles.registry import FAMILIES
assert solver.__file__.endswith(".py")
recipes = [parse_id(f"{sort}-a")[0] for sort in sys.argv[1:]]
print(json.dumps([FAMILIES[each.kind.family].maker.make(each, 1) for each in recipes]))
"""


class ShuffledSolver:
    """Takes one step at a time, by techniques in a random order."""

    def __init__(self, constraints):
        self.solver, self.dice = solver_for(constraints), Random(1)
        self.position, self.fill = self.solver.position, self.solver.fill

    def finish(self, techniques):
        singly = [1 << bit for bit in range(techniques.bit_length()) if techniques >> bit & 1]
        self.solver.tally(self.dice.sample(singly, len(singly)))
        return self.position.left == 0

    def solve(self, techniques):
        self.position.restart()
        return self.finish(techniques)


def generator_of(sort):
    return import_module(f"pipeline.puzzles.{recipe_of(sort).kind.family}.generator")


@pytest.mark.parametrize("sort", [sort for family in COUNTS for sort in sorts_of(family)])
def test_a_puzzle_is_proper_and_the_level_below_leaves_much_of_it(sort):
    level = recipe_of(sort).level
    for board, solution in made(sort):
        grader = family_of(board).grader()
        table = grader.constraints_of(board)
        assert solutions(table, 2) == [solution]
        assert grader.grade(board, solution).level == level
        solver = solver_for(table)
        assert not solver.finish(grader.levels.up_to(level - 1))
        left = solver.position.left
        if board.family in STUCK_SHARES:
            assert left * STUCK_SHARES[board.family] >= len(solution)
        elif board.family == "kakuro":
            assert left >= board.cells.count(0) * 3 // 10


@pytest.mark.parametrize(
    ("sorts", "count"),
    [
        (sorts_of("killer"), 2),
        (["c4-3", "c6-1", "c6-2", "c7-3", "ca6-3"], 3),
        (["f4-3", "f5-1", "f5-3", "f6-2", "f7-3"], 3),
        (["s21-4"], 1),
    ],
    ids=["killer", "calcudoku", "futoshiki", "samurai"],
)
def test_the_order_of_steps_changes_no_puzzle(sorts, count, monkeypatch):
    usual = [made(sort)[:count] for sort in sorts]
    monkeypatch.setattr(generator_of(sorts[0]), "solver_for", ShuffledSolver)
    assert [[make(sort, key) for key in range(count)] for sort in sorts] == usual


def test_the_interpreted_kernel_makes_the_same_puzzles():
    sorts = ["k6-1", "k6-2", "c5-1", "c6-2", "ca5-3", "f5-1", "f5-2", "f4-2"]
    shutil.copytree(ROOT / "pipeline", "pipeline", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    command, environment = [sys.executable, "-c", INTERPRETED, *sorts], {"PYTHONPATH": "."}
    printed = subprocess.check_output(command, env=ENVIRONMENT | environment, timeout=120)
    assert json.loads(printed) == json.loads(json.dumps([made(sort)[1] for sort in sorts]))


@pytest.mark.parametrize(
    ("sort", "figure", "hopeless"),
    [
        ("k6-2", "CUTS_AN_ATTEMPT", 0),
        ("c4-2", "STUCK_SHARE", 0),
        ("f4-2", "STUCK_SHARE", 0),
        ("s21-2", "EASY_GIVENS", ()),
        ("ka7-2", "CHANGES_A_CELL", 0),
    ],
)
def test_a_search_that_finds_nothing_ends_with_a_message(sort, figure, hopeless, monkeypatch):
    monkeypatch.setattr(generator_of(sort), "MAX_ATTEMPTS", 3)
    monkeypatch.setattr(generator_of(sort), figure, hopeless)
    assert "in 3 attempts" in refusal(make, sort, 1)
