"""Hints on random part-solved boards of every kind, with random notes."""

import re
from random import Random

import pytest

from pipeline.puzzles.apart import deduction as apart
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.ladder import TECHNIQUES
from pipeline.puzzles.registry import grader_of
from pipeline.puzzles.sudoku.deduction import next_deduction
from pipeline.puzzles.sudoku.solver_cache import tools_for
from tests.web.hints import readers
from tests.web.hints.asking import puzzle_of, record_of, start
from tests.web.hints.readers import legal, open_cells

FILLED = "4-3-a 6-3-a j6-3-a 9-6-eg0 x9-6-eg15 j9-6-eg17 12-6-eg1 16-6-eg9"
FILLED += " a8-2-a a12-3-a a16-3-a a21-3-a a25-3-a"
FILLED += " k6-3-a c6-3-a f5-3-a ka7-3-a s21-4-a"
BOARDS = 4  # for each reader of each puzzle


class Trial:
    def __init__(self, engine, name):
        self.engine, self.puzzle = engine, puzzle_of(name)
        self.record = record_of(name)
        self.solve = engine.solve(self.record)

    def boards(self, *habits):
        chance = Random(self.puzzle.id + "".join(habit.__name__ for habit in habits))
        for _ in range(BOARDS):
            position = readers.part_solved(self.record, self.solve, chance)
            for habit in habits:
                habit(self.record, position, chance)
            yield position

    def turns(self, positions, most=1):
        walks = self.engine.follow(self.record, list(positions), most)
        return [turn for walk in walks for turn in walk]


@pytest.fixture(scope="module", params=FILLED.split())
def trial(request, engine):
    return Trial(engine, request.param)


def simplest(puzzle, values, candidates):
    """The grader's next technique for these candidates."""
    board = puzzle.board._replace(cells=tuple(values))
    every = range(1, len(record_of(puzzle.id)["symbols"]) + 1)
    gone = [(c, v) for c, left in enumerate(candidates) if left for v in every if v not in left]
    if board.family == "apart":
        position = apart.Position(board)
        for cell, value in gone:
            if value in position.spots:
                position.spots[value] &= ~(1 << cell)
        return next(position.deductions(max(apart.MOST_CELLS))).technique
    if board.family == "sudoku":
        solver = tools_for(board).solver_for(board, puzzle.solution)
    else:
        solver = solver_for(grader_of(puzzle).constraints_of(board))
    for cell, value in gone:
        solver.position.strike(cell, 1 << value - 1)
    if board.family == "sudoku":
        return next_deduction(solver).technique
    assert any(map(solver.find, grader_of(puzzle).levels.masks))
    return TECHNIQUES[solver.position.finding.technique]


