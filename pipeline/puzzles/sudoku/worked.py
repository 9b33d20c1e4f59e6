"""Sudoku's rules, each shown on a grid."""

from collections.abc import Iterator

from pipeline.locales import Words
from pipeline.puzzles.model import DrawingOptions, Marks, Puzzle, WorkedRule
from pipeline.puzzles.sudoku.variants import VARIANTS, table_of


def unit_rules(sample: Puzzle, words: Words, options: DrawingOptions) -> Iterator[WorkedRule]:
    """One unit of each sort, completed and marked."""
    board, size, table = sample.board, sample.board.size, table_of(sample.board)
    units = {
        "row": table[size + 1],
        "column": table[2 * size + size // 2],
        "region" if VARIANTS[board.variant].draw_regions else "box": table[0],
    }
    if further := table[3 * size :]:
        units[board.variant] = further[0]
    for name, cells in units.items():
        shown = [sample.solution[at] if at in cells else v for at, v in enumerate(board.cells)]
        yield WorkedRule(
            words(f"sudoku.unit.{name}"),
            words(f"sudoku.worked.{name}", symbol=words(f"sudoku.{options.marks}")),
            board._replace(cells=bytes(shown)),
            Marks(area=cells),
        )
