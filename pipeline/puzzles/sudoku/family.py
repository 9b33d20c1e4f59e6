"""Sudoku behind the family interface."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain

from pipeline.errors import listed, refuse
from pipeline.figure import MM, Figure, Outline
from pipeline.locales import Words, words_in
from pipeline.puzzles.family import Family, Scan, cell_list
from pipeline.puzzles.model import (
    CLASSIC,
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
from pipeline.puzzles.sudoku import drawing, generator, ladder, minutes, notation
from pipeline.puzzles.sudoku.deduction import deductions
from pipeline.puzzles.sudoku.drills import check_drill, without
from pipeline.puzzles.sudoku.explain import Narrator, unit_name
from pipeline.puzzles.sudoku.kinds import BY_BOARD, KINDS, POPULATION_4X4
from pipeline.puzzles.sudoku.shapes import SHAPES
from pipeline.puzzles.sudoku.solver_cache import CACHE, tools_for
from pipeline.puzzles.sudoku.variants import VARIANTS, table_of
from pipeline.puzzles.sudoku.variants.classic import box_of

SPARE_GUESSES = 300_000  # beyond those that the solutions asked for may need
MIN_DISGUISED_SIZE = 9
MIN_PUZZLE_CELL = 4.2 * MM  # room to write
CELL_PER_TYPE = 1.36


class Sudoku(Family):
    name = "sudoku"
    kinds = KINDS
    rungs = ladder.TECHNIQUE_LEVELS
    showcases = ladder.SHOWCASES
    one_symbol_a_cell = True

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        return generator.make(recipe, key)

    def solve(self, board: Board, limit: int) -> list[Solution]:
        guesses = SPARE_GUESSES + limit * len(board.cells)
        solutions = tools_for(board).counter.solve(bytes(board.cells), limit, guesses)
        if solutions is None:
            raise refuse(
                f"This grid was still undecided after {guesses:,} guesses.",
                "It has far too few givens: check that none was lost.",
            )
        return list(solutions)

    def grade(self, board: Board, solution: Solution) -> Grade:
        tools = tools_for(board)
        solver = tools.solver_for(board, solution)
        clues = len(board.cells) - solver.position.left
        effort = minutes.estimate(tools.estimator)
        counts = zip(ladder.TECHNIQUES, solver.tally(ladder.ALL), strict=True)
        uses = {technique: count for technique, count in counts if count}
        timed = effort if board.size == minutes.GROUNDED_SIZE else None
        if solver.position.left:
            return Grade(None, None, uses, timed, effort)
        hardest = next(reversed(uses), None)
        level = tools.spec.level(ladder.TECHNIQUE_LEVELS[hardest] if hardest else 1, clues)
        return Grade(level, hardest, uses, timed, effort)

    def explain(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> list[Step]:
        narrator = Narrator(board, words, self._spoken(board, words, options))
        return [narrator.step(d) for d in deductions(tools_for(board).solver_for(board, solution))]

    def level_names(self, board: Board) -> Mapping[int, str]:
        return BY_BOARD[board.size, board.variant].levels

    def population(self, recipe: Recipe) -> int | None:
        return POPULATION_4X4[recipe.symmetry][recipe.level - 1] if recipe.kind.size == 4 else None

    def identity(self, board: Board) -> int | str:
        if board.size < MIN_DISGUISED_SIZE:
            return super().identity(board)
        layout = _layout(board.size, board.variant, board.regions)
        return CACHE.fingerprinter.fingerprint(board.size, bytes(board.cells), *layout)

    def check_drill(self, recipe: Recipe, technique: str) -> None:
        check_drill(recipe, technique)

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        return not tools_for(board).solver_for(board, solution).finish(without(level, technique))

    def has_minutes(self, kind: Kind) -> bool:
        return kind.size == minutes.GROUNDED_SIZE

    def clashes(self, board: Board) -> list[str]:
        words, found = words_in(), {}
        for unit, cells in enumerate(table_of(board)):
            for digit in sorted({board.cells[cell] for cell in cells} - {0}):
                holders = tuple(cell for cell in cells if board.cells[cell] == digit)
                if len(holders) > 1 and holders not in found:
                    found[holders] = (
                        f"{cell_list(board, holders, words)} each hold"
                        f" {notation.DIGITS[digit - 1]} in {unit_name(board, unit, words)}."
                    )
        return list(found.values())

    def parse(self, rows: Sequence[Sequence[str]], extras: Record) -> Board:
        fields = rows[0] if len(rows) == 1 else list(chain.from_iterable(rows))
        return notation.to_board(fields, extras.get("variant"), extras.get("regions") or "")

    def encode(self, board: Board, solution: Solution | None = None) -> object:
        return notation.to_text(solution or board.cells)

    def decode(self, record: Record) -> Board:
        if record.get("variant", CLASSIC) not in VARIANTS:
            raise refuse("This sudoku is of an unknown variant.", f"Use {listed(VARIANTS)}.")
        return self.parse([record["givens"]], record)

    def decode_solution(self, board: Board, value: object) -> Solution:
        return notation.to_cells(str(value))

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        return notation.grid_text(board, solution)

    def as_line(self, board: Board) -> str:
        givens = notation.to_text(board.cells)
        return f"{givens} {board.regions}" if board.regions else givens

    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        return drawing.draw(board, width, options, solution)

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        return board.size * max(options.min_type * CELL_PER_TYPE, 0 if solved else MIN_PUZZLE_CELL)

    def read(self, blank: Board, scan: Scan, options: DrawingOptions) -> Board:
        regions = drawing.read_regions(blank.size, scan) if blank.regions else ""
        givens = notation.to_text(drawing.read_cells(blank.size, scan, options))
        return notation.to_board(givens, blank.variant, regions)

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        return drawing.read_cells(board.size, scan, options)

    def rules(self, boards: Sequence[Board], words: Words, options: DrawingOptions) -> Instructions:
        variant = boards[0].variant
        paragraphs = [words(f"sudoku.rules.{variant}", symbol=words(f"sudoku.{options.symbols}"))]
        for board in boards:
            names = self._spoken(board, words, options)
            if options.symbols == "shapes":
                span = words.joined(names)
            elif names[0] == "1" and board.size > 9:
                span = words("sudoku.rules.two_spans", last=names[-1])
            else:
                span = words("sudoku.rules.span", first=names[0], last=names[-1])
            paragraphs.append(words("sudoku.rules.symbols", size=board.size, span=span))
        name = self.name_of(boards[0], words)
        title = (
            name
            if options.symbols == "digits"
            else words(f"sudoku.name.{options.symbols}", name=name)
        )
        return Instructions(title, (" ".join(paragraphs), words("rules.one")))

    def name_of(self, board: Board, words: Words) -> str:
        return words(f"sudoku.name.{board.variant}")

    def label(self, board: Board, words: Words) -> str:
        return "" if board.variant == CLASSIC else words(f"sudoku.label.{board.variant}")

    def symbol_sets(self, size: int) -> tuple[str, ...]:
        return ("digits", "letters", "shapes") if size <= len(SHAPES) else ("digits", "letters")

    def symbols(self, board: Board, options: DrawingOptions) -> list[str]:
        return list(drawing.symbols(board.size, options))

    def pictograms(self, options: DrawingOptions) -> list[Outline]:
        drawn = SHAPES.values() if options.symbols == "shapes" else ()
        return [shape(0.5, 0.5, drawing.SHAPE_REACH) for shape in drawn]

    def units(self, board: Board) -> Sequence[Sequence[int]]:
        return table_of(board)

    def _spoken(self, board: Board, words: Words, options: DrawingOptions) -> list[str]:
        if options.symbols == "shapes":
            return [words(f"shape.{name}") for name in SHAPES][: board.size]
        return self.symbols(board, options)


@lru_cache(16)
def _layout(size: int, variant: str, regions: str) -> tuple[bytes, bytes]:
    """Each cell's box, and how many further units it is in."""
    if regions:
        return bytes(ord(letter) - ord("a") for letter in regions), bytes(size * size)
    table = VARIANTS[variant].table(size, regions)
    further = table[3 * size :]
    return bytes(box_of(table)), bytes(sum(c in u for u in further) for c in range(size * size))
