"""The figures that define each kind of sudoku. Frozen: IDs depend on every one."""

from typing import NamedTuple

from pipeline.errors import listed, refuse
from pipeline.puzzles.model import CLASSIC, THREE_LEVELS, Kind
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.symmetry import SYMMETRIES

NAME = "sudoku"


class Aim(NamedTuple):
    """What the digger is told for one level."""

    techniques: int
    too_easy: int
    stop: int
    fewest: int
    most: int


class Spec(NamedTuple):
    size: int
    variant: str
    stops: tuple[int, ...]  # exact clues at each of three levels, or the most at the first two
    window: int  # the filler's
    step_limit: int  # the filler's

    @property
    def by_clues(self) -> bool:
        return len(self.stops) == len(THREE_LEVELS)

    @property
    def levels(self) -> dict[int, str]:
        return THREE_LEVELS if self.by_clues else ladder.SIX_LEVELS

    def aim(self, level: int) -> Aim:
        if self.by_clues:
            clues = self.stops[level - 1]
            return Aim(ladder.up_to(ladder.SINGLES_LEVEL), 0, clues, clues, clues)
        if level <= len(self.stops):
            stop = self.stops[level - 1]
            return Aim(ladder.up_to(level), 0, stop, 0, stop)
        return Aim(ladder.up_to(level), ladder.up_to(level - 1), 0, 0, self.size**2)

    def level(self, added_at: int, clues: int) -> int:
        """The level of a puzzle whose hardest technique is added at this level."""
        if not self.by_clues:
            return added_at if added_at >= ladder.SINGLES_LEVEL else 1 + (clues <= self.stops[1])
        if added_at > ladder.SINGLES_LEVEL:
            return len(self.stops)
        return 1 + sum(clues <= stop for stop in self.stops[1:])


SPECS = {
    "9": Spec(9, CLASSIC, (44, 36), 3, 200),
    "4": Spec(4, CLASSIC, (10, 8, 6), 3, 200),
    "6": Spec(6, CLASSIC, (20, 16, 12), 3, 200),
    "12": Spec(12, CLASSIC, (82, 68), 12, 600),
    "16": Spec(16, CLASSIC, (152, 130), 32, 1200),
    "x9": Spec(9, "diagonal", (44, 36), 81, 300),
    "j9": Spec(9, "jigsaw", (44, 36), 81, 600),
    "j6": Spec(6, "jigsaw", (20, 16, 12), 36, 200),
}
BY_BOARD = {(spec.size, spec.variant): spec for spec in SPECS.values()}
MORE_LEVELS = {"9": ladder.EIGHT_LEVELS}
KINDS = tuple(
    Kind(code, NAME, spec.size, MORE_LEVELS.get(code, spec.levels), SYMMETRIES, spec.variant)
    for code, spec in SPECS.items()
)

# How many 4x4 puzzles exist at levels 1, 2 and 3 (see benchmarks/populations.py).
POPULATION_4X4 = {
    "rotate180": (16_128, 19_296, 12_288),
    "rotate90": (0, 1_680, 0),
    "mirror": (13_824, 14_112, 7_680),
    "transpose": (33_408, 39_264, 19_776),
    "none": (2_204_928, 2_961_024, 1_041_408),
}


def check_size(size: int, variant: str) -> None:
    if (size, variant) not in BY_BOARD:
        sizes = listed(sorted(known for known, name in BY_BOARD if name == variant))
        raise refuse(f"There is no {variant} sudoku of size {size}.", f"Its sizes are {sizes}.")
