"""The contract that every family keeps."""

import json

import pytest

import pipeline
from pipeline.figure import Row, Text, flatten
from pipeline.locales import LANGUAGES
from pipeline.puzzles.family.play import Route
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.records import from_record
from pipeline.puzzles.registry import FAMILIES, family_of, find_kind, grader_of
from tests.kinds import SAMPLE_KINDS

# Every level of each variant's default size, and the top level of some others.
DEFAULTS = {find_kind(FAMILIES[k.family], variant=k.variant) for k in SAMPLE_KINDS.values()}
KINDS = sorted({*DEFAULTS, *SAMPLE_KINDS.values()}, key=lambda kind: kind.code)
SORTS = [f"{k.code}-{n}" for k in KINDS for n in (k.levels if k in DEFAULTS else [max(k.levels)])]


@pytest.fixture(params=SORTS, scope="module")
def puzzle(request):
    return pipeline.puzzle_from_id(f"{request.param}-contract")


def test_it_has_one_solution_and_its_level(puzzle):
    verdict = pipeline.grade(puzzle.board, puzzle.grade.ladder)
    assert (verdict.solutions, verdict.grade.level) == (
        [puzzle.solution],
        int(puzzle.id.split("-")[1]),
    )


def test_its_record_and_its_line_read_back(puzzle):
    board, record = puzzle.board, json.dumps(pipeline.to_record(puzzle))
    assert from_record(json.loads(record))[:3] == puzzle[:3]
    assert pipeline.parse_board(record) == board
    assert (
        pipeline.parse_board(
            family_of(board).notation.as_line(board), puzzle=board.family, variant=board.variant
        )
        == board
    )


def test_its_steps_are_true_and_finish_it(puzzle):
    steps = pipeline.explain(puzzle)
    turn = (puzzle.board.size + puzzle.grade.level) % 3  # a kind's levels share the languages
    for language in LANGUAGES[turn::3]:
        told = pipeline.explain(puzzle, language)
        assert [step._replace(text="") for step in told] == [s._replace(text="") for s in steps]
        assert all(step.text and not {*"{}[]"} & {*step.text} for step in told)
    assert all(
        step.text and "{" not in step.text and step.technique in grader_of(puzzle).techniques
        for step in steps
    )
    placed = [mark for step in steps for mark in step.places]
    if isinstance(family_of(puzzle.board).play, Route):
        assert placed == [(cell, turn) for turn, cell in enumerate(puzzle.solution, 1)]
    elif family_of(puzzle.board).play.mode == "select":
        ends = sorted((step.evidence[0], step.evidence[-1]) for step in steps)
        assert ends == sorted(zip(puzzle.solution[::2], puzzle.solution[1::2], strict=True))
    else:
        assert sorted(placed) == [
            (cell, v) for cell, v in enumerate(puzzle.solution) if puzzle.board.cells[cell] == 0
        ]
        assert all(puzzle.solution[cell] != value for step in steps for cell, value in step.removes)


@pytest.mark.parametrize("solved", [False, True])
def test_its_figure_keeps_its_shape_and_the_least_type(puzzle, solved):
    family, options = family_of(puzzle.board), DrawingOptions(min_type=16)
    width = family.drawing.min_width(puzzle.board, options, solved)
    figure = family.drawing.draw(puzzle.board, width, options, puzzle.solution if solved else None)
    assert figure.height == pytest.approx(width * family.drawing.aspect(puzzle.board, solved))
    texts = [item for item in flatten(figure.items) if isinstance(item, Row | Text)]
    assert all(item.size >= 16 for item in texts)
    assert texts or not any(value > 0 for value in puzzle.board.cells)
