"""Which techniques a puzzle can be made to need."""

from collections.abc import Iterable

from pipeline.errors import listed, refuse
from pipeline.puzzles.model import Board, Recipe, Solution
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.kinds import SPECS
from pipeline.puzzles.sudoku.solver_cache import tools_for

# On smaller boards than these, not one puzzle in a thousand needs the technique.
SMALLEST_BOARD = {"naked-quad": 16, "hidden-quad": 12}
# The chains that a form takes in, under names of their own.
SPECIAL_CASES = {
    "turbot-fish": ("skyscraper", "two-string-kite"),
    "x-chain": ("turbot-fish",),
    "xy-chain": ("remote-pair",),
    "alternating-chain": ("nice-loop",),
}


def needs_chain(board: Board, solution: Solution, technique: str) -> bool:
    """Chains overlap, so a drill is a puzzle that this form finishes with no other's help, and
    that its special cases do not.
    """
    solver = tools_for(board).solver_for(board, solution)
    below = ladder.up_to(ladder.CHAIN_LEVELS[technique] - 1)
    if solver.finish(below | ladder.mask_of(*SPECIAL_CASES.get(technique, ()))):
        return False
    return solver.finish(below | ladder.mask_of(technique))


def usable_before(technique: str, known: Iterable[str]) -> list[str]:
    """Those of the known techniques that a drill must outlast: none that is of a higher level,
    or that takes this one in.
    """
    wider = [technique]
    for name in wider:
        wider += [form for form, cases in SPECIAL_CASES.items() if name in cases]
    level = ladder.EVERY_LEVEL[technique]
    return [name for name in known if name not in wider and ladder.EVERY_LEVEL[name] <= level]


def without(level: int, technique: str) -> int:
    return ladder.up_to(level) & ~ladder.mask_of(technique)


def check_drill(recipe: Recipe, technique: str) -> None:
    added_at = ladder.EVERY_LEVEL[technique]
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
    if added_at not in recipe.kind.levels:
        cause = f"Only a classic 9x9 sudoku can be made to need a {technique}."
        raise refuse(cause, "Use size 9 with no variant.")
    if added_at != recipe.level:
        raise refuse(
            f"{technique} is added at level {ladder.EIGHT_LEVELS[added_at]}, not at"
            f" {ladder.EIGHT_LEVELS[recipe.level]}.",
            f"Use level {ladder.EIGHT_LEVELS[added_at]}.",
        )
