import json
from itertools import product
from string import ascii_uppercase

import pytest

import pipeline
from pipeline.puzzles.sudoku.codec import to_text
from pipeline.puzzles.sudoku.symbols import DIGITS
from tests.puzzle_files import drawn, givens, grid, only_problem, read, rows, turned
from tests.support import DATA, SAMPLES, write

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
SHARED = "492561873761348925835279146548613297123897564679425381214936758987154632356782419"
JIGSAW = "123456456123264315315642531264642531"
FIRST, SOLVED = SAMPLES[0][:2]


def solutions(data):
    verdicts = [pipeline.solve(entry.board) for entry in pipeline.parse_puzzles(data)]
    assert all(verdict.status == "unique" for verdict in verdicts)
    return [to_text(verdict.solutions[0]) for verdict in verdicts]


@pytest.mark.parametrize(
    ("name", "starts"),
    [
        ("six-tall-boxes.txt", ["263415415632352164134256621543546321"]),
        ("hex-0-to-f.txt", ["EFDG81C3"]),
        ("jigsaw-digit-regions.txt", [JIGSAW]),
        ("jigsaw-zones.ipuz", [JIGSAW]),
        *((name, [SHARED]) for name in ("export.opensudoku", "link.txt", "pencil-marks.sdx")),
        *((name, ["3241143241232314"]) for name in ("puzzle-string.json", "minus-one.txt")),
        ("solo-jigsaw.txt", ["315642643125"]),
        ("letter-o.txt", ["276418395", "138574926", "842659317"]),
        ("starts-at-b2.csv", ["276418395"]),
        ("two-grids.csv", ["276418395", "138574926"]),
    ],
)
def test_files_from_other_programs(name, starts):
    solved = solutions((DATA / "misread" / name).read_bytes())
    assert [each[: len(starts[0])] for each in solved] == starts


@pytest.mark.parametrize(
    ("size", "blank"),
    [*((9, mark) for mark in "0_*-X?oO#+=~@□·"), *product((4, 6, 16), "o#+")],
)
def test_any_mark_is_a_blank(size, blank):
    one, two = givens(size), givens(size, 1)
    for written in (
        lambda cells: cells.replace(".", blank),
        lambda cells: grid(cells, "", blank),
        lambda cells: grid(cells, " ", blank),
        lambda cells: grid(cells, ",", blank),
        lambda cells: drawn(cells, *BOXES[size], blank),
    ):
        text = f"My puzzles\n{written(one)}\n\n{written(two)}\n"
        assert read(text) == [one, two], text


@pytest.mark.parametrize("cells", [FIRST, givens(9), givens(6), givens(4), givens(16)], ids=len)
def test_a_space_is_a_blank(cells):
    size = len(rows(cells))
    framed = "\n".join(f"|{'|'.join(row)}|" for row in rows(cells.replace(".", " ")))
    for text in (
        grid(cells, "", " "),
        grid(cells, " ", " "),
        drawn(cells, *BOXES[size], " "),
        framed,
    ):
        assert read(f"Today\n{text}\n") == [cells], text
        trimmed = "\n".join(line.rstrip() for line in text.split("\n"))
        assert read(f"Today\n{trimmed}\n") == [cells], trimmed
    assert read(cells.replace(".", " ")) == [cells]


@pytest.mark.parametrize("size", [12, 16])
def test_large_grids_in_all_four_spellings(size):
    cells = givens(size)
    from_zero = cells.translate(str.maketrans(DIGITS[size - 1], "0"))
    letters = cells.translate(str.maketrans(DIGITS, ascii_uppercase[:16]))
    numbers = [str(DIGITS.find(cell) + 1) for cell in cells]
    texts = [grid(numbers, " "), grid(numbers, ","), " ".join(numbers)]
    texts.append(grid([cell.replace("0", "", cell == "0") for cell in numbers], ";"))
    for spelt in (cells, from_zero, letters, cells.lower(), letters.lower()):
        texts += [spelt, grid(spelt), grid(spelt, ",", ""), drawn(spelt, *BOXES[size])]
    for text in (*texts, letters.replace(".", "0"), json.dumps({"puzzle": from_zero})):
        assert read(text) == [cells], text


def test_solve_answers_in_the_files_own_symbols(cli):
    assert "E F D 0 | 8 1 C 3" in cli("solve", DATA / "misread/hex-0-to-f.txt").out
    write("letters.txt", FIRST.translate(str.maketrans(DIGITS, ascii_uppercase[:16])))
    assert "E C D | I G F" in cli("solve", "letters.txt").out


@pytest.mark.parametrize("size", [6, 12])
def test_boxes_are_as_drawn(size):
    short, long = BOXES[size]
    wide, tall = givens(size), turned(givens(size))
    for look in ({}, {"rule": None}, {"bar": " "}, {"bar": "  ", "rule": ""}):
        assert read(drawn(wide, short, long, **look)) == [wide]
        assert read(drawn(tall, long, short, **look)) == [f"{tall} boxes={long}x{short}"]
    line = f"{tall} boxes={long}x{short}"
    assert read(line) == read(f"boxes {long}x{short}\n{grid(tall)}") == [line]
    assert f"boxes {long}x{short}" in only_problem(tall).mend
    assert read(f"boxes {short}x{long}\n{tall}") == [tall]


