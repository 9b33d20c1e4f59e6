"""The sizes and levels that can be generated. Frozen: IDs depend on these figures."""

from typing import NamedTuple

from pipeline.puzzles.family import Option
from pipeline.puzzles.model import BLANK, HOLE, THREE_LEVELS, Board, Kind
from pipeline.puzzles.symmetry import HALF_TURN

NAME = "apart"
DEFAULT_GAP = 2
MAX_CELLS, MAX_SIDE = 100, 30  # that can be read
GAP = Option(
    "gap",
    f"The gap of Apart boards read from a file. By default {DEFAULT_GAP}.",
    range(1, MAX_CELLS + 1),
    "A generated board's gap comes with its size.",
)


class Spec(NamedTuple):
    rows: int
    columns: int
    has_corners: bool
    gap: int
    levels: tuple[int, ...]
    fewest_blanks: int


SPECS = {
    16: Spec(4, 4, True, 3, (1, 2, 3), 8),
    8: Spec(3, 4, False, 2, (1, 2), 2),
    12: Spec(4, 4, False, 2, (1, 2, 3), 4),
    21: Spec(5, 5, False, 4, (1, 2, 3), 9),
    25: Spec(5, 5, True, 5, (1, 2, 3), 12),
}
KINDS = tuple(
    Kind(f"a{size}", NAME, size, {at: THREE_LEVELS[at] for at in spec.levels}, (HALF_TURN,))
    for size, spec in SPECS.items()
)
POPULATION = {(8, 1): 36, (8, 2): 4}  # by size and level; see benchmarks/populations.py


def empty_board(size: int) -> Board:
    spec = SPECS[size]
    count = spec.rows * spec.columns
    holes = () if spec.has_corners else (0, spec.columns - 1, count - spec.columns, count - 1)
    cells = tuple(HOLE if cell in holes else BLANK for cell in range(count))
    return Board(NAME, size, spec.columns, cells, gap=spec.gap)
