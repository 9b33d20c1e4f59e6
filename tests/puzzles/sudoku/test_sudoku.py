import json
import random
from itertools import permutations
from statistics import mean, median

import dedoku
import pytest
from dedoku import techniques as theirs

import pipeline
from pipeline.puzzles.adjacency import cut_off
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.registry import FAMILIES
from pipeline.puzzles.stream import Stream, key_of
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.kinds import POPULATION_4X4
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.sudoku.variants import table_of
from pipeline.puzzles.symmetry import HALF_TURN, orbits
from tests.kinds import SAMPLE_KINDS, easiest
from tests.support import BEYOND, DATA, SAMPLES, refusal

# The levels are those of docs/puzzles.md. Ours are not borrowed, so that a change to one shows.
OUTSIDE = {
    "hidden-single": (1, theirs.HiddenSingle),
    "naked-single": (3, theirs.NakedSingle),
    "pointing": (4, theirs.PointingCandidates),
    "claiming": (4, theirs.ClaimingCandidates),
    "naked-pair": (4, theirs.NakedPair),
    "hidden-pair": (4, theirs.HiddenPair),
    "naked-triple": (5, theirs.NakedTriple),
    "hidden-triple": (5, theirs.HiddenTriple),
    "x-wing": (5, theirs.XWing),
    "xy-wing": (5, theirs.YWing),
    "naked-quad": (6, theirs.NakedQuad),
    "hidden-quad": (6, theirs.HiddenQuad),
    "swordfish": (6, theirs.Swordfish),
    "xyz-wing": (6, theirs.XYZWing),
}


def dedoku_finishes(puzzle, level, without=None):
    chosen = [
        make()
        for name, (added_at, make) in OUTSIDE.items()
        if added_at <= level and name != without
    ]
    grid = dedoku.Grid.from_string(pipeline.to_record(puzzle)["givens"])
    return dedoku.SudokuSolver(chosen).solve(grid).solved


def some(count, level, size=9, **options):
    return list(pipeline.generate(size, level, count, seed="tests", **options))


def clues(puzzle):
    return sum(map(bool, puzzle.board.cells))


def test_each_technique_is_added_at_its_published_level():
    published = {name: added_at for name, (added_at, _) in OUTSIDE.items()}
    assert published | {"full-house": 1} == ladder.TECHNIQUE_LEVELS


@pytest.mark.parametrize("level", range(1, 7))
def test_levels_agree_with_an_outside_grader(level):
    for puzzle in some(20, level):
        assert dedoku_finishes(puzzle, level), puzzle.id
        assert level < 3 or not dedoku_finishes(puzzle, level - 1), puzzle.id


@pytest.mark.parametrize(
    ("level", "expected"), [(1, 43.5), (2, 35.6), (3, 27.6), (4, 27.4), (5, 27.9)]
)
def test_mean_clues(level, expected):
    assert mean(map(clues, some(200, level))) == pytest.approx(expected, abs=0.5)


@pytest.mark.parametrize(("size", "counts"), [(4, (10, 8, 6)), (6, (20, 16, 12))])
def test_small_boards_have_exact_clue_counts(size, counts):
    assert [{clues(each) for each in some(30, level, size)} for level in (1, 2, 3)] == [
        {n} for n in counts
    ]


def test_every_4x4_of_a_sort_can_be_had_and_no_more():
    assert POPULATION_4X4[HALF_TURN] == (16_128, 19_296, 12_288)
    assert len({each.board for each in some(1680, 2, 4, symmetry="rotate90")}) == 1680
    assert "1,680" in refusal(some, 1681, 2, 4, symmetry="rotate90")
    assert "rotate90" in refusal(pipeline.puzzle_from_id, "4-1-a-rotate90")


@pytest.mark.parametrize("kind", ["9", "x9", "j9", "12"])
def test_the_order_of_techniques_never_decides_whether_a_board_is_finished(kind):
    dice, outcomes = random.Random(kind), set()
    for seed in range(12):
        puzzle = pipeline.puzzle_from_id(f"{kind}-{5 + seed % 2}-{seed}")
        for level in (4, 5, 6):
            tools = tools_for(puzzle.board)
            names = [n for n, added_at in ladder.TECHNIQUE_LEVELS.items() if added_at <= level]
            wanted = tools.solver_for(puzzle.board, puzzle.solution).finish(ladder.up_to(level))
            solver = tools.solver_for(puzzle.board, puzzle.solution)
            while any(solver.find(ladder.mask_of(name)) for name in dice.sample(names, len(names))):
                solver.apply()
            assert (solver.position.left == 0) == wanted, puzzle.id
            outcomes.add(wanted)
    assert outcomes == {True, False}


