"""The maze's rules: for the proof, for the reader and for the player."""

from collections.abc import Sequence

from pipeline.errors import refuse
from pipeline.locales import Words
from pipeline.puzzles.cells import check_plain, check_values
from pipeline.puzzles.family import MAX_VALUE, Rules, Wording
from pipeline.puzzles.family.play import CellLists, Route
from pipeline.puzzles.maze import routes
from pipeline.puzzles.maze.codec import SHAPE
from pipeline.puzzles.maze.trails import MAX_SIZE
from pipeline.puzzles.model import (
    HOLE,
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Solution,
    Step,
    WorkedRule,
    WorkedRules,
)

MIN_DISGUISED_SIZE = 9


class MazeRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        return routes.list_routes(board, limit)

    def check(self, board: Board) -> None:
        super().check(board)
        check_plain(board)
        size = board.size
        if size not in range(3, MAX_SIZE + 1, 2) or (board.rows, board.columns) != (size, size):
            raise refuse(
                f"This maze of size {size} has {board.rows} rows of {board.columns}.", SHAPE
            )
        check_values(board, 0, MAX_VALUE, "A jump's length is 1 or more.")
        if board.cells[routes.centre(size)] or board.cells.count(0) > 1:
            raise refuse("The 0 of this maze is not in the centre alone.", SHAPE)

    def identity(self, board: Board) -> int | str:
        if board.size < MIN_DISGUISED_SIZE:
            return super().identity(board)
        rows = [tuple(row) for row in board.in_rows(board.cells)]
        views = []
        for _ in range(4):
            rows = list(zip(*reversed(rows), strict=True))
            views += [tuple(rows), tuple(reversed(rows))]
        return super().identity(board._replace(cells=sum(min(views), ())))

    def difference(self, one: Solution, other: Solution) -> list[int]:
        return sorted({*one} ^ {*other}) or super().difference(one, other)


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
        board, route, told = (
            sample.board,
            sample.solution,
            self.instructions(boards, words, options),
        )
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


class MazePlay(Route):
    def starts(self, board: Board) -> Sequence[int]:
        return routes.corners(board.size)

    def exits(self, board: Board) -> CellLists:
        return routes.exits(board)
