"""From the walls between cells to cages, and back."""

from collections.abc import Callable, Iterator

from pipeline.puzzles.adjacency import neighbours
from pipeline.puzzles.constraints.table import Cells
from pipeline.puzzles.model import Board


def cages_between(size: int, is_wall: Callable[[int, int], bool]) -> Iterator[Cells]:
    """In the order of their first cells. `is_wall` takes the earlier of two cells first."""
    seen: set[int] = set()
    for start in (cell for cell in range(size * size) if cell not in seen):
        reached = [start]
        for cell in reached:
            near = (other for other in neighbours(cell, size, size * size) if other not in reached)
            reached += [other for other in near if not is_wall(*sorted((cell, other)))]
        seen.update(reached)
        yield tuple(sorted(reached))


def cage_numbers(board: Board) -> list[int]:
    """Each cell's cage. A board that has none yet is all one."""
    homes = {cell: number for number, (cells, *_) in enumerate(board.clues) for cell in cells}
    return [homes.get(cell, -1) for cell in range(len(board.cells))]