@pytest.mark.parametrize("size", [6, 9])
@pytest.mark.parametrize("names", ["abcdefghi", "ABCDEFGHI", "123456789", "012345678"])
def test_regions_in_any_symbols_and_any_place(size, names):
    line = givens(size, variant="jigsaw")
    cells, regions = line.split()
    regions = regions.translate(str.maketrans("abcdefghi", names))
    pairs = list(zip(rows(cells), rows(regions), strict=True))
    for text in (
        f"{cells} {regions}",
        f"{regions},{cells.replace('.', '0')}",
        f"{cells}\n{regions}",
        f"{grid(cells)}\n\n{grid(regions)}",
        f"{grid(cells, ' ')}\nRegions\n{grid(regions, ' ')}",
        f"{grid(regions)}\n\n{grid(cells)}",
        "\n".join(map(" ".join, pairs)),
        "\n".join(f"{' '.join(left)}    {' '.join(right)}" for left, right in pairs),
        json.dumps({"givens": cells, "regions": [list(row) for row in rows(regions)]}),
    ):
        assert read(f"{text}\n\n{text}") == [line, line], text


@pytest.mark.parametrize(
    "text",
    [
        "".join("123456789" if c == "." else c.rjust(int(c), ".").ljust(9, ".") for c in FIRST),
        f":0000:x:{FIRST.replace('.', '+5', 1)}:617 628::",
        f"See https://example.org/s.htm?bd={FIRST.replace('.', '0')}&n=2 for it",
        f"17. {FIRST} {SOLVED} 2.3",
        f"1:{FIRST}",
        "/".join(rows(FIRST)),
        " ".join(rows(FIRST)),
        f"12\n{grid(FIRST)}",
        f"{'*' * 9}\n{grid(FIRST)}\n{'=' * 40}\nSaved 2026-12-25 at 10:30",
        f"```\n{grid(FIRST)}\n```",
        drawn(FIRST, 3, 3, "-", "|", "-----|-----|-----"),
        "  1 2 3 4 5 6 7 8 9\n"
        + "\n".join(
            f"{n} {' '.join(row)}" for n, row in zip("ABCDEFGHI", rows(FIRST), strict=True)
        ),
        "grid = " + str([[int(c) for c in row] for row in rows(FIRST.replace(".", "0"))]),
        json.dumps([[int(c) for c in row] for row in rows(FIRST.replace(".", "0"))], indent=2),
        json.dumps([[None if c == "." else int(c) for c in row] for row in rows(FIRST)]),
        "\n".join("{" + ",".join(f'"{c}"' for c in row) + "}," for row in rows(FIRST)),
        "\n".join(f"\t{' '.join(row)}" for row in rows(FIRST)),
        "\n".join(f"{a}    {b}" for a, b in zip(rows(FIRST), rows(SOLVED), strict=True)),
        f"No 2: {' '.join(FIRST)}",
        f"{' '.join(rows(FIRST))} very easy",
        "\n".join(f"Row {n}: {row}" for n, row in enumerate(rows(FIRST), 1)),
        f"Puzzle,Time\n{FIRST},0.2,\n1 puzzle generated in 0.002 seconds.",
    ],
    ids=range(22),
)
def test_more_ways_to_write_one_puzzle(text):
    assert read(text) == [FIRST]


@pytest.mark.parametrize(
    "title",
    [
        "=== 1 ===",
        "Dec 25, 2026",
        "9x9",
        "face",
        "<Easy>",
        "Puzzle, solution",
        r"C:\Users\ann\Documents\puzzles\collection_2026_december_final_version_2.txt",
    ],
)
def test_a_title_is_no_row(title):
    assert read(f"{title}\n{grid(FIRST)}\n{title}\n{FIRST}") == [FIRST, FIRST]


def test_sizes_may_be_mixed_without_headings():
    all_sizes = [givens(size) for size in (4, 9, 16, 6, 12, 4)]
    assert read("\n\n".join(map(grid, all_sizes))) == all_sizes
    assert read(f"{grid(givens(16))}\n\n{givens(4)}") == [givens(16), givens(4)]


def test_a_saved_state_hides_only_itself():
    text = f"[Puzzle]\n{grid(FIRST)}\n[State]\n{grid('5' + FIRST[1:])}\n{grid(givens())}"
    assert read(text) == [FIRST, givens()]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (grid(FIRST.translate(str.maketrans("123456789", "WORDSKUZY"))), "cannot be in"),
        (FIRST.translate(str.maketrans("123456789", "WORDSKUZY")), "cannot be in"),
        (FIRST.replace(".", "o", 20), "'o' cannot be in"),
        (grid("1......8" * 8), "8x8"),
        (f"{givens(4)} {givens(4, 1)}", "more than one"),
        (FIRST.replace(".", "o")[:70], "70 cells"),
        ("5.30070000600195E+80", "rounded"),
        ("https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCALhNAbO8QGEBDAEx", "link"),
        (drawn(givens(6), 3, 3), "3 rows by 3"),
        ((DATA / "examples/maze.txt").read_text(), "--puzzle maze"),
        ("\n".join(rows(FIRST)[:3] + rows(givens())), "12 rows"),
    ],
    ids=range(11),
)
def test_what_looks_like_a_puzzle_is_never_passed_over(text, said):
    first, problem, last = read(f"{FIRST}\n{text}\n{FIRST}")
    assert first == last == FIRST and said in str(problem) and problem.line > 1
