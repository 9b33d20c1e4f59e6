"""Grades a sudoku on the ladder of patterns."""

from collections.abc import Iterator, Mapping

from pipeline.locales import Words
from pipeline.puzzles.family import Grader
from pipeline.puzzles.model import Board, DrawingOptions, Grade, Kind, Recipe, Solution, Step
from pipeline.puzzles.sudoku import ladder, minutes
from pipeline.puzzles.sudoku.drills import check_drill, without
from pipeline.puzzles.sudoku.kinds import BY_BOARD
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.sudoku.symbols import spoken_symbols


class SudokuGrader(Grader):
    techniques = ladder.TECHNIQUE_LEVELS
    showcases = ladder.SHOWCASES

    def grade(self, board: Board, solution: Solution) -> Grade:
        tools = tools_for(board)
        solver = tools.solver_for(board, solution)
        clues = len(board.cells) - solver.position.left
        effort = minutes.estimate(tools.estimator)
        counts = zip(ladder.TECHNIQUES, solver.tally(ladder.ALL), strict=True)
        uses = {technique: count for technique, count in counts if count}
        hardest = level = None
        if not solver.position.left:
            hardest = next(reversed(uses), None)
            level = tools.spec.level(ladder.TECHNIQUE_LEVELS[hardest] if hardest else 1, clues)
        is_timed = board.size == minutes.GROUNDED_SIZE
        timed = minutes.with_patterns(effort, level) if is_timed else None
        return Grade(level, hardest, uses, timed, effort)

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterator[Step]:
        from pipeline.puzzles.sudoku.deduction import deductions
        from pipeline.puzzles.sudoku.explain import Narrator

        narrator = Narrator(board, words, spoken_symbols(board.size, words, options))
        return map(narrator.step, deductions(tools_for(board).solver_for(board, solution)))

    def level_names(self, board: Board) -> Mapping[int, str]:
        return BY_BOARD[board.size, board.variant].levels

    def check_drill(self, recipe: Recipe, technique: str) -> None:
        check_drill(recipe, technique)

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        return not tools_for(board).solver_for(board, solution).finish(without(level, technique))

    def has_minutes(self, kind: Kind) -> bool:
        return kind.size == minutes.GROUNDED_SIZE
