import json

import pytest

from tests.puzzle_files import givens, only_problem, read, rows, turned

DIAGONALS = [
    {"cells": [[n, n] for n in range(1, 10)]},
    {"cells": [[n, 10 - n] for n in range(1, 10)]},
]
WINDOW = [{"rect": [2, 2, 4, 4]}]


def ipuz(cells, kind="", **more):
    puzzle = [[int(c) if c.isdigit() else c.strip(".") or 0 for c in row] for row in rows(cells)]
    return json.dumps({"kind": [f"http://ipuz.org/sudoku{kind}#1"], "puzzle": puzzle, **more})


def test_ipuz_variants_keep_their_rules():
    cross, tall = givens(variant="diagonal"), turned(givens(6))
    assert read(ipuz(cross, "/diagonalsudoku")) == [f"x {cross}"]
    assert read(ipuz(cross, boxes=True, zones=DIAGONALS)) == [f"x {cross}"]
    boxes = [{"rect": [x, y, x + 1, y + 2]} for x in (1, 3, 5) for y in (1, 4)]
    assert read(ipuz(tall, boxes=False, zones=boxes)) == [f"{tall} boxes=3x2"]


def test_ipuz_symbols_come_from_its_charset():
    word = givens().translate(str.maketrans("123456789", "WORDSKUZY"))
    assert read(ipuz(word, "/wordoku", charset="WORDSKUZY")) == [givens()]
    document = json.loads(ipuz(givens(16), charset="0123456789ABCDEF"))
    document["puzzle"] = [["0" if c == "G" else c for c in row] for row in document["puzzle"]]
    assert read(json.dumps(document)) == [givens(16)]


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"kind": "/hypersudoku"}, "hyper"),
        ({"kind": "/killersudoku"}, "killer"),
        ({"kind": "/latinsquare"}, "latin square"),
        ({"kind": "/calcudoku"}, "calcudoku"),
        ({"kind": "/greaterthansudoku"}, "greater than"),
        ({"kind": "/somethingnew"}, "somethingnew"),
        ({"kind": "/jigsawsudoku"}, "zones"),
        ({"boxes": False}, "latin square"),
        ({"boxes": True, "zones": WINDOW}, "hyper"),
        ({"cages": [{"cells": [[1, 1]], "value": 3}]}, "killer"),
        ({"zones": [{"cells": [[0, 1]]}]}, "zones"),
    ],
    ids=str,
)
def test_other_ipuz_rules_are_refused_by_name(more, said):
    assert said in only_problem(ipuz(givens(), **more)).cause


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"regions": {"a": [1]}}, "'regions' cannot be"),
        ({"regions": 7}, "'regions' cannot be"),
        ({"givens": True}, "'givens' cannot be"),
        ({"variant": ["jigsaw"]}, "unknown variant"),
        ({"variant": "killer"}, "killer"),
        ({"type": "Hyper Sudoku"}, "hyper"),
        ({"cages": [[0, 1]]}, "cages"),
        ({"boxes": [3, 3]}, "boxes"),
        ({"family": "kakuro"}, "kakuro"),
    ],
    ids=str,
)
def test_a_records_bad_key_is_named(more, said):
    assert said in only_problem(json.dumps({"givens": givens()} | more)).cause


def test_lists_and_tables_of_other_programs():
    one, cross = givens(), givens(variant="diagonal")
    for text in (
        json.dumps([{"Puzzle": one}, {"grid": rows(cross), "diagonal": True}], indent=0),
        json.dumps({"puzzles": [one, {"board": cross, "type": "Sudoku X"}]}),
        f'My list\n{{"givens": "{one}"}}\n{{"givens": "{cross}", "variant": "diagonal"}}',
        f"{one}\nvariant,givens\ndiagonal,{cross}\nTotal,2",
        f"id,givens\n#1,{one}\ngivens,variant\n{cross},Diagonal",
        f"{one},classic\n{cross},diagonal",
    ):
        assert read(text) == [one, f"x {cross}"], text
