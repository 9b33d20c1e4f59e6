"""Walks through a puzzle as a person might, and measures how hard its moves are to spot."""

from collections.abc import Sequence

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kernel.position import Position
from pipeline.puzzles.sudoku.kernel.solver import Solver
from pipeline.puzzles.sudoku.kernel.tables import require
from pipeline.puzzles.sudoku.kernel.units import MAX_SIZE, Units

PATTERNS = 0b111111111111000  # every technique but the singles
SHARE_PLAYED = 3  # one in so many of the singles on offer are played before looking again
MAX_WEIGHT = 1_000_000  # so that a whole board's sum fits a C int


class TimeEstimator:
    """A single's weight is how readily people see it. Heavier ones are played sooner."""

    singles: list[int]
    weights: list[int]
    first_weights: list[int]  # of each cell, where every walk begins

    def __init__(self, units: Units, solver: Solver) -> None:
        require(solver, Solver)
        allot(self)
        self.units = units
        self.solver = solver
        if self.solver.units is not self.units:
            raise ValueError("the solver is for another board")
        self.position: Position = solver.position
        self.stream = Stream()
        self.single_count = self.offer = 0
        self.weigh(1, 1, [1] * (MAX_SIZE + 1))

    def weigh(self, in_box: int, in_line: int, naked: Sequence[int]) -> None:
        """A naked single's weight goes by the number of blanks in its fullest unit."""
        weights = [in_box, in_line, *naked]
        if len(naked) != MAX_SIZE + 1 or min(weights) < 0 or max(weights) > MAX_WEIGHT:
            raise ValueError("the weights do not fit the kernel")
        self.in_box = in_box
        self.in_line = in_line
        self.naked = naked

    def walk(self, walks: int) -> tuple[float, float, float]:
        """A walk's mean search, eliminations needed and guesses. The position is left as it was.

        Each move adds the empty cells divided by the weight on offer to the search.
        """
        if walks < 1:
            raise ValueError("a mean needs a walk")
        self.search = self.stalls = self.guesses = 0.0
        self.position.save()
        for index in range(self.position.left):
            cell = self.position.order[index]
            self.first_weights[cell] = self.weight_of(cell)
        for number in range(walks):
            self.stream.start(0, number)
            self.walk_once()
            self.position.rewind()
        return self.search / walks, self.stalls / walks, self.guesses / walks

    def walk_once(self) -> None:
        """Ends, because each turn fills a cell or removes a candidate."""
        is_first = True
        while self.position.left:
            self.look(is_first)
            is_first = False
            if self.single_count:
                for _ in range(1 + (self.single_count - 1) // SHARE_PLAYED):
                    self.search += float(self.in_box * self.position.left) / self.offer
                    self.play_one()
            elif self.solver.find_pattern(PATTERNS):
                self.solver.apply()
                self.stalls += 1
            else:
                self.position.place(self.position.order[self.stream.below(self.position.left)])
                self.guesses += 1

    def look(self, is_first: bool) -> None:
        count = offer = 0
        for index in range(self.position.left):
            cell = self.position.order[index]
            weight = self.first_weights[cell] if is_first else self.weight_of(cell)
            self.singles[count] = cell
            self.weights[count] = weight
            count += weight > 0
            offer += weight
        self.single_count, self.offer = count, offer

    def weight_of(self, cell: int) -> int:
        """The sum over each way in which it is a single."""
        slots = self.position.hidden_single(cell)
        weight = self.in_box * (slots & 1) + self.in_line * self.units.bit_count[slots >> 1]
        if self.position.naked_single(cell):
            weight += self.naked[self.fewest_blanks(cell)]
        return weight

    def fewest_blanks(self, cell: int) -> int:
        most = 0
        for slot in range(self.units.degree[cell]):
            placed = self.position.placed[self.units.unit_of[cell][slot]]
            most = max(most, self.units.bit_count[placed])
        return self.units.size - most

    def play_one(self) -> None:
        drawn = self.stream.below(self.offer)
        index = 0
        while drawn >= self.weights[index]:
            drawn -= self.weights[index]
            index += 1
        self.position.place(self.singles[index])
        self.offer -= self.weights[index]
        self.weights[index] = 0
