import pytest

import pipeline
from pipeline.puzzles.sudoku.codec import to_text
from tests.puzzle_files import only_problem, read

TALL = "3x2:2a3_1c3b1_4l4_1b5c6_4a1"
JIGSAW = (
    "9j:k5_1c9a5_3b9_4c3a1a8_2b7b3a6a5b6b5_2a4a1c7_5b6_4a7c6_1k,"
    "ceb_ba____a____c__dade_c____gfabbaaaba__b__ab__a_b_bb___caacb_b"
)


@pytest.mark.parametrize(
    ("game", "variant", "first_row"),
    [
        (TALL, "classic", "2.31.."),
        ("2x3:b3_1a5d4c2b6_6b5c2d5a1_6b", "classic", "..31.5"),
        ("3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b", "diagonal", "..2....9."),
        (JIGSAW, "jigsaw", "...........51"),
        (f"Game 4: https://example.org/solo.html#{TALL.replace(':', '%3A')}", "classic", "2.31.."),
    ],
)
def test_an_id_is_read_in_its_own_orientation(game, variant, first_row):
    board = pipeline.parse_board(game)
    assert board.variant == variant and to_text(board.cells).startswith(first_row)
    assert pipeline.solve(board).status == "unique"


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("3x3db#529619113385357", "seed"),
        ("3x3k:zzzc,_____aa_____a__a,15_17_6_14", "killer"),
        ("6jx:a2e4e6a5d3a1e3e6a,_caa_baa_aaa_abbbac_caace", "jigsaw with diagonals"),
        ("2x4:a4e7_1a8a6_3_4d7a2b3a1d5_4d6a8b2a7d6_4_8a5a1_5e7a", "8x8"),
        ("4:2/1/3/2/1/3/2/2/2/3/3/1/3/1/2/2", "Tatham"),
        (TALL[:-2], "does not fill"),
        (JIGSAW[:-2], "walls"),
    ],
)
def test_other_ids_are_refused_by_name(game, said):
    assert said in only_problem(game).cause
    assert read(f"{TALL}\n{game}")[1].line == 2
