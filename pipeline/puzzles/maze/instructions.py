"""How to play a number maze."""

from collections.abc import Sequence

from pipeline.locales import Words
from pipeline.puzzles.family import Wording
from pipeline.puzzles.maze import routes
from pipeline.puzzles.model import (
    HOLE,
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Step,
    WorkedRule,
    WorkedRules,
)


class MazeWording(Wording):
    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        answer = words("maze.rules_solution" if options.route is None else "maze.rules_line")
        return Instructions(words("maze.name"), (words("maze.rules"), answer))

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        board, route = sample.board, sample.solution
        told = self.instructions(boards, words, options)
        exits, corners = routes.exits(board), routes.corners(board.size)
        here = max(range(len(exits)), key=lambda cell: _clarity(board, cell, exits[cell]))
        ends, last, goal = tuple(exits[here]), route[-2], route[-1]
        pictures = {
            "start": Marks(corners),
            "jump": Marks(ends, (here,), jumps=tuple((here, end) for end in ends)),
            "goal": Marks((goal,), (last,), jumps=((last, goal),)),
        }
        rules = [
            WorkedRule(
                words(f"maze.heading.{name}"),
                words(f"maze.worked.{name}", length=board.cells[here]),
                _cleared(board, marks),
                marks,
            )
            for name, marks in pictures.items()
        ]
        answer = WorkedRule(words("maze.heading.answer"), told.paragraphs[1], board, solution=route)
        return WorkedRules(told.title, words("maze.worked.aim"), (*rules, answer))


def _passed(size: int, start: int, end: int) -> range:
    step = size if abs(end - start) >= size else 1
    return range(min(start, end) + step, max(start, end), step)


def _clarity(board: Board, cell: int, ends: Sequence[int]) -> tuple[bool, bool, int]:
    """A jump to show has cells to count, keeps clear of the goal, and goes many ways."""
    met = {at for end in ends for at in (end, *_passed(board.size, cell, end))}
    return board.cells[cell] > 1 and bool(ends), routes.centre(board.size) not in met, len(ends)


def _cleared(board: Board, marks: Marks) -> Board:
    """Without the numbers that the marks' arrows would run through."""
    passed = {cell for jump in marks.jumps for cell in _passed(board.size, *jump)}
    cells = (HOLE if cell in passed else number for cell, number in enumerate(board.cells))
    return board._replace(cells=tuple(cells))