@pytest.mark.parametrize("kind", ["9", "x9", "j9"])
@pytest.mark.parametrize("level", [3, 4, 6])
def test_the_diggers_short_cuts_give_what_plain_digging_gives(kind, level):
    for seed in range(4):
        puzzle = pipeline.puzzle_from_id(f"{kind}-{level}-{seed}")
        tools, key = tools_for(puzzle.board), key_of(puzzle.id)
        digger = tools.digger(HALF_TURN, level)
        attempt = next(
            n
            for n in range(10_000)
            if digger.search(key, n, n + 1) >= 0 and digger.result()[1] == puzzle.solution
        )
        stream = Stream(key, attempt)
        tools.filler().fill(stream)
        pairs, cells = orbits(HALF_TURN, 9, 9, range(81)), puzzle.solution
        for turn in range(len(pairs)):
            drawn = turn + stream.below(len(pairs) - turn)
            pairs[turn], pairs[drawn] = pairs[drawn], pairs[turn]
            fewer = bytes(0 if cell in pairs[turn] else value for cell, value in enumerate(cells))
            if tools.solver_for(puzzle.board._replace(cells=fewer), puzzle.solution).finish(
                ladder.up_to(level)
            ):
                cells = fewer
        assert cells == puzzle.board.cells


@pytest.mark.parametrize(("kind", "level"), [("9", 4), ("9", 5), ("9", 7), ("x9", 6), ("12", 5)])
def test_an_attempt_is_dropped_only_if_the_level_below_finishes_it(kind, level):
    board = pipeline.puzzle_from_id(f"{kind}-1-a").board
    tools, outcomes = tools_for(board), set()
    digger, filler = tools.digger(HALF_TURN, level), tools.filler()
    for attempt in range(150):
        if not filler.fill(Stream(1, attempt)):
            continue
        is_kept = digger.search(1, attempt, attempt + 1) >= 0
        givens, solution = digger.result()
        solver = tools.solver_for(board._replace(cells=givens), solution)
        assert solver.finish(ladder.up_to(level - 1)) != is_kept, attempt
        assert solver.finish(ladder.up_to(level)), attempt
        outcomes.add(is_kept)
    assert outcomes == {True, False}


def test_the_ladder_finds_what_its_first_technique_to_fit_finds_alone():
    """Alone, a technique cannot skip the units that simpler ones have covered."""
    ids = [f"{kind}-6-{seed}" for kind in ("9", "x9", "12") for seed in range(12)]
    found = set()
    for puzzle in map(pipeline.puzzle_from_id, [*ids, *ladder.SHOWCASES.values()]):
        solver = tools_for(puzzle.board).solver_for(puzzle.board, puzzle.solution)
        while solver.position.left:
            name = next(each for each in ladder.TECHNIQUES if solver.find(ladder.mask_of(each)))
            alone = solver.finding.technique, solver.finding.listed()
            assert solver.find(ladder.ALL)
            assert (solver.finding.technique, solver.finding.listed()) == alone, puzzle.id
            solver.apply()
            found.add(name)
    assert found >= {"hidden-pair", "naked-triple", "hidden-triple", "naked-quad", "swordfish"}


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("rotate180", lambda row, column: (8 - row, 8 - column)),
        ("rotate90", lambda row, column: (column, 8 - row)),
        ("mirror", lambda row, column: (row, 8 - column)),
        ("transpose", lambda row, column: (column, row)),
    ],
)
def test_symmetries(symmetry, image):
    def holds(puzzle):
        given = {divmod(cell, 9) for cell, value in enumerate(puzzle.board.cells) if value}
        return given == {image(*spot) for spot in given}

    assert all(map(holds, some(10, 4, symmetry=symmetry)))
    assert not any(map(holds, some(10, 4, symmetry="none")))


@pytest.mark.parametrize("size", [6, 9])
def test_jigsaw_regions_are_connected_and_differ(size):
    puzzles = some(12, 1, size, variant="jigsaw")
    assert len({each.board.regions for each in puzzles}) >= 11
    for puzzle in puzzles:
        assert all(
            len(region) == size and not cut_off(region, size)
            for region in table_of(puzzle.board)[:size]
        )


def test_diagonals_hold_every_digit():
    for puzzle in some(5, 3, variant="diagonal"):
        assert set(puzzle.solution[::10]) == set(puzzle.solution[8:73:8]) == set(range(1, 10))


@pytest.mark.parametrize("technique", [t for t in list(OUTSIDE)[1:] if "quad" not in t])
def test_a_drill_cannot_be_finished_without_its_technique(technique):
    for puzzle in some(2, None, requires=technique):
        assert puzzle.grade.level == OUTSIDE[technique][0]
        assert not dedoku_finishes(puzzle, puzzle.grade.level, without=technique)


