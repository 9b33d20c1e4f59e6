import pytest

import pipeline
from pipeline.puzzles.making import repeat_key
from tests.puzzles.constraints.samples import FAMILIES, board_of


def moved(board, move):
    """`move` takes a row and a column to their new places."""

    def to(cell):
        row, column = move(*divmod(cell, board.columns))
        return row * board.columns + column

    cells = dict(zip(map(to, range(len(board.cells))), board.cells, strict=True))
    clues = (
        tuple(map(to, clue))
        if board.family == "futoshiki"
        else (tuple(sorted(map(to, clue[0]))), *clue[1:])
        for clue in board.clues
    )
    return board._replace(cells=tuple(map(cells.get, sorted(cells))), clues=tuple(sorted(clues)))


@pytest.mark.parametrize("family", ["killer", "calcudoku", "futoshiki", "samurai"])
def test_a_turned_or_flipped_copy_is_a_repeat(family):
    board = board_of(family)
    last = board.size - 1
    for move in (lambda r, c: (c, r), lambda r, c: (c, last - r), lambda r, c: (r, last - c)):
        copy = moved(board, move)
        assert copy != board and pipeline.solve(copy).status == "unique"
        assert repeat_key(copy) == repeat_key(board)


def test_a_kakuro_is_the_same_turned_about_or_without_its_padding():
    turned = r"# # 11\ 16\ / # 4\11 . . / \17 . . . / \3 . . #"
    half_turn = r"# 16\ 11\ # / \11 . . 4\ / \17 . . . / # \3 . ."
    keys = {repeat_key(pipeline.parse_board(each, puzzle="kakuro")) for each in (turned, half_turn)}
    assert keys == {repeat_key(board_of("kakuro"))}


def test_exchanged_digits_make_a_repeat():
    killer, futoshiki, samurai = map(board_of, ("killer", "futoshiki", "samurai"))
    copies = (
        killer._replace(clues=tuple((cells, 10 * len(cells) - n) for cells, n in killer.clues)),
        futoshiki._replace(
            cells=tuple(value and 6 - value for value in futoshiki.cells),
            clues=tuple(sorted(pair[::-1] for pair in futoshiki.clues)),
        ),
        samurai._replace(cells=tuple(v % 9 + 1 if v > 0 else v for v in samurai.cells)),
    )
    for copy in copies:
        assert pipeline.solve(copy).status == "unique"
        assert repeat_key(copy) == repeat_key(board_of(copy.family))


@pytest.mark.parametrize("family", FAMILIES)
def test_any_other_clue_or_given_makes_another_puzzle(family):
    board = board_of(family)
    blank = board.cells.index(0)
    others = [board._replace(cells=(*board.cells[:blank], 1, *board.cells[blank + 1 :]))]
    for index, (first, second, *rest) in enumerate(board.clues):
        clue = (second, first) if family == "futoshiki" else (first, second + 1, *rest)
        others.append(board._replace(clues=(*board.clues[:index], clue, *board.clues[index + 1 :])))
    assert len({*map(repeat_key, (board, *others))}) == len(others) + 1
