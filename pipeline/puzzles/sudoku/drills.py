"""Which techniques a puzzle can be made to need."""

from pipeline.errors import listed, refuse
from pipeline.puzzles.model import Recipe
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.kinds import SPECS

# On smaller boards than these, not one puzzle in a thousand needs the technique.
SMALLEST_BOARD = {"naked-quad": 16, "hidden-quad": 12}


def without(level: int, technique: str) -> int:
    return ladder.up_to(level) & ~ladder.mask_of(technique)


def check_drill(recipe: Recipe, technique: str) -> None:
    added_at = ladder.TECHNIQUE_LEVELS[technique]
    if SPECS[recipe.kind.code].by_clues:
        size = recipe.kind.size
        raise refuse(f"A {size}x{size} sudoku needs singles only.", "Use size 9 for a drill.")
    if added_at < ladder.SINGLES_LEVEL:
        raise refuse(
            f"No level adds {technique}: every puzzle is solved with it.",
            "Remove 'requires', and use level easy for practice.",
        )
    if recipe.kind.size < SMALLEST_BOARD.get(technique, 0):
        usable = (
            t
            for t, r in ladder.TECHNIQUE_LEVELS.items()
            if r == added_at and t not in SMALLEST_BOARD
        )
        raise refuse(
            f"Puzzles of this size that need a {technique} are too rare to find in a usable time.",
            f"Use {listed(usable)}, or size {SMALLEST_BOARD[technique]}.",
        )
    if added_at != recipe.level:
        raise refuse(
            f"{technique} is added at level {ladder.SIX_LEVELS[added_at]}, not at"
            f" {ladder.SIX_LEVELS[recipe.level]}.",
            f"Use level {ladder.SIX_LEVELS[added_at]}.",
        )
