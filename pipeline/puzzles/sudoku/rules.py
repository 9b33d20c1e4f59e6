"""What a sudoku must be, its solutions, and what a repeat is."""

from collections import Counter
from functools import lru_cache

from pipeline.errors import listed, quoted, refuse
from pipeline.locales import words_in
from pipeline.puzzles.cells import cell_list, check_values
from pipeline.puzzles.family import Rules
from pipeline.puzzles.model import Board, Solution
from pipeline.puzzles.sudoku.kinds import check_size
from pipeline.puzzles.sudoku.solver_cache import CACHE, tools_for
from pipeline.puzzles.sudoku.symbols import DIGITS
from pipeline.puzzles.sudoku.variants import VARIANTS, table_of, unit_name
from pipeline.puzzles.sudoku.variants.jigsaw import lettered
from pipeline.puzzles.units import box_of

SPARE_GUESSES = 300_000  # beyond those that the solutions asked for may need
MIN_DISGUISED_SIZE = 9


class SudokuRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        guesses = SPARE_GUESSES + limit * len(board.cells)
        solutions = tools_for(board).counter.solve(bytes(board.cells), limit, guesses)
        if solutions is None:
            raise refuse(
                f"This grid was still undecided after {guesses:,} guesses.",
                "It has far too few givens: check that none was lost.",
            )
        return list(solutions)

    def check(self, board: Board) -> None:
        super().check(board)
        size, variant = board.size, board.variant
        if variant not in VARIANTS:
            raise refuse(
                f"There is no sudoku variant {quoted(variant)}.", f"Use {listed(VARIANTS)}."
            )
        check_size(size, variant)
        if (board.rows, board.columns) != (size, size):
            cause = f"This sudoku of size {size} has {board.rows} rows of {board.columns}."
            raise refuse(cause, f"Give it {size} columns and {size * size} cells.")
        check_values(board, 0, size, f"Use 1 to {size}, and 0 for a blank.")
        if board.clues:
            raise refuse("A sudoku has no clues but its givens.", "Leave 'clues' out.")
        if not VARIANTS[variant].draw_regions:
            if board.regions not in ("", lettered(box_of(table_of(board)))):
                cause = f"A {variant} sudoku has no regions but its boxes."
                raise refuse(cause, "Leave them out, or make its variant jigsaw.")
        elif list(Counter(board.regions).values()) != [size] * size:
            cause = f"A {size}x{size} {variant} sudoku needs {size} regions of {size} cells."
            raise refuse(cause, "Give one letter for each cell's region.")

    def identity(self, board: Board) -> int | str:
        if board.size < MIN_DISGUISED_SIZE:
            return super().identity(board)
        layout = _layout(board.size, board.variant, board.regions)
        return CACHE.fingerprinter.fingerprint(board.size, bytes(board.cells), *layout)

    def clashes(self, board: Board) -> list[str]:
        words, found = words_in(), {}
        for unit, cells in enumerate(table_of(board)):
            for digit in sorted({board.cells[cell] for cell in cells} - {0}):
                holders = tuple(cell for cell in cells if board.cells[cell] == digit)
                if len(holders) > 1 and holders not in found:
                    found[holders] = (
                        f"{cell_list(board, holders, words)} each hold"
                        f" {DIGITS[digit - 1]} in {unit_name(board, unit, words)}."
                    )
        return list(found.values())


@lru_cache(16)
def _layout(size: int, variant: str, regions: str) -> tuple[bytes, bytes]:
    """Each cell's box, and how many further units it is in."""
    if regions:
        return bytes(ord(letter) - ord("a") for letter in regions), bytes(size * size)
    table = VARIANTS[variant].table(size, regions)
    further = table[3 * size :]
    return bytes(box_of(table)), bytes(sum(c in u for u in further) for c in range(size * size))
