import random

import pytest

import pipeline
from tests.support import BEYOND, DATA, SAMPLES, THREE_SOLUTIONS

EXAMPLES = DATA / "examples"
ROUTES = [
    "00 03 07 67 63 33 34 54 52 12 17 77 71 21 51 01 41 44",
    "00 03 07 67 63 33 34 54 52 12 17 77 71 21 24 44",
    "00 03 07 01 41 71 21 24 44",
    "00 03 07 01 41 44",
    "88 78 48 44",
]
STALLS_SOLVERS = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."


def solve(cli, source, *options):
    text = source if isinstance(source, str) else source.read_text()
    result = cli("solve", "-", "--format", "jsonl", *options, stdin=text.encode())
    return result.code, result.records[0]


def test_the_example_sudoku(cli):
    code, record = solve(cli, EXAMPLES / "sudoku.txt")
    answer = "316578492529134768487629531263415987974863125851792643138947256692351874745286319"
    assert (code, record["status"], record["solutions"]) == (0, "unique", [answer])
    assert cli("grade", EXAMPLES / "sudoku.txt", "--format", "jsonl").records[0]["level"] == 2


def test_the_example_maze_has_five_routes_in_order(cli):
    code, record = solve(cli, EXAMPLES / "maze.txt", "--puzzle", "maze", "--limit", 100)
    assert (code, record["count"]) == (1, 5)
    assert [
        " ".join(f"{row}{column}" for row, column in route) for route in record["solutions"]
    ] == ROUTES


@pytest.mark.parametrize("source", [EXAMPLES / "apart.txt", "0 -1 -1 0\n-1 -1 -1 -1\n0 -1 -1 0"])
def test_the_classic_apart_figure_has_four_solutions_in_order(cli, source):
    _, record = solve(cli, source, "--puzzle", "apart", "--limit", 100)
    found = ["".join(str(n) for row in rows for n in row if n) for rows in record["solutions"]]
    assert found == ["35718246", "46718235", "53281764", "64281753"]


def test_the_gap_decides(cli):
    square = ". . .\n. . .\n. . ."
    assert solve(cli, square, "--puzzle", "apart")[1]["status"] == "none"
    assert solve(cli, square, "--puzzle", "apart", "--gap", 1)[1]["status"] == "multiple"


@pytest.mark.parametrize(
    ("givens", "count"),
    [(THREE_SOLUTIONS, 3), (".....1..1.43.31.", 2), ("." * 16, 288), (STALLS_SOLVERS, 0)],
)
def test_improper_sudoku_are_counted(cli, givens, count):
    code, record = solve(cli, givens, "--limit", 1000)
    assert (code, record["count"], len({*record["solutions"]})) == (1, count, count)


def test_a_limit_of_one_still_knows_there_are_more(cli):
    _, record = solve(cli, THREE_SOLUTIONS, "--limit", 1)
    assert (record["status"], record["count"]) == ("multiple", 1)


def test_it_says_why(cli):
    assert (
        "R1C1 and R1C9 each hold 5 in row 1"
        in cli("solve", "-", stdin=b"5.......5" + b"." * 72).out
    )
    assert "differ at R1C" in cli("solve", "-", stdin=b".....1..1.43.31.").out


@pytest.mark.parametrize("size", [9, 12, 16])
def test_an_empty_grid_is_answered(size):
    assert pipeline.solve(pipeline.parse_board("." * size * size)).status == "multiple"


def test_sparse_grids_are_decided():
    dice, statuses = random.Random(3), set()
    for _ in range(1500):
        cells = ["."] * 81
        for cell in dice.sample(range(81), dice.randint(5, 16)):
            cells[cell] = dice.choice("123456789")
        statuses.add(pipeline.solve(pipeline.parse_board("".join(cells))).status)
    assert statuses == {"none", "multiple"}


@pytest.mark.parametrize(("ring", "status"), [("1", "multiple"), ("20", "none")])
def test_a_maze_of_countless_trails_is_answered(ring, status):
    rows = [["1"] * 15 for _ in range(15)]
    rows[6][7] = rows[8][7] = rows[7][6] = rows[7][8] = ring
    rows[7][7] = "0"
    board = pipeline.parse_board("\n".join(map(" ".join, rows)), puzzle="maze")
    assert pipeline.solve(board).status == status


def test_grade_sums_up_and_names_a_bad_line_but_answers_the_rest(cli):
    lines = [SAMPLES[0][0], SAMPLES[1][0][:-1], BEYOND, THREE_SOLUTIONS, SAMPLES[2][0]]
    result = cli("grade", "-", stdin="\n".join(lines).encode())
    assert result.code == 2 and "line 2: This puzzle has 80 cells" in result.err
    for text in (
        "Line 1: level 3",
        "Line 3: no level",
        "Line 4: multiple",
        "1  level 5 (very-hard)",
    ):
        assert text in result.out


def test_steps_are_sentences(cli):
    assert "Hidden Single: In box" in cli("grade", "-", "--steps", stdin=SAMPLES[0][0].encode()).out
    assert "beyond these techniques" in cli("grade", "-", "--steps", stdin=BEYOND.encode()).out
    assert "Naked Single: Only the" in cli("show", "9-3-1cn", "--steps").out


def test_an_empty_apart_board_is_answered_in_an_order_that_the_limit_does_not_change():
    board = pipeline.parse_board("\n".join([". . . . ."] * 5), puzzle="apart", gap=5)
    assert pipeline.solve(board, 6).solutions[:2] == pipeline.solve(board).solutions
