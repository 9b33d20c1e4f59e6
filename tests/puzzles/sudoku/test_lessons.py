"""What lessons and printed hints claim, checked from the digits by a plain reference."""

import re
from functools import cache
from itertools import combinations

import pytest

import pipeline
from pipeline.locales import LANGUAGES, words_in
from pipeline.puzzles.family.tutor import Drill
from pipeline.puzzles.making import prove
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.registry import FAMILIES, grader_of
from tests.puzzles.sudoku.by_hand import BOXES, ROWS, UNITS, Grid, simpler_than
from tests.support import BEYOND

TUTOR, OPTIONS = FAMILIES["sudoku"].tutor, DrawingOptions()
CELL = re.compile(r"R(\d)C(\d)|row (\d), column (\d)")


@cache
def lesson(topic):
    return TUTOR.full_lesson(topic, words_in(), OPTIONS)


def cells_in(text):
    spots = ([int(n) for n in match if n] for match in CELL.findall(text))
    return [9 * (row - 1) + column - 1 for row, column in spots]


def digits_in(text):
    return [int(digit) for digit in re.findall(r"\d", CELL.sub("", text))]


def removed_by(text, board):
    """As a reader takes the sentence's last clause: each digit, from each cell that has it."""
    losses = re.findall(r"((?:\d(?:, | and )?)+) from ((?:R\dC\d(?:, | and )?)+)", text)
    named = {(c, d) for lost, losers in losses for c in cells_in(losers) for d in digits_in(lost)}
    return named & Grid(board.cells).marks


def follows(grid, technique, removed):
    if technique == "nice-loop":  # which is an alternating chain from each of its links
        return removed <= set().union(*grid.uses("alternating-chain"))
    return removed in grid.uses(technique)


def simpler_steps(grid, technique):
    return [name for name in simpler_than(technique) if name != "nice-loop" and grid.uses(name)]


def check_links(marks):
    """From the candidates that the diagram shows, and no others."""
    shown = set(marks.pencilled)
    assert [link.strong for link in marks.links] == [n % 2 == 0 for n in range(len(marks.links))]
    for (one, digit), (other, value), strong in marks.links:
        groups = [{m for m in shown if m[0] == one == other}]
        groups += [{m for m in shown if m[0] in unit and m[1] == digit} for unit in UNITS]
        ends = {(one, digit), (other, value)}
        assert any(ends == group if strong else ends <= group for group in groups)


@pytest.mark.parametrize("technique", TUTOR.examples)
def test_a_worked_example_follows_from_its_digits(technique):
    before, after = lesson(technique).before, lesson(technique).after
    grid, removed = Grid(before.board.cells), removed_by(before.text, before.board)
    assert follows(grid, technique, removed) and simpler_steps(grid, technique) == []
    assert (set(after.marks.struck), set(after.marks.pencilled)) == (removed, grid.marks)
    if before.marks.links:
        check_links(before.marks)
        shown = set(before.marks.pencilled)
        cells, digits = ({mark[part] for mark in shown} for part in range(2))
        assert shown == {
            m for m in grid.marks if (m[0] in cells if digits - {max(digits)} else m[1] in digits)
        }
    else:
        assert set(before.marks.pencilled) == grid.marks
    then = Grid(before.board.cells, without=removed)
    singles = then.uses("hidden-single") | then.uses("naked-single")
    assert set(after.marks.notes) in singles if singles else not after.marks.notes
    assert cells_in(after.text) == [cell for cell, _ in after.marks.notes]
    brief = TUTOR.example(technique, words_in(), OPTIONS)
    assert brief.board == before.board and set(brief.marks.struck) == removed
    assert set(brief.marks.notes) <= grid.marks


@pytest.mark.parametrize("technique", TUTOR.examples)
def test_the_one_to_try_has_its_answer_and_no_simpler_step(technique):
    exercise = lesson(technique).exercise
    grid, removed = Grid(exercise.board.cells), removed_by(lesson(technique).answer, exercise.board)
    assert exercise.board != lesson(technique).before.board
    assert set(exercise.marks.pencilled) == grid.marks
    assert follows(grid, technique, removed) and simpler_steps(grid, technique) == []
    if "by way of" in exercise.text:
        assert set(cells_in(exercise.text)) == set(
            cells_in(lesson(technique).answer.split("remove")[0])
        )
    else:
        assert grid.uses(technique) == {frozenset(removed)}


@pytest.mark.parametrize("technique", ["hidden-single", "naked-single"])
def test_the_singles_follow_from_their_digits(technique):
    own = lesson(technique)
    for board, text in ((own.before.board, own.after.text), (own.exercise.board, own.answer)):
        grid, placed = Grid(board.cells), (cells_in(text)[0], digits_in(text)[-1])
        assert [use for use in grid.uses(technique) if placed[1] in dict(use).values()] == [
            {placed}
        ]
        assert simpler_steps(grid, technique) == []
    assert own.after.board.cells[cells_in(own.after.text)[0]] == digits_in(own.after.text)[-1]


