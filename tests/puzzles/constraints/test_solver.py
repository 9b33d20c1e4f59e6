"""What must hold of every technique, on random boards of every sort."""

from collections import Counter
from random import Random

import pytest

from pipeline.locales import words_in
from pipeline.puzzles.constraints.combinations import ways_of
from pipeline.puzzles.constraints.deduction import deductions, solver_for
from pipeline.puzzles.constraints.explain import Narrator
from pipeline.puzzles.constraints.ladder import LEANS_ON, TECHNIQUES, Ladder, mask_of
from pipeline.puzzles.model import Board
from tests.puzzles.constraints.random_tables import SORTS, five_grids, tables

EVERYTHING = Ladder({1: TECHNIQUES})


def random_choice(dice):
    """Any techniques that a ladder would accept as a level."""
    names = {name for name in TECHNIQUES if dice.random() < 0.6}
    for _ in range(2):
        names |= {other for name in names for other in LEANS_ON.get(name, ())}
    return sorted(names)


def state(solver):
    return solver.position.values(), solver.position.candidates()


@pytest.mark.parametrize("sort", SORTS)
def test_steps_in_any_order_keep_the_solution_and_stall_in_the_same_place(sort):
    dice = Random(1)
    for table, solution in tables(sort, 60):
        names = random_choice(dice)
        solver = solver_for(table)
        solver.finish(mask_of(*names))
        values, candidates = stalled = state(solver)
        for value, mask, true in zip(values, candidates, solution, strict=True):
            assert value == true or (value == 0 and mask >> (true - 1) & 1)
        for _ in range(3):
            solver.position.restart()
            solver.tally([mask_of(name) for name in dice.sample(names, len(names))])
            assert state(solver) == stalled, names


@pytest.mark.parametrize("sort", SORTS)
def test_one_more_given_never_leaves_more_candidates(sort):
    dice = Random(2)
    for table, solution in tables(sort, 60):
        solver, techniques = solver_for(table), mask_of(*random_choice(dice))
        solver.finish(techniques)
        before = solver.position.candidates()
        cell = dice.choice([cell for cell, value in enumerate(table.cells) if not value])
        solver.position.set_given(cell, solution[cell])
        solver.solve(techniques)
        after = solver.position.candidates()
        assert not any(now & ~then for now, then in zip(after, before, strict=True))


def test_the_steps_of_whole_solves_are_told_truly():
    met, words = Counter(), words_in()
    for sort in SORTS:
        for table, solution in tables(sort, 3 if sort is five_grids else 6):
            board = Board("any", table.top, table.columns, table.cells)
            narrator = Narrator(board, table, words)
            rarest_first = sorted(TECHNIQUES, key=met.__getitem__)
            ladder = Ladder({})
            ladder.masks = tuple(mask_of(name) for name in rarest_first)
            for found in deductions(table, ladder):
                met[found.technique] += 1
                if "combination" in found.technique:
                    notes = found.candidates if "fitting" in found.technique else None
                    ways = ways_of(table, found.cage, found.values, notes)
                    used = {digit for way in ways for digit in way}
                    assert used == {*found.digits} or found.cage.op in "-/"
                    assert len(ways) == 1 or found.technique != "sole-combination"
                step = narrator.step(found)
                assert step.text[0].isupper() and "  " not in step.text and " ." not in step.text
                assert step.places or step.removes
                assert all(solution[cell] == digit for cell, digit in step.places)
                assert all(solution[cell] != digit for cell, digit in step.removes)
    assert len(met) > len(TECHNIQUES) - 3


def test_a_ladder_that_would_depend_on_the_order_of_steps_is_refused():
    with pytest.raises(ValueError, match="naked-triple needs naked-pair"):
        Ladder({1: ["naked-single", "naked-triple"], 2: ["naked-pair"]})
