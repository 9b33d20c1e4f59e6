import pytest

from tests.puzzles.constraints.made import made, recipe_of, sorts_of
from tests.puzzles.constraints.random_boards import is_connected

every_sort = pytest.mark.parametrize("sort", sorts_of("killer"))


@every_sort
def test_cages_are_small_connected_and_symmetric_and_repeat_no_digit(sort):
    for board, solution in made(sort):
        cages, last = [cells for cells, _ in board.clues], len(solution) - 1
        assert sorted(cell for cells in cages for cell in cells) == list(range(last + 1))
        assert sorted(tuple(last - cell for cell in cells[::-1]) for cells in cages) == cages
        assert sum(2 for cells in cages if len(cells) == 2) <= len(solution) / 2
        for cells in cages:
            assert 2 <= len({solution[cell] for cell in cells}) == len(cells) <= 5
            assert is_connected(cells, board.size)


@every_sort
def test_only_an_easy_one_has_givens_in_pairs_and_one_to_a_cage(sort):
    recipe = recipe_of(sort)
    for board, _ in made(sort):
        given = [bool(value) for value in board.cells]
        assert sum(given) == ({6: 4, 9: 10}[board.size] if recipe.level == 1 else 0)
        assert given == given[::-1]
        assert all(sum(given[cell] for cell in cells) <= 1 for cells, _ in board.clues)
