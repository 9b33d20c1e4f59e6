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
from pipeline.puzzles.sudoku.solver_cache import tools_for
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
        level, forms = _chains_needed(board, solution)
        uses, links = Counter[str](), list[int]()
        for counts, chain in _rounds(board, solution, forms):
            uses.update(dict(zip(ladder.TECHNIQUES, counts, strict=True)))
            if chain:
                uses[chain.technique] += 1
                links.append(len(chain.links))
        used = {name: uses[name] for name in self.techniques if uses[name]}
        effort = minutes.with_chains(grade.effort, links, level)
        timed = effort if grade.minutes else None
        if not level:
            return Grade(None, None, used, timed, effort)
        return Grade(
            tools_for(board).spec.level(level, 0), next(reversed(used)), used, timed, effort
        )

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterator[Step]:
        narrator = ChainNarrator(board, words, spoken_symbols(board.size, words, options))
        return map(narrator.told, solve(board, solution))

    def level_names(self, board: Board) -> Mapping[int, str]:
        spec = BY_BOARD[board.size, board.variant]
        return spec.levels if spec.by_clues else ladder.EIGHT_LEVELS

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        """The solve that grades it must use the chain too, and is followed only that far."""
        if not needs_chain(board, solution, technique):
            return False
        rounds = _rounds(board, solution, _chains_needed(board, solution)[1])
        return any(chain and chain.technique == technique for _, chain in rounds)


def solve(board: Board, solution: Solution) -> Iterator[Deduction | Chain | Trial]:
    """To the end. Patterns come first, then the shortest chain of the puzzle's level."""
    tools = tools_for(board)
    _, forms = _chains_needed(board, solution)
    solver = tools.solver_for(board, solution)
    yield from deductions(solver)
    while solver.position.left:  # each turn removes a candidate
        found = shortest_chain(tools, forms) or shortest_trial(tools, solution)
        tools.strike(found.removes)
        yield found
        yield from deductions(solver)


def _rounds(
    board: Board, solution: Solution, forms: Collection[str]
) -> Iterator[tuple[list[int], Chain | None]]:
    """How often each pattern is used until they stall, and the chain that then goes on."""
    tools = tools_for(board)
    solver = tools.solver_for(board, solution)
    while True:  # each chain removes a candidate
        counts, chain = solver.tally(ladder.ALL), shortest_chain(tools, forms)
        yield counts, chain
        if not chain:
            return
        tools.strike(chain.removes)


def _chains_needed(board: Board, solution: Solution) -> tuple[int | None, Collection[str]]:
    """The lowest level of chains that finishes a board, and the chains up to it."""
    solver = tools_for(board).solver_for(board, solution)
    for level in (ladder.MASTER, ladder.DIABOLICAL):
        if solver.finish(ladder.up_to(level)):
            return level, [name for name, at in ladder.CHAIN_LEVELS.items() if at <= level]
    return None, ladder.CHAINS
