"""What a reader is told of a wall maze."""

from collections.abc import Sequence

from pipeline.locales import Words, capital
from pipeline.puzzles.family import Wording
from pipeline.puzzles.model import (
    CLASSIC,
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Step,
    WorkedRule,
    WorkedRules,
)
from pipeline.puzzles.wall_maze.kinds import NAME
from pipeline.puzzles.wall_maze.model import maze_of
from pipeline.puzzles.wall_maze.pictures import pairs_for


class WallMazeWording(Wording):
    def title(self, board: Board, words: Words) -> str:
        key = f"{NAME}.title" if board.variant == CLASSIC else f"{NAME}.shape_title"
        name = words(f"{NAME}.shape.{board.variant}")
        return words(key, name=name, size=board.size, rows=board.rows)

    def label(self, board: Board, words: Words) -> str:
        """Anyone knows a maze by sight."""
        return ""

    def game(self, board: Board) -> str:
        return NAME

    def prompts(self, board: Board, words: Words, options: DrawingOptions) -> tuple[str, ...]:
        return tuple(_prompt(*pair, words) for pair in pairs_for(board, options))

    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        variant, *others = {board.variant for board in boards}
        variant = CLASSIC if others else variant
        rule = words(f"{NAME}.rules_circle" if variant == "circle" else f"{NAME}.rules")
        return Instructions(words(f"{NAME}.shape.{variant}"), (rule, words(f"{NAME}.rules_one")))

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
        astray = _to_a_dead_end(sample)
        pictures = {
            "start": (Marks(ringed=tuple(route[:3])), None),
            "stuck": (Marks(framed=astray[-1:], ringed=astray), None),
            "goal": (Marks(), route),
        }
        rules = tuple(
            WorkedRule(
                words(f"{NAME}.heading.{name}"), words(f"{NAME}.worked.{name}"), board, *picture
            )
            for name, picture in pictures.items()
        )
        return WorkedRules(told.title, told.paragraphs[0], rules)


def _prompt(start: str, goal: str, words: Words) -> str:
    """A user's own picture has no name to put in a sentence."""
    keys = [f"picture.{name}" for name in (start, goal)]
    if not all(key in words.phrases for key in keys):
        return words(f"{NAME}.prompt_unnamed")
    who, where = (_with_article(name, words) for name in (start, goal))
    return capital(words(f"{NAME}.prompt", start=who, goal=where))


def _with_article(name: str, words: Words) -> str:
    if name == "santa":  # a name, which takes an article in some languages only
        return words(f"{NAME}.santa")
    return words(f"{NAME}.picture", name=words.definite(words(f"picture.{name}")))


def _to_a_dead_end(sample: Puzzle) -> tuple[int, ...]:
    """From the start, into the deepest wrong turn in the first half of the route."""
    exits, route = maze_of(sample.board).exits(), sample.solution
    ways = [tuple(route[: at + 1]) for at in range(len(route) // 2 + 1)]
    seen = set(route)
    for way in ways:
        for cell in exits[way[-1]]:
            if cell not in seen:
                seen.add(cell)
                ways.append((*way, cell))
    return ways[-1]
