"""A whole family, as small as one can be: it exists only in the tests.

A strip of cells holds 1 to N once each. Two are blank, and a small sum in the first blank cell
gives its total with the cell to its left.
"""

from itertools import permutations

from pipeline.errors import refuse
from pipeline.figure import Box, Figure, Shape, Text
from pipeline.puzzles import family
from pipeline.puzzles.drawing.lattice import borders, line_weights, mark_rows, type_size
from pipeline.puzzles.family.play import Fill
from pipeline.puzzles.formats.number_grids import NumberGrids, to_number
from pipeline.puzzles.model import Board, Grade, Kind, Step
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.symmetry import NONE

SUM_BAND = 0.36  # of a cell's height


def to_board(cells, total):
    cells = tuple(to_number(cell, "a strip", "Use numbers, and 0 for a blank.") for cell in cells)
    return Board("lucky", len(cells), len(cells), cells, clues=(int(total),))


class Rules(family.Rules):
    def solve(self, board, limit):
        at = board.cells.index(0)
        return [
            strip
            for strip in permutations(range(1, board.size + 1))
            if all(given in (0, value) for given, value in zip(board.cells, strip, strict=True))
            and (strip[at - 1] + strip[at],) == board.clues
        ][:limit]


class Maker(family.Maker):
    kinds = (Kind("strip5a", "lucky", 5, {2: "normal"}, (NONE,)),)

    def make(self, recipe, key):
        strip = tuple(value + 1 for value in Stream(key).shuffled(recipe.kind.size))
        return to_board([*strip[:-2], 0, 0], strip[-3] + strip[-2]), strip

    def blank(self, kind):
        return to_board([0] * kind.size, 0)

    def suits(self, board, options):
        return board.clues[0] >= options["least_sum"]


class Grader(family.Grader):
    techniques = {"subtract": 2}  # noqa: RUF012

    def grade(self, board, solution):
        return Grade(2, "subtract", {"subtract": board.cells.count(0)})

    def steps(self, board, solution, words, options):
        return [
            Step("subtract", words("lucky.step", number=value), ((cell, value),))
            for cell, value in enumerate(solution)
            if not board.cells[cell]
        ]


class Codec(family.Codec):
    def encode(self, board):
        return {"givens": list(board.cells), "sum": board.clues[0]}

    def decode(self, record):
        return to_board(record["givens"], record["sum"])

    def encode_solution(self, board, solution):
        return list(solution)

    def decode_solution(self, board, value):
        return tuple(value)


class Notation(NumberGrids):
    setting = "sum"

    def to_board(self, rows, told):
        if "sum" not in told:
            raise refuse("This strip has no sum.", "Put a line like 'sum 5' before it.")
        return to_board(rows[0], told["sum"])

    def to_rows(self, board, values):
        return [list(map(str, values))]

    def preamble(self, board):
        return f"sum {board.clues[0]}\n"

    def as_line(self, board):
        return f"{super().as_line(board)} sum={board.clues[0]}"


class Drawing(family.Drawing):
    def draw(self, board, width, options, solution):
        side = width / board.size
        marks = [str(value or "") for value in solution or board.cells]
        lines = Shape(borders(range(board.size), board.size, side), line_weights(side, options)[0])
        rows = mark_rows(marks, board.size, side, type_size(side, options, 0.5), "given")
        x, size = (board.cells.index(0) + 0.08) * side, type_size(side, options, 0.25)
        return Figure(width, side, (lines, *rows, Text(x, side * 0.3, str(board.clues[0]), size)))

    def min_width(self, board, options, solved):
        return board.size * options.min_type * 4

    def read(self, like, scan, options):
        side = scan.width / like.size
        total = scan.text(Box(0, 0, scan.width, side * SUM_BAND))
        return to_board(self.read_solution(like, scan, options), total or 0)

    def read_solution(self, board, scan, options):
        side = scan.width / board.size
        cells = (Box(at * side, side * SUM_BAND, side, side / 2) for at in range(board.size))
        return tuple(int(scan.text(box) or 0) for box in cells)


class Play(Fill):
    def units(self, board):
        return [list(range(board.size))]


FAMILY = family.Family(
    "lucky",
    Rules(),
    Maker(),
    (Grader(),),
    Codec(),
    Notation(),
    Drawing(),
    family.Wording(),
    Play(),
    (family.Option("least_sum", "The least that a strip's sum may be.", range(3, 10)),),
)
