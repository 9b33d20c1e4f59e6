import pytest

from tests.puzzles.constraints.made import made, sorts_of
from tests.puzzles.constraints.random_boards import neighbours

every_sort = pytest.mark.parametrize("sort", sorts_of("futoshiki"))


@every_sort
def test_signs_outnumber_givens_and_make_a_chain(sort):
    for board, _ in made(sort):
        assert len(board.clues) >= 2 * sum(map(bool, board.cells))
        givens = [(board.cells[lesser], board.cells[greater]) for lesser, greater in board.clues]
        assert not any(low == 1 or high == board.size or (low and high) for low, high in givens)
        assert list(board.clues) == sorted(set(board.clues))
        assert all(greater in neighbours(lesser, board.size) for lesser, greater in board.clues)
        assert {lesser for lesser, _ in board.clues} & {greater for _, greater in board.clues}
