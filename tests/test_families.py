"""The contract that every family keeps, and what is special to mazes and Apart."""

import json
from itertools import combinations, pairwise

import pytest

import pipeline
from pipeline.book.style import Style
from pipeline.figure import Row, Text, flatten
from pipeline.locales import LANGUAGES, words_in
from pipeline.puzzles.maze import routes
from pipeline.puzzles.maze.levels import BANDS
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.records import from_record
from pipeline.puzzles.registry import FAMILIES, KINDS, family_of
from tests.support import need_hangul, refusal

SORTS = [f"{code}-{level}" for code, kind in KINDS.items() for level in kind.levels]


@pytest.fixture(params=SORTS, scope="module")
def puzzle(request):
    return pipeline.puzzle_from_id(f"{request.param}-contract")


def test_it_has_one_solution_and_its_level(puzzle):
    verdict = pipeline.grade(puzzle.board)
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
            family_of(board).as_line(board), puzzle=board.family, variant=board.variant
        )
        == board
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_steps_are_true_and_finish_it(puzzle, language):
    steps = pipeline.explain(puzzle, language)
    assert all(
        step.text and "{" not in step.text and step.technique in family_of(puzzle.board).rungs
        for step in steps
    )
    placed = [mark for step in steps for mark in step.places]
    if family_of(puzzle.board).play == "route":
        assert placed == [(cell, turn) for turn, cell in enumerate(puzzle.solution, 1)]
    else:
        assert sorted(placed) == [
            (cell, v) for cell, v in enumerate(puzzle.solution) if puzzle.board.cells[cell] == 0
        ]
        assert all(puzzle.solution[cell] != value for step in steps for cell, value in step.removes)


@pytest.mark.parametrize("solved", [False, True])
def test_its_figure_keeps_its_shape_and_the_least_type(puzzle, solved):
    family, options = family_of(puzzle.board), DrawingOptions(min_type=16)
    width = family.min_width(puzzle.board, options, solved)
    figure = family.draw(puzzle.board, width, options, puzzle.solution if solved else None)
    assert figure.height == pytest.approx(width * family.aspect(puzzle.board, solved))
    assert min(item.size for item in flatten(figure.items) if isinstance(item, Row | Text)) >= 16


def test_both_languages_have_the_same_phrases_and_every_technique():
    english, korean = (words_in(language).phrases for language in LANGUAGES)
    assert english.keys() == korean.keys()
    for family in FAMILIES.values():
        assert all(
            f"technique.{name}" in english and f"lesson.{name}" in english for name in family.rungs
        )


def test_every_phrase_can_be_printed():
    need_hangul()
    assert all(
        Style().width(text, 10) > 0
        for each in LANGUAGES
        for text in words_in(each).phrases.values()
    )


def reach(starts, links, barred=()):
    """Each cell that can be reached, and in how many jumps."""
    distances, queue = dict.fromkeys(starts, 0), list(starts)
    for cell in queue:
        for end in links[cell]:
            if end not in distances and end not in barred:
                distances[end] = distances[cell] + 1
                queue.append(end)
    return distances


@pytest.mark.parametrize("size", BANDS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_maze_is_fun(size, level):
    band = BANDS[size][level - 1]
    for maze in pipeline.generate(size, level, 3, puzzle="maze", seed="tests"):
        route, onward, corners = maze.solution, routes.exits(maze.board), routes.corners(size)
        backward = [
            [cell for cell, ends in enumerate(onward) if end in ends] for end in range(size * size)
        ]
        assert route[0] in corners and route[-1] == size * size // 2
        assert all(end in onward[cell] for cell, end in pairwise(route))
        assert band.fewest_jumps <= len(route) - 1 <= band.most_jumps
        assert len(reach(corners, onward)) >= 0.7 * size * size
        assert (
            band.least_depth
            <= min(max(reach([c], onward, route).values()) for c in corners)
            <= band.most_depth
        )
        assert max(reach([route[-1]], backward, route).values()) >= band.back_depth


def test_maze_levels_do_not_overlap():
    assert BANDS[9][2].fewest_jumps >= 15
    for lower, higher in (pair for bands in BANDS.values() for pair in pairwise(bands)):
        assert lower.most_jumps < higher.fewest_jumps and lower.most_depth < higher.least_depth


@pytest.mark.parametrize(("size", "gap"), [(8, 2), (12, 2), (16, 3), (21, 4), (25, 5)])
def test_an_apart_board_keeps_its_rules_and_is_symmetric(size, gap):
    for puzzle in pipeline.generate(size, 2, 3, puzzle="apart", seed="tests"):
        spots = {
            divmod(cell, puzzle.board.columns): v for cell, v in enumerate(puzzle.solution) if v > 0
        }
        assert sorted(spots.values()) == list(range(1, size + 1))
        for (one, first), (other, second) in combinations(spots.items(), 2):
            assert (
                abs(first - second) >= gap
                or max(abs(one[0] - other[0]), abs(one[1] - other[1])) > 1
            )
        given = [value > 0 for value in puzzle.board.cells]
        assert given == given[::-1]


@pytest.mark.parametrize(("level", "exist"), [(1, 36), (2, 4)])
def test_the_classic_apart_figure_runs_out_with_its_number(level, exist):
    assert (
        len({each.board for each in pipeline.generate(8, level, exist, puzzle="apart", seed="a")})
        == exist
    )
    assert f"Only {exist} " in refusal(pipeline.generate, 8, level, exist + 1, puzzle="apart")


@pytest.mark.parametrize("spelling", ["9-3-1CN", " 9-3-001cn ", "9–3–1cn", "9-3-1cn-rotate180"])
def test_an_id_has_one_spelling(spelling):
    assert pipeline.puzzle_from_id(spelling).id == "9-3-1cn"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "9-7-a",
        "5-1-a",
        "9-3",
        "9-3-a-spiral",
        "m5-1-a-mirror",
        "a8-3-a",
        "9-3-" + "z" * 65,
        "i2345678923",
    ],
)
def test_a_bad_id_is_refused(text):
    with pytest.raises(pipeline.InputError):
        pipeline.puzzle_from_id(text)


def test_picked_seeds_are_easy_to_type():
    seeds = [each.id.split("-")[2] for each in pipeline.generate(6, 1, 300, seed="a")]
    assert max(map(len, seeds)) == 7 and not set("".join(seeds)) & set("0o1li")
