import pytest

from tests.puzzle_files import givens, only_problem, read, rows
from tests.support import SAMPLES, write
from tests.workbooks import ods, xlsx

OPEN_EDGES = SAMPLES[0][0]  # its first and last rows are empty


def sheet(*placed):
    """Rows that hold each text or sudoku at its top and left."""
    cells = {}
    for top, left, what in placed:
        lines = rows(what) if "." in what else [[what]]
        for down, line in enumerate(lines):
            cells |= {(top + down, left + across): mark for across, mark in enumerate(line)}
    height, width = (1 + max(spot[axis] for spot in cells) for axis in (0, 1))
    marks = [[cells.get((row, column), ".") for column in range(width)] for row in range(height)]
    return [[int(m) if m.isdigit() else m.replace(".", "") for m in row] for row in marks]


def as_csv(table, separator=","):
    return "\n".join(separator.join(map(str, row)) for row in table)


SAVINGS = {
    "csv": as_csv,
    "paste": lambda table: as_csv(table, "\t"),
    "xlsx": lambda table: xlsx({"Sheet1": table}),
    "ods": lambda table: ods({"Sheet1": table}),
}
LAYOUTS = {
    "at A1": [(0, 0, OPEN_EDGES)],
    "at D6": [(5, 3, OPEN_EDGES)],
    "under a title": [(0, 0, "Puzzles for May"), (2, 1, givens(9))],
    "with a label beside it": [(0, 0, "Puzzle 1"), (0, 1, givens(9)), (3, 10, "by Ann")],
    "with a level": [(0, 0, "Level"), (0, 1, "3"), (1, 0, givens(9))],
    "side by side": [(1, 1, givens(9)), (1, 11, OPEN_EDGES), (1, 22, givens(9, 1))],
    "stacked": [(0, 0, givens(9)), (9, 0, givens(9, 1))],
    "ten with spacers": [(10 * n, 0, givens(9, n % 3)) for n in range(10)],
    "staggered sizes": [(0, 0, givens(6)), (2, 8, givens(9)), (13, 1, givens(16))],
    "four small ones": [(5 * (n // 2), 5 * (n % 2), givens(4, 2 * (n % 2))) for n in range(4)],
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_grids_anywhere_on_a_sheet(layout, saving):
    placed = LAYOUTS[layout]
    assert read(SAVINGS[saving](sheet(*placed))) == [what for *_, what in placed if "." in what]


def test_row_and_column_names_are_no_cells():
    table = [["", *range(9)], *([n, *row] for n, row in enumerate(sheet((0, 0, givens()))))]
    assert read(as_csv(table)) == read(xlsx({"A": table})) == [givens()]


@pytest.mark.parametrize("save", [xlsx, ods])
def test_every_sheet_is_read_and_named(save, cli):
    lines = [["Name", "Puzzle"], ["First", givens(9, 1)], ["Short", givens()[:80]]]
    cross = givens(variant="diagonal")
    data = save(
        {
            "One": sheet((1, 1, givens())),
            "Notes": [["To do"]],
            "List": lines,
            "Diagonal": sheet((0, 0, cross)),
        }
    )
    first, second, problem, last = read(data)
    assert (first, second, last) == (givens(), givens(9, 1), f"x {cross}")
    assert str(problem).startswith("input, sheet 'List', line 3: ")
    write("book", "").write_bytes(data)
    assert "Sheet 'One', line 2: unique" in cli("solve", "book").out


def test_a_grid_whose_place_is_in_doubt_is_refused_until_its_corners_are_marked():
    table = sheet((3, 3, OPEN_EDGES.replace("9", "1", 1)))
    assert "D5 to L11" in only_problem(xlsx({"A": table})).cause
    table[3][3] = table[11][11] = "."
    assert read(xlsx({"A": table})) == [OPEN_EDGES.replace("9", "1", 1)]


def test_a_lost_row_or_field_is_not_made_up():
    table = sheet((0, 0, givens()))
    assert only_problem(as_csv(table[:4] + table[5:])).line == 1
    assert only_problem(xlsx({"A": [[cell or 0 for cell in row] for row in table[:8]]})).line == 1
    table[4] = table[4][1:]
    assert only_problem(as_csv(table)).line == 1