@pytest.mark.parametrize(
    ("size", "level", "technique", "reason"),
    [
        (9, 6, "naked-quad", "too rare"),
        (9, 4, "x-wing", "very-hard"),
        (6, 3, "pointing", "singles only"),
        (9, 2, "hidden-single", "No level adds"),
    ],
)
def test_a_drill_that_cannot_be_reached_is_refused(size, level, technique, reason):
    assert reason in refusal(pipeline.generate, size, level, requires=technique)


def disguised(board, dice):
    def lines():
        return [
            band * 3 + line
            for band in dice.sample(range(3), 3)
            for line in dice.sample(range(3), 3)
        ]

    rows, columns, digits = lines(), lines(), [0, *dice.sample(range(1, 10), 9)]
    across, down = dice.choice(list(permutations((1, 9))))
    return board._replace(
        cells=bytes(
            digits[board.cells[row * down + column * across]] for row in rows for column in columns
        )
    )


def test_disguises_are_repeats_and_different_puzzles_are_not():
    dice = random.Random(1)
    puzzles = [pipeline.puzzle_from_id(f"9-{1 + n % 3}-{n + 1}") for n in range(600)]
    assert len({repeat_key(each.board) for each in puzzles}) == len(puzzles)
    assert all(
        repeat_key(disguised(each.board, dice)) == repeat_key(each.board) for each in puzzles
    )


@pytest.mark.parametrize(
    ("kind", "is_repeat"),
    [("x9", True), ("j9", True), ("16", True), ("m9", True), ("6", False), ("m7", False)],
)
def test_a_turned_copy_is_a_repeat_on_large_boards_only(kind, is_repeat):
    board = pipeline.puzzle_from_id(f"{kind}-1-a").board
    turned = board._replace(cells=board.cells[::-1], regions=board.regions[::-1])
    assert (repeat_key(turned) == repeat_key(board)) == is_repeat


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_samples_have_their_levels(sample):
    assert pipeline.grade(pipeline.parse_board(sample[0])).grade.level == int(sample[3])


def test_minutes_rise_with_the_level_and_exist_beyond_it():
    means = [mean(each.grade.minutes for each in some(30, level)) for level in (1, 2, 3, 5)]
    beyond = pipeline.grade(pipeline.parse_board(BEYOND)).grade
    assert beyond.level is None
    assert 2 < means[0] < means[1] < means[2] < means[3] < beyond.minutes < 120


@pytest.mark.parametrize(("level", "typical"), [(1, 2.15), (2, 3.6), (3, 9.0), (5, 14.0)])
def test_minutes_keep_the_scale_that_they_were_fitted_to(level, typical):
    """A refit may move these. Do it with benchmarks/fit_minutes.py, and then change them here."""
    times = [each.grade.minutes for each in some(60, level)]
    assert median(times) == pytest.approx(typical, rel=0.1)


@pytest.mark.parametrize(
    "regions",
    [
        "aaabbbaaabbbcccdddcccdddeeefffeeeffg",
        "aaaabbaaabbbcccdddcccdddeeefffeeefff",
        "aaabbb" * 6,
        "aaabbbaaabbbcccdddcccdddeeefffeeeff",
    ],
    ids=["seven", "uneven", "two", "cut short"],
)
def test_a_jigsaw_needs_as_many_regions_as_digits_each_of_as_many_cells(regions):
    record = json.dumps({"givens": "." * 36, "variant": "jigsaw", "regions": regions})
    assert "6 regions of 6 cells" in refusal(pipeline.parse_board, record)
    board = pipeline.Board("sudoku", 6, 6, bytes(36), "jigsaw", regions)
    assert "each cell's region" in refusal(pipeline.grade, board)


def test_kinds_with_no_ground_have_no_minutes():
    timed = {code for code, kind in SAMPLE_KINDS.items() if easiest(kind).grade.minutes}
    assert timed == {"9", "x9", "j9"}


def test_a_puzzle_that_fails_its_proof_is_never_returned(monkeypatch):
    good = pipeline.puzzle_from_id("9-1-a")
    loose = good.board._replace(cells=bytes(60) + good.board.cells[60:])
    monkeypatch.setattr(FAMILIES["sudoku"].maker, "make", lambda *_: (loose, good.solution))
    assert "failed its proof" in refusal(pipeline.puzzle_from_id, "9-1-a")


def test_puzzles_with_evenly_spread_clues_are_told_apart():
    lines = (DATA / "even-clues.txt").read_text().split()
    boards, dice = [pipeline.parse_board(line) for line in lines], random.Random(2)
    assert len({repeat_key(board) for board in boards}) == len(boards) == 4
    assert all(repeat_key(disguised(board, dice)) == repeat_key(board) for board in boards)
