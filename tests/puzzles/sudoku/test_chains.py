"""Chains and trials, against a plain reference that shares no code with them."""

import random
from itertools import combinations, pairwise, product
from statistics import median

import pytest

import pipeline
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.chain_grader import solve
from pipeline.puzzles.sudoku.chains import Chain, shortest_chain
from pipeline.puzzles.sudoku.deduction import candidates_of
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.sudoku.trial import Trial
from tests.puzzles.sudoku.by_hand import BOXES, COLUMNS, ROWS, SEES, UNITS
from tests.support import BEYOND, build, faults, page_texts, refusal, write

NO_CHAIN = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
PUZZLES = [f"9-{level}-eg{n}" for level, count in ((7, 12), (8, 5)) for n in range(count)]


def is_weak(one, other):
    return one != other and (
        one[0] == other[0] or (one[1] == other[1] and one[0] in SEES[other[0]])
    )


def strong_links(candidates):
    pairs = [[(cell, digit) for digit in own] for cell, own in enumerate(candidates)]
    for unit, digit in product(UNITS, range(1, 10)):
        pairs.append([(cell, digit) for cell in unit if digit in candidates[cell]])
    return {(a, b) for pair in pairs if len(pair) == 2 for a, b in (pair, pair[::-1])}


def fewest_strong_links(candidates):
    """Of any alternating chain that removes something, or None."""
    strong = strong_links(candidates)
    nodes = [(cell, digit) for cell, own in enumerate(candidates) for digit in own]
    weak = {a: {node for node in nodes if is_weak(a, node)} for a, _ in strong}
    ends = {a: {b for start, b in strong if start == a} for a in weak}
    onward = {a: {end for b in weak[a] for end in ends.get(b, ())} for a in weak}
    for count in range(1, 40):
        if any(a != b and weak[a] & weak[b] for a in ends for b in ends[a]):
            return count
        ends = {a: own.union(*(onward[b] for b in own)) for a, own in ends.items()}
    return None


@pytest.fixture(scope="module", params=PUZZLES)
def solved(request):
    puzzle = pipeline.puzzle_from_id(request.param)
    return puzzle, [
        each for each in solve(puzzle.board, puzzle.solution) if isinstance(each, Chain)
    ]


def test_every_link_holds_and_no_true_digit_is_removed(solved):
    puzzle, chains = solved
    assert chains
    for chain in chains:
        strong = strong_links(chain.candidates)
        assert [link.strong for link in chain.links[:3]] == [True, False, True]
        assert all(one.end == other.start for one, other in pairwise(chain.links))
        assert all(
            (a, b) in strong if is_strong else is_weak(a, b) for a, b, is_strong in chain.links
        )
        assert chain.removes and ladder.CHAIN_LEVELS[chain.technique] <= puzzle.grade.level
        for cell, digit in chain.removes:
            assert digit in chain.candidates[cell] and digit != puzzle.solution[cell]


@pytest.mark.parametrize("number", range(3))
def test_a_diabolical_hint_is_the_shortest_chain_of_all(number):
    puzzle = pipeline.puzzle_from_id(f"9-8-eg{number}")
    chains = [each for each in solve(puzzle.board, puzzle.solution) if isinstance(each, Chain)]
    for chain in (each for each in chains[:3] if each.technique != "remote-pair"):
        assert len(chain.nodes) == 2 * fewest_strong_links(chain.candidates)


def test_the_order_of_steps_changes_no_grade(solved):
    puzzle, _ = solved
    dice, tools = random.Random(puzzle.id), tools_for(puzzle.board)
    for level in (puzzle.grade.level - 1, puzzle.grade.level):
        solver = tools.solver_for(puzzle.board, puzzle.solution)
        solver.finish(ladder.up_to(level))
        at_once = candidates_of(solver, 81)
        assert any(at_once) == (level < puzzle.grade.level)
        names = [name for name, at in ladder.EVERY_LEVEL.items() if at <= level]
        solver = tools.solver_for(puzzle.board, puzzle.solution)
        while any(take(tools, name) for name in dice.sample(names, len(names))):
            pass
        assert candidates_of(solver, 81) == at_once


