"""Each technique where it must fire, with its sentence, and nearly the same where it must not."""

import pytest

from pipeline.locales import LANGUAGES, words_in
from pipeline.puzzles.constraints.deduction import found, solver_for
from pipeline.puzzles.constraints.explain import Narrator
from pipeline.puzzles.constraints.ladder import TECHNIQUES, mask_of
from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.model import Board
from pipeline.puzzles.samurai import table as samurai
from pipeline.puzzles.units import blocks, lines

HOUSES = {"boxes": lines(9) + blocks(9, 3, 3), "lines": lines(9), "runs": ()}


def at(name):
    """A cell of a 9x9 board by its row and column, as in 23."""
    return (int(name) // 10 - 1) * 9 + int(name) % 10 - 1


def told(technique, spec, language="en"):
    """11=5 is a given, 11:123 keeps candidates, 11,12-5 strikes them, 11<12 is a sign, 11,12/+9 a
    cage. A bare word chooses the houses.
    """
    houses, cells, cages, less, struck = "boxes", [0] * 81, [], [], []
    for part in spec.split():
        if part in HOUSES:
            houses = part
            continue
        mark = next(each for each in "/=:-<" if each in part)
        names, _, rest = part.partition(mark)
        own = tuple(map(at, names.split(",")))
        if mark == "/":
            cages.append(Cage(own, int(rest[1:]), rest[0], houses != "lines"))
        elif mark == "=":
            cells[own[0]] = int(rest)
        elif mark == "<":
            less.append((own[0], at(rest)))
        else:
            digits = sum(1 << int(digit) - 1 for digit in rest)
            struck += [(cell, digits if mark == "-" else ~digits) for cell in own]
    table = Constraints(9, 9, cells, HOUSES[houses], tuple(cages), tuple(less))
    return sentence(technique, table, struck, language)


def sentence(technique, table, struck, language="en"):
    solver = solver_for(table)
    for cell, digits in struck:
        solver.position.strike(cell, digits)
    if not solver.find(mask_of(technique)):
        return None
    board = Board("any", table.top, table.columns, table.cells)
    return Narrator(board, table, words_in(language)).step(found(solver, table)).text


SEVEN = "11=1 12=2 13=3 14=4 15=5 16=6 17=7"
ROW_BUT_ONE = "11,12,13,14/+10 15,16,17,18/+26"
OFF_TWO_COLUMNS = "11,13,14,15,16,17,19,51,53,54,55,56,57"
# The technique, a position, one that it must leave alone, and what it says of the first.
CASES = [
    ("full-house", f"{SEVEN} 18=8", SEVEN, "Row 1 has one empty cell left, so row 1, column 9"),
    (
        "hidden-single",
        "24=1 37=1 42=1 73=1",
        "24=1 37=1 42=1",
        "In box 1, the only place for the 1 is row 1, column 1.",
    ),
    ("naked-single", "23:4", "23:45", "Only the 4 fits in row 2, column 3"),
    (
        "last-cell",
        "11,12,13/+15 11=2 12=6",
        "11,12,13/+15 11=2",
        "only the 7 in row 1, column 3 completes",
    ),
    ("last-cell", "lines 11,12/-3 11=2", "lines 11,12/-3 11=4", "In the 3\N{MINUS SIGN} cage"),
    ("last-cell", "lines 11,12//2 11=6", "lines 11,12//2 11=4", "only the 3 in row 1, column 2"),
    ("last-cell", "lines 11,12/*24 11=8", "lines 11,12/*24", "only the 3 in row 1, column 2"),
    (
        "sole-combination",
        "11,12,13/+23",
        "11,12,13/+22",
        "In the 23 cage at R1C1, the only way to make 23 is 6+8+9, so remove 1, 2, 3, 4, 5 and 7"
        " from R1C1, R1C2 and R1C3.",
    ),
    (
        "sole-combination",
        "runs 11,21,31/+9 11=4",
        "runs 11,21,31/+12 11=7",
        "In the 9 down from R1C1, the only way to make the remaining 5 is 2+3",
    ),
    ("sole-combination", "lines 11,12,22/*25", "lines 11,12,22/*9", "make 25 is 1×5×5"),
    (
        "combinations",
        "11,12/+5",
        "11,12/+5 11:12 12:1234",
        "you can make 5 only as 1+4 or 2+3, so remove 5, 6, 7, 8 and 9 from R1C1 and R1C2.",
    ),
    ("combinations", "11,12,13,14/+14", "11,12,13,14/+15", "no way to make 14 uses 9"),
    (
        "partners",
        "11,12/+10 11:12 12:789",
        "11,12/+10 11:123 12:789",
        "R1C1 and R1C2 must make 10. Matching up their candidates leaves only R1C2 (8 or 9).",
    ),
    ("partners", "11,12,13/+7 11=1", "11,12,13/+7", "leaves only R1C2 (2 or 4) and R1C3 (2 or 4)."),
    (
        "fitting-combinations",
        "11,12/+5 11:1234 12:14",
        "11,12/+5 11:1234 12:12",
        "the candidates can make 5 only as 1+4, so remove 2 and 3 from R1C1.",
    ),
    (
        "cage-single",
        "11,12,13/+8 11,12-1",
        "11,12,13/+9 11,12-1",
        "every way to make 8 from the candidates needs the 1. Its only place is row 1, column 3.",
    ),
    (
        "cage-pointing",
        "13,14,24/+8 24-1",
        "13,14,24/+8",
        "Its places all lie in row 1, so remove it from R1C1, R1C2, R1C5,",
    ),
    (
        "arrangements",
        "11,12,13/+8 11:12 12:13 13:145",
        "11,12,13,14,15/+15",
        "R1C1, R1C2 and R1C3 must make 8. Matching up their candidates leaves only R1C3 (4 or 5).",
    ),
    (
        "innie",
        f"{ROW_BUT_ONE} 19,29/+12",
        "11,12,13,14/+10 15,16,17/+18 18,28/+9 19,29/+12",
        "The digits in row 1 add up to 45. The totals and digits known there come to 36, which"
        " leaves 9 for row 1, column 9.",
    ),
    (
        "innie",
        "lines 11,12,13,14/+10 15,16,17,18/+26",
        "lines 11,12,13,14/*24 15,16,17,18/+26",
        "leaves 9 for row 1, column 9.",
    ),
    (
        "innie",
        "11,12,21,22/+10 13,14,23,24/+26 15,16,25,26/+20 17,18,27,28/+22 19=9",
        "11,12,21,22/+10 13,14,23,24/+26 15,16,25,26/+20 17,18,27,28/+22",
        "The digits in row 1 and row 2 add up to 90. The totals and digits known there come to 87",
    ),
    (
        "outie",
        f"{ROW_BUT_ONE} 19,29/+12",
        f"{ROW_BUT_ONE} 19,29,39/+13",
        "known totals and digits come to 48, so row 2, column 9 is 3.",
    ),
    (
        "innies",
        "11,12,13,14/+10 15,16,17/+18 18,28/+9 19,29/+12",
        "11,12,13,14/+10 15=5",
        "come to 28, so R1C8 and R1C9 make 17. That leaves R1C8 (8 or 9) and R1C9 (8 or 9).",
    ),
    (
        "outies",
        f"{ROW_BUT_ONE} 19,29,39/+13",
        f"{ROW_BUT_ONE} 19,29,39,49,59/+19",
        "With R2C9 and R3C9, which stick out, the known totals and digits come to 49",
    ),
    (
        "sign",
        "lines 11<12 11=4",
        "lines 11<12 11:45 12:2345",
        "Since R1C2 > R1C1 (4), R1C2 is at least 5. Remove 1, 2 and 3 from it.",
    ),
    (
        "sign-chain",
        "lines 11<12 12<13 13=6 12:2345",
        "lines 11<12 13<12 11,13-9 12-1",
        "Since R1C1 < R1C2 < R1C3 (6), R1C1 is at most 4. Remove 5, 7, 8 and 9 from it.",
    ),
    (
        "sign-limits",
        "lines 11<12 11:45 12:2356",
        "lines 11<12 11:45 12:56",
        "Since R1C2 > R1C1 (4 or 5), R1C2 is at least 5. Remove 2 and 3 from it.",
    ),
    ("sign-fork", "lines 11<12 13<12", "lines 11<12 22<12", "so it is at least 3."),
    (
        "pointing",
        "21,22,23,31,32,33-5",
        "21,22,23,31,32-5",
        "In box 1, the 5 can only go in R1C1, R1C2 and R1C3. These all lie in row 1",
    ),
    ("claiming", "14,15,16,17,18,19-5", "15,16,17,18,19-5", "These all lie in box 1"),
    ("naked-pair", "11,19:12", "11,29:12", "In row 1, R1C1 and R1C9 can hold only 1 and 2"),
    (
        "naked-pair",
        "runs 11,12,13/+10 11,12:12",
        "lines 11,12,22/+10 11,22:12",
        "In the 10 across from R1C1, the cells R1C1 and R1C2 can hold only 1 and 2 between them",
    ),
    ("naked-triple", "11:12 15:23 19:13", "11:12 15:23 19:14", "can hold only 1, 2 and 3"),
    (
        "hidden-pair",
        "12,13,14,15,16,17,18-12",
        "12,13,14,15,16,17,18-1",
        "In row 1, the only places for 1 and 2 are R1C1 and R1C9",
    ),
    ("hidden-triple", "12,13,14,16,17,18-123", "12,13,14,16,17-123", "places for 1, 2 and 3"),
    (
        "x-wing",
        f"{OFF_TWO_COLUMNS},59-7",
        f"{OFF_TWO_COLUMNS},58-7",
        "In row 1 and row 5, the 7 fits only in column 2 and column 8",
    ),
    ("xy-wing", "11:12 15:13 51:23", "11:12 15:13 51:24", "must be 3, so remove 3 from R5C5."),
]


@pytest.mark.parametrize(("technique", "fires", "silent", "said"), CASES)
def test_a_technique_fires_where_it_must_and_nowhere_near(technique, fires, silent, said):
    assert said in told(technique, fires)
    assert told(technique, silent) is None


def test_every_technique_has_a_case_that_reads_in_every_language():
    assert {technique for technique, *_ in CASES} == {*TECHNIQUES}
    for technique, fires, *_ in CASES:
        told_in = {
            told(technique, fires, language) for language in LANGUAGES if "-" not in language
        }
        assert len(told_in) == len(LANGUAGES) - 1


def test_a_cage_may_have_more_cells_than_there_are_digits():
    cells = [1, 2, 3, 4, 0, 0, 0, 0] + [0] * 8
    table = Constraints(4, 4, cells, lines(4), (Cage((0, 1, 2, 3, 6, 7), 13, distinct=False),))
    assert "row 2, so remove it from R2C2" in sentence("cage-pointing", table, [])


def test_a_cage_too_large_to_work_out_leaves_the_other_techniques_to_it():
    table = Constraints(9, 9, [*range(1, 9)] + [0] * 73, lines(9))
    cages = (Cage(tuple(range(18)), 90, distinct=False), Cage((20, 21), 10**30, "*", False))
    assert "takes the missing 9" in sentence("full-house", table._replace(cages=cages), [])


def test_the_units_of_five_grids_are_named_by_their_cells():
    table = Constraints(9, 21, samurai.empty_cells(), samurai.units())
    off_the_row = [(row * 21 + column, 1) for row in (10, 11) for column in (9, 10, 11)]
    said = sentence("pointing", table, off_the_row)
    assert "In the R10C10 box" in said and "lie in row 10 (R10C7 to R10C15)" in said