def check_step(record, turn):
    """It is true, it speaks of the board as it stands, and playing it shows."""
    before, hint, after = turn
    assert hint["kind"] == "step"
    step, answer, columns = hint["step"], record["answer"], record["columns"]
    left = legal(record, before["values"])
    assert all(answer[cell] == value for cell, value in step["places"])
    assert all(answer[cell] != value for cell, value in step["removes"])
    assert all(v in left[cell] for cell, v in step["places"] + step["removes"] + step["notes"])
    for each in step["leaves"]:
        assert answer[each["cell"]] in each["notes"] and set(each["notes"]) <= left[each["cell"]]
        if before["notes"][each["cell"]]:
            assert not set(each["notes"]) & set(before["struck"][each["cell"]])
    assert hint["cell"] in {cell for cell, _ in step["places"] or step["removes"]}
    assert (before["values"], before["notes"]) != (after["values"], after["notes"])

    named = readers.named_cells(readers.arguing(step["text"]), columns)
    assert named <= set(open_cells(before))
    named = readers.named_cells(step["text"], columns)
    for lines, word, of_cells in (
        ("rows", "row", {cell // columns for cell in named}),
        ("columns", "column", {cell % columns for cell in named}),
    ):
        numbers = re.findall(rf"{word} (\d+)", step["text"].lower())
        assert hint[lines] == sorted(of_cells | {int(number) - 1 for number in numbers})


def test_with_no_notes_the_rules_alone_decide(trial):
    for turn in trial.turns(trial.boards()):
        check_step(trial.record, turn)
        values, step = turn.before["values"], turn.hint["step"]
        assert step["technique"] == simplest(trial.puzzle, values, legal(trial.record, values))
        assert "removed earlier" not in step["text"]


def test_filled_notes_are_the_candidates(trial):
    for turn in trial.turns(trial.boards(readers.fill), 2):
        check_step(trial.record, turn)
        values, notes, step = turn.before["values"], turn.before["notes"], turn.hint["step"]
        seen = [
            left & set(own) for left, own in zip(legal(trial.record, values), notes, strict=True)
        ]
        assert step["technique"] == simplest(trial.puzzle, values, seen)
        assert all(value in seen[cell] for cell, value in step["removes"] + step["notes"])


def test_what_fill_notes_leaves_out_is_not_asked_for(trial):
    filled = trial.engine.ask("fillNotes", puzzle=trial.record, positions=list(trial.boards()))
    for turn in trial.turns(filled):
        check_step(trial.record, turn)
        values, notes, step = turn.before["values"], turn.before["notes"], turn.hint["step"]
        assert step["technique"] == simplest(trial.puzzle, values, notes)
        assert all(value in notes[cell] for cell, value in step["removes"] + step["notes"])


def test_a_few_pencil_marks_claim_nothing(trial):
    boards = list(trial.boards(readers.mark))
    bare = trial.turns(start(trial.record) | {"values": each["values"]} for each in boards)
    for turn, plain in zip(trial.turns(boards), bare, strict=True):
        check_step(trial.record, turn)
        if not plain.hint["step"]["removes"]:
            assert turn.hint == plain.hint


def test_hints_lead_from_pencil_marks_to_the_end(trial):
    turns = trial.turns([next(trial.boards(readers.mark))], 1000)
    for turn in turns:
        if turn.hint["step"]["removes"]:
            check_step(trial.record, turn)
    assert turns[-1].after["values"] == trial.record["answer"]


def test_removals_with_no_record_are_not_asked_for_again(trial):
    """The reader filled the notes and did as the hints would, in a game of the first release."""
    positions, expected = [], []
    removing = [turn for turn in trial.solve if turn.hint["step"]["removes"]]
    for before, hint, _ in removing[:: len(removing) // (2 * BOARDS) + 1]:
        positions.append(readers.unrecorded(readers.filled(trial.record, before)))
        expected.append(hint["step"]["text"])
    assert [turn.hint["step"]["text"] for turn in trial.turns(positions)] == expected


def test_a_right_note_that_was_deleted_is_pointed_out(trial):
    for position in trial.boards(readers.fill):
        cell = Random(str(position)).choice(open_cells(position))
        value = trial.record["answer"][cell]
        position["notes"][cell].remove(value)
        position["struck"][cell].append(value)
        [(_, hint, after)] = trial.turns([position])
        assert (hint["kind"], hint["cell"], hint["value"]) == ("deleted", cell, value)
        assert value in after["notes"][cell]


def test_a_wrong_entry_comes_first(trial):
    for position in trial.boards(readers.fill):
        cell = Random(str(position)).choice(open_cells(position))
        value = position["values"][cell] = 1 + (trial.record["answer"][cell] == 1)
        row, column = divmod(cell, trial.record["columns"])
        wrong = {"kind": "wrong", "cell": cell, "value": value, "rows": [row], "columns": [column]}
        assert trial.engine.hint(trial.record, position) == wrong


@pytest.mark.parametrize("name", ["m5-2-a", "m7-3-a", "m9-1-a", "m11-3-a"])
def test_a_maze_is_hinted_from_where_the_route_stands(engine, name):
    puzzle, chance = puzzle_of(name), Random(name)
    record, route = record_of(name), puzzle.solution
    for _ in range(2 * BOARDS):
        walked = list(route[: chance.randrange(len(route))])
        for _ in range(chance.choice([0, 1, 4])):
            onward = set(record["moves"][walked[-1] if walked else -1]) - {*walked, route[-1]}
            walked += chance.sample(sorted(onward), min(1, len(onward)))
        position = start(record)
        for turn, cell in enumerate(walked, 1):
            position["values"][cell] = turn
        astray = [cell for cell, right in zip(walked, route, strict=False) if cell != right]
        [turns] = engine.follow(record, [position], len(route) + 1)
        expected = ("wrong", astray[0]) if astray else ("step", route[len(walked)])
        assert (turns[0].hint["kind"], turns[0].hint["cell"]) == expected
        assert turns[-1].after["values"] == record["answer"]
