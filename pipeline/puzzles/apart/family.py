"""Apart behind the family interface."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pipeline.errors import refuse
from pipeline.figure import MM, Figure
from pipeline.locales import Words, words_in
from pipeline.puzzles import numbers
from pipeline.puzzles.apart import drawing, generator
from pipeline.puzzles.apart.logic import LEVELS, MOST_CELLS, Deduction, Position
from pipeline.puzzles.apart.search import Search
from pipeline.puzzles.apart.shapes import POPULATION, SPECS, members, touching
from pipeline.puzzles.family import Family, Scan, cell_list, cell_name, real_cells
from pipeline.puzzles.model import (
    BLANK,
    HOLE,
    THREE_LEVELS,
    Board,
    DrawingOptions,
    Grade,
    Instructions,
    Kind,
    Recipe,
    Record,
    Solution,
    Step,
)
from pipeline.puzzles.symmetry import HALF_TURN

DEFAULT_GAP = 2
MAX_CELLS = 100
MAX_SIDE = 30
MIN_PUZZLE_CELL = 6 * MM
CELL_PER_TYPE = 1.7
TOP_LEVEL = max(MOST_CELLS)
NOTATION = "Write x for no cell, . for a blank and a number for a given."


def _levels(size: int) -> Mapping[int, str]:
    return {level: THREE_LEVELS[level] for level in SPECS[size].levels}


class Apart(Family):
    name = "apart"
    kinds = tuple(Kind(f"a{size}", "apart", size, _levels(size), (HALF_TURN,)) for size in SPECS)
    rungs = LEVELS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        return generator.make(recipe, key)

    def solve(self, board: Board, limit: int) -> list[Solution]:
        return Search(board).solutions(limit)

    def grade(self, board: Board, solution: Solution) -> Grade:
        position = Position(board)
        counts = Counter(step.technique for step in position.deductions(TOP_LEVEL))
        uses = {technique: counts[technique] for technique in LEVELS if counts[technique]}
        effort = sum(LEVELS[technique] * count for technique, count in uses.items())
        if position.spots:
            return Grade(None, None, uses, effort=effort)
        hardest = next(reversed(uses), None)
        return Grade(LEVELS[hardest] if hardest else 1, hardest, uses, effort=effort)

    def explain(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> list[Step]:
        filled = {cell: value for cell, value in enumerate(board.cells) if value > BLANK}
        steps = []
        for deduction in Position(board).deductions(TOP_LEVEL):
            steps.append(_step(board, deduction, filled, words))
            filled.update(steps[-1].places)
        return steps

    def population(self, recipe: Recipe) -> int | None:
        return POPULATION.get((recipe.kind.size, recipe.level))

    def clashes(self, board: Board) -> list[str]:
        near, found = touching(board), []
        givens = [(cell, value) for cell, value in enumerate(board.cells) if value > BLANK]
        for index, (cell, value) in enumerate(givens):
            for other, number in givens[index + 1 :]:
                both = cell_list(board, (cell, other), words_in())
                if value == number:
                    found.append(f"{both} both hold {value}.")
                elif near[cell] >> other & 1 and abs(value - number) < board.gap:
                    found.append(f"{both} touch, but hold {value} and {number}.")
        return found

    def parse(self, rows: Sequence[Sequence[str]], extras: Record) -> Board:
        """With -1 for a blank, 0 is no cell; otherwise 0 is a blank."""
        numbers.check_rectangle(rows, NOTATION)
        fields = [field.lower() for row in rows for field in row]
        marks = {"x": HOLE, "#": HOLE, "none": HOLE, "null": HOLE}
        marks |= dict.fromkeys((".", "_", "-", "?", "", "-1"), BLANK)
        marks["0"] = HOLE if "-1" in fields else BLANK
        cells = tuple(
            marks[field] if field in marks else numbers.to_number(field, "an Apart board", NOTATION)
            for field in fields
        )
        size = len(cells) - cells.count(HOLE)
        if not 1 <= size <= MAX_CELLS or max(len(rows), len(rows[0])) > MAX_SIDE:
            limits = f"A board has 1 to {MAX_CELLS} cells, and at most {MAX_SIDE} in a line."
            raise refuse(f"This board has {size} cells in {len(rows)} rows.", limits)
        if max(cells) > size:
            raise refuse(
                f"This board has {size} cells but holds {max(cells)}.", f"Use 1 to {size}."
            )
        gap = int(extras.get("gap") or DEFAULT_GAP)
        if not 1 <= gap <= MAX_CELLS:
            raise refuse(f"The gap cannot be {gap}.", f"Use 1 to {MAX_CELLS}.")
        return Board(self.name, size, len(rows[0]), cells, gap=gap)

    def encode(self, board: Board, solution: Solution | None = None) -> object:
        return board.in_rows(
            [None if value == HOLE else value for value in solution or board.cells]
        )

    def decode(self, record: Record) -> Board:
        return self.parse([[str(value) for value in row] for row in record["givens"]], record)

    def decode_solution(self, board: Board, value: object) -> Solution:
        return self.decode({"givens": value}).cells

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        return numbers.aligned(_fields(board, solution or board.cells))

    def as_line(self, board: Board) -> str:
        line = numbers.one_line(_fields(board, board.cells))
        return line if board.gap == DEFAULT_GAP else f"{line} gap={board.gap}"

    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        return drawing.draw(board, width, options, solution)

    def aspect(self, board: Board, solved: bool) -> float:
        return board.rows / board.columns + (0 if solved else drawing.bank_height(board))

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        for_digits = board.columns * options.min_type * CELL_PER_TYPE
        if solved:
            return for_digits
        for_bank = drawing.BANK_PER_ROW * options.min_type * 1.5
        return max(for_digits, for_bank, board.columns * MIN_PUZZLE_CELL)

    def read(self, blank: Board, scan: Scan, options: DrawingOptions) -> Board:
        board = self._read_cells(blank, scan)
        if scan.text_below() != "".join(map(str, drawing.still_to_place(board))):
            raise refuse("The numbers under the board are not those still to place.")
        return board

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        return self._read_cells(board, scan).cells

    def rules(self, boards: Sequence[Board], words: Words, options: DrawingOptions) -> Instructions:
        gaps = [
            words("apart.rules_gap", size=board.size, gap=board.gap, allowed=1 + board.gap)
            for board in boards
        ]
        return Instructions(
            words("apart.name"), (" ".join([words("apart.rules"), *gaps]), words("rules.one"))
        )

    def label(self, board: Board, words: Words) -> str:
        return words("apart.label", gap=board.gap)

    def units(self, board: Board) -> Sequence[Sequence[int]]:
        return [real_cells(board)]

    def touching(self, board: Board) -> Sequence[Sequence[int]]:
        return [list(members(mask)) for mask in touching(board)]

    def _read_cells(self, blank: Board, scan: Scan) -> Board:
        fields = [scan.text(c) or ("x" if v == HOLE else "") for c, v in enumerate(blank.cells)]
        return self.parse(blank.in_rows(fields), {"gap": blank.gap})


def _fields(board: Board, values: Sequence[int]) -> list[list[str]]:
    return board.in_rows([{HOLE: "x", BLANK: "."}.get(value, str(value)) for value in values])


def _step(board: Board, deduction: Deduction, filled: dict[int, int], words: Words) -> Step:
    technique, number, mask, removes = deduction
    cells = tuple(members(mask))
    if removes:
        text = words(
            "apart.step.crowding",
            number=number,
            cells=cell_list(board, cells, words, "or"),
            lost=words.joined(map(str, sorted({value for _, value in removes})), "or"),
            losers=cell_list(board, sorted({cell for cell, _ in removes}), words),
        )
        return Step(technique, text, (), removes, cells, tuple((cell, number) for cell in cells))
    text = words(f"apart.step.{technique}", number=number, cell=cell_name(board, cells[0], words))
    if technique == "only-cell":
        evidence = [cell for cell, value in filled.items() if abs(value - number) < board.gap]
    else:
        evidence = [cell for cell in members(touching(board)[cells[0]]) if cell in filled]
    return Step(technique, text, ((cells[0], number),), evidence=tuple(sorted(evidence)))
