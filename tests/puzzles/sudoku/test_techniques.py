"""Each technique alone, where it must and must not fire. Cells are written row then column: 35."""

import pytest

import pipeline
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.deduction import next_deduction
from pipeline.puzzles.sudoku.solver_cache import KernelTools
from tests.support import SAMPLES

SOLUTION = bytes(map(int, SAMPLES[0][1]))
DIAGONAL_SOLUTION = pipeline.puzzle_from_id("x9-1-a").solution
ALL = "123456789"


def index(name):
    return (name // 10 - 1) * 9 + name % 10 - 1


def row(number, but=()):
    return [number * 10 + column for column in range(1, 10) if column not in but]


def column(number, but=()):
    return [line * 10 + number for line in range(1, 10) if line not in but]


def only(**cells):
    """Cells that have just these candidates, as strikes."""
    return [(int(name[1:]), set(ALL) - set(digits)) for name, digits in cells.items()]


def lacking(digits, cells):
    return [(cell, digits) for cell in cells]


def fire(technique, strikes, variant="classic"):
    solver = KernelTools(9, variant, "").solver
    solver.position.load(bytes(81), SOLUTION if variant == "classic" else DIAGONAL_SOLUTION)
    for cell, digits in strikes:
        solver.position.strike(index(cell), sum(1 << int(digit) - 1 for digit in digits))
    return next_deduction(solver, ladder.mask_of(technique))


BOX_BELOW_TOP = [21, 22, 23, 31, 32, 33]
# The position, exactly what it removes, and a near miss.
PATTERNS = {
    "pointing": (
        lacking("5", BOX_BELOW_TOP),
        lacking("5", row(1, (1, 2, 3))),
        lacking("5", BOX_BELOW_TOP[1:]),
    ),
    "claiming": (
        lacking("5", row(1, (1, 2, 3))),
        lacking("5", BOX_BELOW_TOP),
        lacking("5", row(1, (1, 2, 4))),
    ),
    "naked-pair": (
        only(c11="12", c15="12"),
        lacking("12", row(1, (1, 5))),
        only(c11="12", c15="13"),
    ),
    "hidden-pair": (
        lacking("12", row(1, (1, 5))),
        lacking("3456789", [11, 15]),
        lacking("12", row(1, (1, 5, 9))),
    ),
    "naked-triple": (
        only(c11="12", c15="23", c19="13"),
        lacking("123", row(1, (1, 5, 9))),
        only(c11="12", c15="23", c19="14"),
    ),
    "hidden-triple": (
        lacking("123", row(1, (1, 5, 9))),
        lacking("456789", [11, 15, 19]),
        lacking("123", row(1, (1, 2, 5, 9))),
    ),
    "x-wing": (
        lacking("7", row(1, (2, 8)) + row(5, (2, 8))),
        lacking("7", column(2, (1, 5)) + column(8, (1, 5))),
        lacking("7", row(1, (2, 8)) + row(5, (2, 7))),
    ),
    "xy-wing": (
        only(c11="12", c15="13", c51="23"),
        lacking("3", [55]),
        only(c11="12", c15="13", c51="24"),
    ),
    "naked-quad": (
        only(c11="12", c12="23", c15="34", c19="14"),
        lacking("1234", row(1, (1, 2, 5, 9))),
        only(c11="12", c12="23", c15="34", c19="15"),
    ),
    "hidden-quad": (
        lacking("1234", row(1, (1, 2, 5, 9))),
        lacking("56789", [11, 12, 15, 19]),
        lacking("123", row(1, (1, 2, 5, 9))),
    ),
    "swordfish": (
        lacking("7", column(1, (1, 4)) + column(4, (4, 7)) + column(7, (1, 7))),
        lacking("7", [cell for line in (1, 4, 7) for cell in row(line, (1, 4, 7))]),
        lacking("7", column(1, (1, 4)) + column(4, (4, 7)) + column(7, (1, 8))),
    ),
    "xyz-wing": (
        only(c11="123", c15="13", c22="23"),
        lacking("3", [12, 13]),
        only(c11="123", c15="13", c51="23"),
    ),
}


def marks(strikes):
    return {(index(cell), int(digit)) for cell, digits in strikes for digit in digits}


@pytest.mark.parametrize("technique", PATTERNS)
def test_a_pattern_removes_exactly_what_it_should(technique):
    position, removed, _ = PATTERNS[technique]
    deduction = fire(technique, position)
    assert (deduction.technique, set(deduction.removes)) == (technique, marks(removed))
    assert deduction.evidence


@pytest.mark.parametrize("technique", PATTERNS)
def test_a_pattern_does_not_fire_on_a_near_miss_or_with_nothing_to_remove(technique):
    position, removed, near_miss = PATTERNS[technique]
    assert fire(technique, near_miss) is None
    assert fire(technique, position + removed) is None


def test_pointing_and_claiming_are_not_each_other():
    assert fire("claiming", PATTERNS["pointing"][0]) is None
    assert fire("pointing", PATTERNS["claiming"][0]) is None


def test_pointing_works_on_a_diagonal_only_where_there_is_one():
    position = lacking("5", [12, 13, 21, 23, 31, 32])
    assert fire("pointing", position) is None
    assert set(fire("pointing", position, "diagonal").removes) == marks(
        lacking("5", range(44, 100, 11))
    )


def test_xyz_wing_fires_when_its_pivot_has_lost_a_digit():
    deduction = fire("xyz-wing", only(c11="23", c15="23"), "diagonal")
    assert (index(55), 3) in deduction.removes  # it sees both, but shares no unit with both


def test_hidden_single():
    digit = str(SOLUTION[0])
    found = fire("hidden-single", lacking(digit, row(1, (1,))))
    assert (found.target, found.digits, found.bases) == (0, (SOLUTION[0],), (9,))
    assert fire("hidden-single", lacking(digit, row(1, (1, 9)))) is None
    assert fire("hidden-single", only(c11=digit)) is None


def test_naked_single():
    digit = str(SOLUTION[0])
    assert fire("naked-single", only(c11=digit)).target == 0
    assert fire("naked-single", only(c11=digit + str(SOLUTION[1]))) is None
    assert fire("naked-single", lacking(digit, row(1, (1,)))) is None


@pytest.mark.parametrize(("filled", "target"), [(8, 8), (7, None)])
def test_full_house(filled, target):
    solver = KernelTools(9, "classic", "").solver
    solver.position.load(SOLUTION[:filled] + bytes(81 - filled), SOLUTION)
    found = next_deduction(solver, ladder.mask_of("full-house"))
    assert (found and found.target) == target


def test_every_technique_has_a_test_above():
    assert {*PATTERNS, "full-house", "hidden-single", "naked-single"} == set(ladder.TECHNIQUES)


@pytest.mark.parametrize(("technique", "puzzle_id"), ladder.SHOWCASES.items())
def test_a_showcase_uses_its_technique(technique, puzzle_id):
    assert technique in pipeline.puzzle_from_id(puzzle_id).grade.techniques
