"""Mazes behind the family interface."""

from collections.abc import Sequence
from itertools import pairwise

from pipeline.errors import refuse
from pipeline.figure import MM, Figure
from pipeline.locales import Words
from pipeline.puzzles import numbers
from pipeline.puzzles.family import Family, Scan, cell_name
from pipeline.puzzles.maze import drawing, generator, routes
from pipeline.puzzles.maze.levels import BANDS, level_of
from pipeline.puzzles.maze.trails import MAX_SIZE, Trails
from pipeline.puzzles.model import (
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
from pipeline.puzzles.symmetry import NONE

TECHNIQUE_LEVELS = {"start": 1, "jump": 1}
MIN_DISGUISED_SIZE = 9
MIN_PUZZLE_CELL = 4.2 * MM
CELL_PER_TYPE = 1.75  # two digits in a disc
SHAPE = f"A maze is an odd square, 3 to {MAX_SIZE} cells wide, with 0 in the centre alone."


class Maze(Family):
    name = "maze"
    kinds = tuple(Kind(f"m{size}", "maze", size, THREE_LEVELS, (NONE,)) for size in BANDS)
    rungs = TECHNIQUE_LEVELS
    play = "route"

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        return generator.make(recipe, key)

    def solve(self, board: Board, limit: int) -> list[Solution]:
        return routes.list_routes(board, limit)

    def grade(self, board: Board, solution: Solution) -> Grade:
        jumps, depth = len(solution) - 1, Trails(board.size, board.cells, solution).depth()
        level = level_of(board.size, jumps, depth)
        return Grade(level, None, {"jump": jumps}, effort=jumps + depth / 2)

    def explain(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> list[Step]:
        start = solution[0]
        text = words(
            "maze.step.start",
            corner=words(f"maze.corner.{routes.corners(board.size).index(start) + 1}"),
            direction=words(f"maze.{routes.direction(board.size, start, solution[1])}"),
            count=len(solution) - 1,
        )
        steps = [Step("start", text, ((start, 1),), area=routes.corners(board.size))]
        for turn, (here, there) in enumerate(pairwise(solution), 2):
            ends = routes.jumps(board.size, here, board.cells[here])
            text = words(
                "maze.step.jump" if len(ends) > 1 else "maze.step.only_jump",
                cell=cell_name(board, here, words),
                length=board.cells[here],
                direction=words(f"maze.{routes.direction(board.size, here, there)}"),
                target=cell_name(board, there, words),
            )
            steps.append(Step("jump", text, ((there, turn),), (), (here,), (), tuple(ends)))
        return steps

    def identity(self, board: Board) -> int | str:
        if board.size < MIN_DISGUISED_SIZE:
            return super().identity(board)
        rows = [tuple(row) for row in board.in_rows(board.cells)]
        views = []
        for _ in range(4):
            rows = list(zip(*reversed(rows), strict=True))
            views += [tuple(rows), tuple(reversed(rows))]
        return super().identity(board._replace(cells=sum(min(views), ())))

    def difference(self, board: Board, one: Solution, other: Solution) -> list[int]:
        return sorted({*one} ^ {*other}) or super().difference(board, one, other)

    def parse(self, rows: Sequence[Sequence[str]], extras: Record) -> Board:
        size = len(rows)
        numbers.check_rectangle(rows, SHAPE)
        if size % 2 == 0 or not 3 <= size <= MAX_SIZE or len(rows[0]) != size:
            raise refuse(f"This maze has {size} rows of {len(rows[0]) if rows else 0}.", SHAPE)
        cells = tuple(numbers.to_number(field, "a maze", SHAPE) for row in rows for field in row)
        if cells[routes.centre(size)] or cells.count(0) > 1:
            raise refuse("The 0 of this maze is not in the centre alone.", SHAPE)
        return Board(self.name, size, size, cells)

    def encode(self, board: Board, solution: Solution | None = None) -> object:
        if solution:
            return [list(divmod(cell, board.size)) for cell in solution]
        return board.in_rows(board.cells)

    def decode(self, record: Record) -> Board:
        return self.parse([[str(number) for number in row] for row in record["givens"]], record)

    def decode_solution(self, board: Board, value: object) -> Solution:
        if not isinstance(value, list):
            raise TypeError(value)
        return tuple(int(row) * board.size + int(column) for row, column in value)

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        if solution:
            return " ".join("({},{})".format(*divmod(cell, board.size)) for cell in solution)
        return numbers.aligned(board.in_rows([str(number) for number in board.cells]))

    def as_line(self, board: Board) -> str:
        return numbers.one_line(board.in_rows([str(number) for number in board.cells]))

    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        return drawing.draw(board, width, options, solution)

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        return board.size * max(options.min_type * CELL_PER_TYPE, 0 if solved else MIN_PUZZLE_CELL)

    def read(self, blank: Board, scan: Scan, options: DrawingOptions) -> Board:
        return self.parse(blank.in_rows([scan.text(cell) for cell in range(len(blank.cells))]), {})

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        return drawing.read_route(board, scan)

    def rules(self, boards: Sequence[Board], words: Words, options: DrawingOptions) -> Instructions:
        return Instructions(words("maze.name"), (words("maze.rules"), words("maze.rules_solution")))

    def label(self, board: Board, words: Words) -> str:
        return words("maze.label")

    def moves(self, board: Board) -> Sequence[Sequence[int]]:
        return [*routes.exits(board), routes.corners(board.size)]