def take(tools, name):
    if name not in ladder.CHAINS:
        found = tools.solver.find(ladder.mask_of(name))
        return found and tools.solver.apply() is None
    chain = shortest_chain(tools, [name])
    tools.strike(chain.removes if chain else ())
    return chain


def on_an_empty_board(technique, cells=None, places=None):
    """`cells` keep only some digits; `places` gives a digit, a unit and the cells that keep it."""
    cells, places = cells or {}, places or []
    puzzle = pipeline.puzzle_from_id("9-1-a")
    tools = tools_for(puzzle.board)
    position = tools.solver_for(puzzle.board._replace(cells=bytes(81)), puzzle.solution).position
    for name, digits in cells.items():
        position.strike(at(name), 511 - sum(1 << int(digit) - 1 for digit in str(digits)))
    for digit, unit, *names in places:
        for cell in unit - {*map(at, names)}:
            position.strike(cell, 1 << digit - 1)
    chain = shortest_chain(tools, [technique])
    return {(10 * (cell // 9) + cell % 9 + 11, d) for cell, d in chain.removes} if chain else set()


def at(name):
    """23 is row 2, column 3."""
    return (name // 10 - 1) * 9 + name % 10 - 1


SKYSCRAPER = [(1, ROWS[0], 11, 15), (1, ROWS[4], 51, 56)]
KITE = [(1, ROWS[0], 12, 17), (1, COLUMNS[0], 21, 71)]
TURBOT = [(1, BOXES[0], 12, 21), (1, COLUMNS[6], 17, 77)]
SIX_CELLS = [(1, ROWS[0], 11, 14), (1, ROWS[3], 44, 47), (1, ROWS[6], 77, 72)]
LOOP = {11: 12, 14: 23, 44: 34, 41: 14}
FIRES = [
    ("skyscraper", {}, SKYSCRAPER, {(26, 1), (36, 1), (45, 1), (65, 1)}),
    ("two-string-kite", {}, KITE, {(77, 1)}),
    ("turbot-fish", {}, TURBOT, {(71, 1)}),
    ("x-chain", {}, SIX_CELLS, {(22, 1), (32, 1), (81, 1), (91, 1)}),
    ("w-wing", {11: 12, 55: 12}, [(1, ROWS[8], 91, 95)], {(15, 2), (51, 2)}),
    ("remote-pair", dict.fromkeys((11, 14, 44, 47), 12), [], None),
    ("xy-chain", {11: 12, 14: 23, 44: 34, 47: 14}, [], {(17, 1), (41, 1)}),
    ("nice-loop", LOOP, [], None),
    ("alternating-chain", {11: 12}, [(2, COLUMNS[3], 14, 54), (3, ROWS[4], 54, 51)], {(51, 1)}),
]


@pytest.mark.parametrize(("technique", "cells", "places", "lost"), FIRES, ids=[f[0] for f in FIRES])
def test_a_chain_fires_and_stops_when_any_strong_link_is_lost(technique, cells, places, lost):
    removed = on_an_empty_board(technique, cells, places)
    if technique == "remote-pair":
        lost = {(cell, digit) for cell in (17, 41) for digit in (1, 2)}
    if technique == "nice-loop":
        lines = {2: range(11, 20), 3: range(14, 95, 10), 4: range(41, 50), 1: range(11, 92, 10)}
        lost = {(cell, digit) for digit in lines for cell in lines[digit] if cell not in LOOP}
    assert removed == lost
    for name in cells:
        assert not on_an_empty_board(technique, cells | {name: f"{cells[name]}9"}, places) & lost
    for others in combinations(places, len(places) - 1) if places else ():
        assert not on_an_empty_board(technique, cells, others)


@pytest.mark.parametrize(
    ("technique", "cells", "places"),
    [
        ("skyscraper", {}, KITE),
        ("two-string-kite", {}, SKYSCRAPER),
        ("turbot-fish", {}, SIX_CELLS),
        ("w-wing", {11: 12, 55: 13}, [(1, ROWS[8], 91, 95)]),
        ("remote-pair", {11: 12, 14: 23, 44: 34, 47: 14}, []),
        ("x-chain", {11: 12, 14: 23, 44: 34, 47: 14}, []),
        ("xy-chain", {}, SKYSCRAPER),
        ("nice-loop", {}, SKYSCRAPER),
    ],
)
def test_a_form_does_not_take_anothers_chain(technique, cells, places):
    assert not on_an_empty_board(technique, cells, places)


@pytest.mark.parametrize("technique", ladder.CHAINS)
def test_every_form_can_be_required_and_is_then_named(technique):
    (puzzle,) = pipeline.generate(9, count=1, requires=technique, seed="chains", jobs=1)
    assert puzzle.grade.level == ladder.CHAIN_LEVELS[technique]
    assert any(step.technique == technique and step.links for step in pipeline.explain(puzzle))


def test_only_classic_9x9_has_the_chain_levels():
    assert "has no level" in refusal(pipeline.generate, 9, "master", variant="diagonal")
    assert "classic 9x9" in refusal(pipeline.generate, 12, "expert", requires="x-chain")


def test_past_the_chains_trials_go_on_to_the_end_and_say_so():
    verdict = pipeline.grade(pipeline.parse_board(NO_CHAIN), ladder="chains")
    board, solution = verdict.board, verdict.solutions[0]
    assert verdict.grade.level is None
    found = list(solve(board, solution))
    trials = [each for each in found if isinstance(each, Trial)]
    assert fewest_strong_links(trials[0].candidates) is None
    assert all(solution[cell] != digit for each in found for cell, digit in each.removes)
    assert sum(getattr(each, "target", None) is not None for each in found) == NO_CHAIN.count(".")
    for trial in (each for each in trials if each.unmet):
        left = [set(own) for own in trial.candidates]
        for cell, digit in (trial.supposed, *trial.forced):
            places = ([c for c in unit if digit in left[c]] for unit in UNITS if cell in unit)
            assert (cell, digit) == trial.supposed or left[cell] == {digit} or [cell] in places
            left[cell] = {digit}
            for peer in SEES[cell]:
                left[peer].discard(digit)
        assert not any(digit in left[cell] for cell, digit in trial.unmet.options)


def test_the_default_ladder_is_as_released_and_says_when_chains_would_help(cli):
    master = pipeline.to_record(pipeline.puzzle_from_id("9-7-eg1"))["givens"]
    plain = cli("grade", write("two.txt", f"{master}\n{BEYOND}"), "--steps")
    assert "Skyscraper" not in plain.out and "--ladder chains" in plain.out
    assert "--ladder" not in "".join(cli("grade", write("one.txt", BEYOND))[1:])
    chains = cli("grade", write("one.txt", master), "--ladder", "Chains", "--steps")
    assert "level 7 (master)" in chains.out and "Skyscraper: If " in chains.out
    assert "--ladder" not in chains.out + chains.err
    assert "'chains'" in cli("grade", "one.txt", "--ladder", "chain").err


def test_a_config_chooses_the_ladder_for_its_own_puzzles():
    write("mine.txt", pipeline.to_record(pipeline.puzzle_from_id("9-8-eg1"))["givens"])
    for ladder_name, level in ((None, "Beyond expert"), ("chains", "Diabolical")):
        built = build(level=None, count=1, ladder=ladder_name, **{"from": "mine.txt"})
        assert level in page_texts(built.files[0])[0] and faults(built) == []
    assert any("'ladder' has no effect" in note for note in build(ladder="chains").notes)


def test_level_marks_count_eight_only_in_a_book_that_has_the_chain_levels(monkeypatch):
    from pipeline.book import captions

    ranks, real = set(), captions.level_rank
    monkeypatch.setattr(captions, "level_rank", lambda *a: ranks.add(real(*a)) or real(*a))
    for levels, wanted in (([2, 5], {(2, 6), (5, 6)}), ([2, 7], {(2, 8), (7, 8)})):
        ranks.clear()
        captions._of_sort.cache_clear()
        build(count=1, sections=[{"size": 4}, *({"level": level} for level in levels)])
        assert ranks == {(1, 3), *wanted}


def test_times_rise_with_the_level():
    levels = (pipeline.generate(9, level, 15, seed="times", jobs=1) for level in range(3, 9))
    times = [median(each.grade.minutes for each in puzzles) for puzzles in levels]
    assert all(later > earlier + 1 for earlier, later in pairwise(times))
