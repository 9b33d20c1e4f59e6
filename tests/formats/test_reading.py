import pytest

import pipeline
from pipeline.puzzles.registry import family_of
from tests.support import DATA, SAMPLES, refusal

FILES = sorted((DATA / "formats").iterdir())
SINGLE = ("framed.ss", "one.ipuz", "one.sdk", "plain.ss", "spreadsheet.csv")
GIVENS = [sample[0] for sample in SAMPLES]
ROWS = [GIVENS[0][start : start + 9] for start in range(0, 81, 9)]
SAVINGS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
}


def read(data, **options):
    found = pipeline.parse_puzzles(data, **options)
    return [
        each
        if isinstance(each, pipeline.Problem)
        else family_of(each.board).notation.as_line(each.board)
        for each in found
    ]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_format_however_it_was_saved(path, saving):
    assert read(SAVINGS[saving](path.read_text())) == (
        GIVENS[:1] if path.name in SINGLE else GIVENS
    )


@pytest.mark.parametrize(
    "text",
    [
        "My puzzles, 25 December 2026\n" + "\n".join(ROWS),
        "Grid 01\n" + "\n".join(ROWS).replace(".", "0"),
        "\n".join(ROWS).replace(".", "X"),
        "\n".join(ROWS).replace(".", "-"),
        GIVENS[0].replace(".", "*"),
        ",".join(GIVENS[0].replace(".", "0")),
        "[Puzzle]\n" + "\n".join(ROWS) + "\n[State]\n" + "\n".join(["1" * 9] * 9),
        "\n".join("\t".join(row).replace(".", "") for row in ROWS),
        "\n".join(",".join(f'"{cell}"' for cell in row).replace(".", "") for row in ROWS),
        "grid = [\n"
        + "\n".join(f"  [{', '.join(row.replace('.', '0'))}]," for row in ROWS)
        + "\n]",
        "ipuz(" + (DATA / "formats/one.ipuz").read_text() + ")",
        f"<opensudoku><game data='{GIVENS[0].replace('.', '0')}'/></opensudoku>",
    ],
)
def test_other_ways_to_write_one_puzzle(text):
    assert read(text) == GIVENS[:1]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("\n".join([GIVENS[0], GIVENS[1] + "1", GIVENS[2]]), 2),
        ("\n".join([GIVENS[0], GIVENS[1].replace("5", "S", 1), GIVENS[2]]), 2),
        ("\n".join([GIVENS[0], GIVENS[1][:20], GIVENS[2]]), 2),
        ("\n".join([GIVENS[0], *ROWS[:3], ROWS[3][:8], *ROWS[4:], GIVENS[2]]), 5),
        ("\n".join([GIVENS[0], *ROWS[:8], GIVENS[2]]), 2),
        (
            "\n".join(
                f'{{"givens": "{each}"}}'[: 40 if each == GIVENS[1] else None] for each in GIVENS
            ),
            2,
        ),
    ],
)
def test_a_bad_line_is_named_and_its_neighbours_are_read(text, line):
    first, problem, last = read(text)
    assert (first, problem.line, last) == (GIVENS[0], line, GIVENS[2])


def test_xml_entities_are_refused():
    (problem,) = read(
        '<?xml version="1.0"?>\n<!DOCTYPE a [<!ENTITY b "1">]>\n'
        '<opensudoku><game data="&b;"/></opensudoku>'
    )
    assert "entities" in problem.cause and problem.line == 2


@pytest.mark.parametrize("data", [b"", b"just words", b"%PDF\0\1\2"])
def test_a_file_with_no_puzzle_is_refused(data):
    assert "input:" in refusal(read, data)


def test_a_tables_columns_may_come_in_any_order():
    rows = (f"30,{solution},{givens}" for givens, solution, *_ in SAMPLES)
    assert read("\n".join(["Givens,Solution,Puzzle", *rows])) == GIVENS


@pytest.mark.parametrize("slip", ["#N/A", "NaN", "6 or 7"])
def test_a_spreadsheets_bad_cell_is_named(slip):
    (problem,) = read((DATA / "formats/spreadsheet.csv").read_text().replace("6", slip, 1))
    assert problem.line == 2 and slip in problem.cause