def test_the_crosses_of_a_hidden_single_each_see_a_framed_digit_along_a_line():
    marks = lesson("hidden-single").before.marks
    assert frozenset(marks.area) in BOXES and len(marks.barred) > 2
    for cell in marks.barred:
        assert any(cell // 9 == other // 9 or cell % 9 == other % 9 for other in marks.framed)


@pytest.mark.parametrize("technique", ["x-wing", "swordfish", "skyscraper"])
def test_a_lesson_that_speaks_of_rows_shows_rows(technique):
    own = lesson(technique)
    marks = own.before.marks
    assert re.match(r"Find \w+ rows", own.idea)
    assert set(marks.area) == {cell for row in ROWS if row <= set(marks.area) for cell in row}
    assert all(link.start[0] // 9 == link.end[0] // 9 for link in marks.links if link.strong)


def test_the_lesson_on_pencil_marks_is_true():
    own = lesson("pencil-marks")
    grid = Grid(own.before.board.cells)
    assert set(own.after.marks.pencilled) == grid.marks
    seen, left = (set(digits_in(part)) for part in own.before.text.split("That leaves"))
    assert left == grid.notes[cells_in(own.before.text)[0]] == set(range(1, 10)) - seen
    answers = {cells_in(each)[0]: set(digits_in(each)) for each in own.answer.split(". ")}
    notes = Grid(own.exercise.board.cells).notes
    assert answers == {cell: notes[cell] for cell in cells_in(own.exercise.text)}


def test_the_lesson_on_links_is_true():
    own = lesson("links")
    for rule, is_strong in ((own.before, True), (own.after, False)):
        ((one, other, strong),) = rule.marks.links
        grid = Grid(rule.board.cells)
        assert other in grid.rivals(one) and (other in grid.partners(one)) == strong == is_strong
    grid, (digit,) = Grid(own.exercise.board.cells), digits_in(own.exercise.text)
    cells = cells_in(own.answer)
    pairs = combinations(sorted(mark for mark in grid.marks if mark[1] == digit), 2)
    strong = [(one[0], other[0]) for one, other in pairs if other in grid.partners(one)]
    assert list(zip(cells[::2], cells[1::2], strict=True)) == strong


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_can_be_told_in_every_language(language):
    for topic in ("pencil-marks", "links", *TUTOR.full_lessons):
        told = TUTOR.full_lesson(topic, words_in(language, "child"), OPTIONS)
        assert (told.spotting == lesson(topic).spotting) == language.startswith("en")


def hint_for(puzzle, drill=None):
    return TUTOR.hint(grader_of(puzzle), puzzle, drill, words_in(), OPTIONS)


def in_boxes(grid):
    return [box for box in BOXES for digit in range(1, 10) if len(grid.places(box, digit)) == 1]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_an_easy_puzzles_hint_is_where_no_easier_move_is_left(level):
    depths = set()
    for number in range(8):
        puzzle = pipeline.puzzle_from_id(f"9-{level}-stall{number}")
        step, board, _ = hint_for(puzzle)
        grid = Grid(board.cells)
        assert set(step.places) in grid.uses(step.technique)
        assert simpler_steps(grid, step.technique) == []
        assert step.technique == puzzle.grade.hardest
        if step.technique == "hidden-single" and frozenset(step.area) not in BOXES:
            assert in_boxes(grid) == []
        depths.add(puzzle.board.cells.count(0) - board.cells.count(0))
    assert len(depths) > 3


def test_a_stall_in_a_line_is_preferred_to_any_in_a_box():
    found = 0
    for number in range(15):
        puzzle = pipeline.puzzle_from_id(f"9-2-stall{number}")
        singles = [s for s in pipeline.explain(puzzle) if s.technique == "hidden-single"]
        if lines := [step.text for step in singles if "In box" not in step.text]:
            found += 1
            assert hint_for(puzzle).step.text in lines
    assert found


@pytest.mark.parametrize("puzzle_id", ["9-7-a", "9-7-b", "9-7-c", "9-8-a", "9-8-b", "9-8-c"])
def test_a_chains_hint_shows_all_that_its_links_rest_on(puzzle_id):
    puzzle = pipeline.puzzle_from_id(puzzle_id)
    step, board, marks = hint_for(puzzle)
    assert step.technique == puzzle.grade.hardest and marks.links == step.links
    check_links(marks)
    assert {*marks.struck} == removed_by(step.text, board)
    assert {*marks.struck} <= {*marks.pencilled} <= Grid(board.cells).marks
    for cell in {cell for cell, _ in marks.pencilled if len({d for _, d in marks.pencilled}) > 1}:
        assert (cell, puzzle.solution[cell]) in marks.pencilled


def test_past_the_chains_a_hint_is_a_trial_on_every_candidate():
    board = pipeline.parse_board(BEYOND)
    step, at, marks = hint_for(prove(board, "chains"))
    assert step.technique == "trial" and marks.struck == step.removes
    assert {cell for cell, _ in marks.pencilled} == set(Grid(at.cells).notes)
    assert hint_for(prove(board)) is None


@pytest.mark.parametrize("technique", ["pointing", "naked-pair", "x-wing", "skyscraper"])
def test_a_drills_hint_names_its_technique_whatever_else_it_needs(technique):
    for puzzle in pipeline.generate(count=6, seed="hints", requires=technique):
        assert hint_for(puzzle, Drill(technique)).step.technique == technique


def test_a_drills_hint_is_a_use_that_can_be_seen_and_that_leads_on():
    taught, checked, fruitful = ("full-house", "hidden-single", "naked-single", "pointing"), 0, 0
    for number in range(40):
        puzzle = pipeline.puzzle_from_id(f"9-4-hint{number}")
        if TUTOR.is_drill(grader_of(puzzle), *puzzle[1:3], drill := Drill("pointing", taught)):
            step, board, _ = hint_for(puzzle, drill)
            assert any({*step.removes} <= use for use in Grid(board.cells).uses("pointing"))
            checked += 1
            fruitful += bool(simpler_steps(Grid(board.cells, without=step.removes), "pointing"))
    assert fruitful >= 0.7 * checked > 5
