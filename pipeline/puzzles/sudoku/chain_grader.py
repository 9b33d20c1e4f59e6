"""Grades a sudoku on the ladder of chains: the patterns, and two levels for when they stall."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from pipeline.locales import Words
from pipeline.puzzles.model import Board, DrawingOptions, Grade, Solution, Step
from pipeline.puzzles.sudoku import ladder, minutes
from pipeline.puzzles.sudoku.chains import Chain, shortest_chain
from pipeline.puzzles.sudoku.deduction import Deduction, deductions
from pipeline.puzzles.sudoku.drills import needs_chain
from pipeline.puzzles.sudoku.explain_chains import ChainNarrator
from pipeline.puzzles.sudoku.grader import SudokuGrader
from pipeline.puzzles.sudoku.kinds import BY_BOARD
from pipeline.puzzles.sudoku.solver_cache import KernelTools, tools_for
from pipeline.puzzles.sudoku.symbols import spoken_symbols
from pipeline.puzzles.sudoku.trial import Trial, shortest_trial


class SudokuChainGrader(SudokuGrader):
    techniques = ladder.EVERY_LEVEL
    ladder = ladder.CHAIN_LADDER
    always_finishes = True

    def grade(self, board: Board, solution: Solution) -> Grade:
        grade = super().grade(board, solution)
        if grade.level:
            return grade
        tools = tools_for(board)
        level, forms = _chains_needed(board, solution)
        solver, uses = tools.solver_for(board, solution), Counter[str]()
        links: list[int] = []
        while True:  # each chain removes a candidate
            uses.update(dict(zip(ladder.TECHNIQUES, solver.tally(ladder.ALL), strict=True)))
            if not (chain := shortest_chain(tools, forms)):
                break
            _play(chain, tools)
            uses[chain.technique] += 1
            links.append(len(chain.links))
        used = {name: uses[name] for name in self.techniques if uses[name]}
        effort = minutes.with_chains(grade.effort, links, level)
        timed = effort if grade.minutes else None
        if not level:
            return Grade(None, None, used, timed, effort)
        return Grade(tools.spec.level(level, 0), next(reversed(used)), used, timed, effort)

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterator[Step]:
        narrator = ChainNarrator(board, words, spoken_symbols(board.size, words, options))
        return map(narrator.told, solve(board, solution))

    def level_names(self, board: Board) -> Mapping[int, str]:
        spec = BY_BOARD[board.size, board.variant]
        return spec.levels if spec.by_clues else ladder.EIGHT_LEVELS

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        is_drill = needs_chain(board, solution, technique)
        return is_drill and technique in self.grade(board, solution).techniques


def solve(board: Board, solution: Solution) -> Iterator[Deduction | Chain | Trial]:
    """To the end. Patterns come first, then the shortest chain of the puzzle's level."""
    tools = tools_for(board)
    _, forms = _chains_needed(board, solution)
    solver = tools.solver_for(board, solution)
    yield from deductions(solver)
    while solver.position.left:  # each turn removes a candidate
        found = shortest_chain(tools, forms) or shortest_trial(tools, solution)
        _play(found, tools)
        yield found
        yield from deductions(solver)


def _chains_needed(board: Board, solution: Solution) -> tuple[int | None, Collection[str]]:
    """The lowest level of chains that finishes a board, and the chains up to it."""
    solver = tools_for(board).solver_for(board, solution)
    for level in (ladder.MASTER, ladder.DIABOLICAL):
        if solver.finish(ladder.up_to(level)):
            return level, [name for name, at in ladder.CHAIN_LEVELS.items() if at <= level]
    return None, ladder.CHAINS


def _play(found: Chain | Trial, tools: KernelTools) -> None:
    for cell, digit in found.removes:
        tools.solver.position.strike(cell, 1 << digit - 1)
