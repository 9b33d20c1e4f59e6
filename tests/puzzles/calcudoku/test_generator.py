import pytest

from tests.puzzles.constraints.made import made, sorts_of
from tests.puzzles.constraints.random_boards import is_connected, neighbours

every_sort = pytest.mark.parametrize("sort", sorts_of("calcudoku"))


@every_sort
def test_cages_are_small_connected_and_symmetric_and_cover_the_board(sort):
    for board, _ in made(sort):
        cages, last = [cells for cells, _, _ in board.clues], len(board.cells) - 1
        assert sorted(cell for cage in cages for cell in cage) == list(range(last + 1))
        assert cages == sorted(tuple(sorted(last - cell for cell in cage)) for cage in cages)
        assert all(len(cage) <= 4 and is_connected(cage, board.size) for cage in cages)
        singles = {cage[0] for cage in cages if len(cage) == 1}
        assert 6 * len(singles) <= len(board.cells) and not any(board.cells)
        assert not any(singles.intersection(neighbours(cell, board.size)) for cell in singles)


@every_sort
def test_operations_are_mixed_and_totals_are_short(sort):
    for board, _ in made(sort):
        used = [op for cells, _, op in board.clues if len(cells) > 1]
        if board.variant == "addition":
            assert set(used) == {"+"}
        else:
            assert all(1 <= used.count(op) <= len(board.clues) / 2 for op in "+-*/")
        assert all(total < 1000 for _, total, _ in board.clues)
