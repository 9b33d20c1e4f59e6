"""Fills a board, then takes givens out while logic still finishes it. Frozen: IDs depend on it."""

from pipeline.puzzles.apart.deduction import finishes
from pipeline.puzzles.apart.kinds import KINDS, POPULATION, SPECS, empty_board
from pipeline.puzzles.apart.table import touching
from pipeline.puzzles.cells import real_cells
from pipeline.puzzles.family import Maker
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.masks import members
from pipeline.puzzles.model import BLANK, Board, Kind, Recipe, Solution
from pipeline.puzzles.sampling import one_of, shuffled
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.symmetry import orbits

MAX_ATTEMPTS = 50_000
FILL_STEPS = 150
DIGS_A_FILL = 6
CLASSIC_SIZE = 8  # it has so few puzzles that digging may stop anywhere, to reach them all


class ApartMaker(Maker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        size, level = recipe.kind.size, recipe.level
        empty = empty_board(size)
        pairs = orbits(recipe.symmetry, empty.rows, empty.columns, real_cells(empty))
        for attempt in range(MAX_ATTEMPTS):
            stream = Stream(key, attempt)
            full = _fill(empty, stream)
            for _ in range(DIGS_A_FILL if full else 0):
                order = shuffled(pairs, stream)
                if size == CLASSIC_SIZE:
                    order = order[: 1 + stream.below(len(order))]
                board = _dig(empty._replace(cells=full), order, level)
                enough = board.cells.count(BLANK) >= SPECS[size].fewest_blanks
                if enough and (level == 1 or not finishes(board, level - 1)):
                    return board, full
        raise out_of_attempts("board", MAX_ATTEMPTS)

    def blank(self, kind: Kind) -> Board:
        return empty_board(kind.size)

    def population(self, recipe: Recipe) -> int | None:
        return POPULATION.get((recipe.kind.size, recipe.level))


def _dig(board: Board, order: list[tuple[int, ...]], level: int) -> Board:
    for pair in order:
        cells = tuple(BLANK if cell in pair else value for cell, value in enumerate(board.cells))
        if finishes(board._replace(cells=cells), level):
            board = board._replace(cells=cells)
    return board


def _fill(empty: Board, stream: Stream) -> tuple[int, ...]:
    """Place 1, 2, 3 and so on, each clear of the few before it. Empty if the steps run out."""
    near = touching(empty)
    free = sum(1 << cell for cell in real_cells(empty))
    path: list[int] = []
    untried = [list(members(free))]
    for _ in range(FILL_STEPS):
        while not untried[-1]:
            untried.pop()
            if not path:
                return ()
            free |= 1 << path.pop()
        # Hemmed-in cells are the hard ones to fill late, so they are favoured.
        drawn = [one_of(untried[-1], stream) for _ in range(empty.gap - 1)]
        path.append(max(drawn, key=lambda cell: (near[cell] & free).bit_count()))
        untried[-1].remove(path[-1])
        free &= ~(1 << path[-1])
        if not free:
            numbers = {cell: number for number, cell in enumerate(path, 1)}
            return tuple(numbers.get(cell, value) for cell, value in enumerate(empty.cells))
        allowed = free
        for cell in path[1 - empty.gap :]:
            allowed &= ~near[cell]
        untried.append(list(members(allowed)))
    return ()
