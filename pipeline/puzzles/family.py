"""A family of puzzles is a record of small parts. Nothing outside its folder knows its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple, Protocol

from pipeline.errors import Problem, described, quoted, refuse
from pipeline.figure import Box, Figure, Ink
from pipeline.locales import Words, words_in
from pipeline.puzzles.cells import cell_list, spelled_out
from pipeline.puzzles.model import (
    PATTERNS,
    THREE_LEVELS,
    Board,
    CellArea,
    DrawingOptions,
    Found,
    Grade,
    Instructions,
    Kind,
    Marks,
    Puzzle,
    Recipe,
    Record,
    Solution,
    Step,
    WorkedRule,
    WorkedRules,
)
from pipeline.puzzles.play import Play
from pipeline.puzzles.supply import Form, Supplier
from pipeline.puzzles.tutor import Tutor

Writer = Callable[[Iterable[Puzzle]], Iterator[str]]

MAX_CELLS = 10_000  # of any family's board
MAX_VALUE = 1_000_000_000  # in a cell, of either sign


class Rules(ABC):
    """What counts as a solution and as a repeat. It shares no code with the grader."""

    @abstractmethod
    def solve(self, board: Board, limit: int) -> list[Solution]:
        """Up to `limit` solutions in a fixed order, by search alone."""

    def check(self, board: Board) -> None:
        """Refuse a board that the family's other parts could not take. Its numbers are ints."""
        count, mend = len(board.cells), "Make the board with parse_board."
        for name, kind in (("variant", str), ("regions", str), ("clues", tuple)):
            if not isinstance(value := getattr(board, name), kind):
                raise refuse(f"A board's {name} cannot be {described(value)}.", mend)
        for name, number in (("size", board.size), ("columns", board.columns), ("cells", count)):
            if not 1 <= number <= MAX_CELLS:
                cause = (
                    f"A board's {name} must come to 1 to {MAX_CELLS:,}, not {described(number)}."
                )
                raise refuse(cause, mend)
        if count % board.columns:
            raise refuse(f"This board's {count} cells do not make rows of {board.columns}.", mend)
        if len(board.regions) not in (0, count):
            cause = f"This board has {count} cells, but regions for {len(board.regions)}."
            raise refuse(cause, "Give one letter for each cell's region.")
        for number in (min(board.cells), max(board.cells), board.gap):
            if abs(number) > MAX_VALUE:
                raise refuse(f"A board cannot hold {described(number)}.", mend)

    def check_solution(self, board: Board, solution: Solution) -> None:
        """Refuse what does not solve a board that has passed `check`."""
        if tuple(solution) not in map(tuple, self.solve(board, 2)):
            cause = "This puzzle's solution is not the one that its board has."
            raise refuse(cause, "Use solve(board).solutions[0].")

    def identity(self, board: Board) -> int | str:
        """Equal for puzzles that a reader would call repeats. Frozen: ledgers store its hash."""
        return spelled_out(board)

    def clashes(self, board: Board) -> list[str]:
        """Sentences on givens that already break the rules."""
        return []

    def difference(self, one: Solution, other: Solution) -> list[int]:
        """The cells in which two solutions differ."""
        return [cell for cell, value in enumerate(one) if value != other[cell]]

    def where_apart(self, board: Board, one: Solution, other: Solution) -> str:
        """The same, as words to follow 'differ at'."""
        return cell_list(board, self.difference(one, other), words_in())


class Maker(ABC):
    kinds: tuple[Kind, ...]  # the first is the default

    @abstractmethod
    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        """The puzzle for a 64-bit key. Frozen: IDs depend on it."""

    @abstractmethod
    def blank(self, kind: Kind) -> Board:
        """A kind's shape with nothing on it, to measure and name before any puzzle is made."""

    def teaching_kind(self, kind: Kind) -> Kind:
        """The kind that a rules page works, for a book of this one."""
        return kind

    def population(self, recipe: Recipe) -> int | None:
        """How many different puzzles exist, where that is few enough to matter."""
        return None

    def milliseconds(self, recipe: Recipe) -> float:
        """Roughly what a puzzle takes to make: a fixed figure that paces a search by minutes."""
        return 10

    def suits(self, board: Board, options: Record) -> bool:
        """Does a made board meet the family's options? They choose among IDs, and change none."""
        return True


class Grader(ABC):
    """One ladder of techniques. A released one never changes: a new technique needs a new one."""

    ladder = PATTERNS
    techniques: Mapping[str, int]  # simplest first, each with the level that adds it
    always_finishes = False  # whether `explain` goes on, by trial, where the techniques stop
    showcases: Mapping[str, str] = MappingProxyType({})  # IDs for techniques that are rarely met
    phrasebooks: tuple[str, ...] = ()  # tables of phrases for what the family's own lacks

    @abstractmethod
    def grade(self, board: Board, solution: Solution) -> Grade: ...

    @abstractmethod
    def explain(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> list[Step]:
        """The solve, as far as the techniques reach."""

    def level_names(self, board: Board) -> Mapping[int, str]:
        return THREE_LEVELS

    def check_drill(self, recipe: Recipe, technique: str) -> None:
        """Refuse a technique that puzzles of this recipe cannot be made to need."""
        cause = f"A {recipe.kind.family} puzzle cannot require a technique."
        raise refuse(cause, "Remove 'requires'.")

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        """Do the level's other techniques fail without this one?"""
        return False

    def has_minutes(self, kind: Kind) -> bool:
        return False


class Codec(ABC):
    """Boards as records."""

    @abstractmethod
    def encode(self, board: Board) -> Record:
        """`givens`, and whatever else the board holds."""

    @abstractmethod
    def decode(self, record: Record) -> Board: ...

    @abstractmethod
    def encode_solution(self, board: Board, solution: Solution) -> object: ...

    @abstractmethod
    def decode_solution(self, board: Board, value: object) -> Solution: ...


class Notation(ABC):
    """Boards as people type them, and as other programs write them."""

    writers: Mapping[str, Writer] = MappingProxyType({})  # by the name of the format

    @abstractmethod
    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        """The boards in a file. `told` has the variant and the options that the user gave."""

    @abstractmethod
    def as_line(self, board: Board) -> str:
        """The puzzle on one line that reads back in."""

    @abstractmethod
    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        """A grid to look at."""

    def preamble(self, board: Board) -> str:
        """The lines that must come before `as_text` for it to read back in."""
        return ""

    def adapt(self, foreign: Record) -> Record | None:
        """Another program's JSON object or table row as a record, if it is of this family.

        Where it names no family or variant, it comes with those that the user gave.
        """
        return None

    def owns(self, record: Record) -> bool:
        """Do the keys of a record that names no family show that it is of this one?"""
        return False

    def from_game_id(self, settings: str, parts: Sequence[str]) -> Board | None:
        """One of Simon Tatham's IDs, cut at its colon and commas, if it is of this family."""
        return None

    def variant_named(self, heading: str) -> str | None:
        """For a heading that names this family: the variant that it names too, or else ""."""
        return None


class Scan(Protocol):
    """A figure as the finished page shows it. Boxes are in the figure's own coordinates."""

    width: float

    def text(self, box: Box) -> str:
        """The characters whose centres lie in the box, without spaces."""

    def ink(self, box: Box) -> float:
        """How much of the box is dark, from 0 to 1."""

    def likest(self, box: Box, figures: Sequence[Figure]) -> int:
        """Which of these figures, each of the box's size, the box looks most like."""


class Drawing(ABC):
    @abstractmethod
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        """Square cells that span the width, from the top-left corner.

        What stands in cells is set in `Row`s. The player redraws those, and copies the rest.
        """

    @abstractmethod
    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        """The narrowest figure that is still usable and keeps to the options' limits."""

    @abstractmethod
    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        """The puzzle on a page. Only the kind and shape of `like` are trusted."""

    @abstractmethod
    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution: ...

    def aspect(self, board: Board, solved: bool) -> float:
        """A figure's height for each unit of its width."""
        return board.rows / board.columns

    def grid_aspect(self, board: Board) -> float:
        """The same for the grid alone, without what is drawn under it."""
        return board.rows / board.columns

    def why_wide(self, board: Board, options: DrawingOptions) -> str:
        """A sentence on what decides a puzzle's least width, where a user could not guess it."""
        return ""

    def min_sample_width(self, board: Board, options: DrawingOptions) -> float:
        """The narrowest puzzle that is only looked at, as on a cover."""
        return self.min_width(board, options, solved=False)

    def min_panel_width(self, board: Board, options: DrawingOptions) -> float:
        """The narrowest picture of a rule. As small as an answer, if that has all the clues."""
        return self.min_width(board, options, solved=True)

    def cell_area(self, board: Board, cell: int, width: float, options: DrawingOptions) -> CellArea:
        """Where a diagram puts its marks."""
        side = width / board.columns
        face = Box(cell % board.columns * side, cell // board.columns * side, side, side)
        return CellArea(face, face)

    def check(self, board: Board) -> None:
        """Refuse an imported board that can be solved but not drawn."""
        return

    def diagram(
        self,
        board: Board,
        marks: Marks,
        width: float,
        options: DrawingOptions,
        pen: Ink,
        solution: Solution | None,
    ) -> Figure | None:
        """A position with its marks, for a board that is not rows of square cells."""
        return None

    def symbol_sets(self, size: int) -> tuple[str, ...]:
        return ("digits",)

    def symbols(self, board: Board, options: DrawingOptions) -> list[str]:
        """How the values from 1 up are written."""
        return [str(value) for value in range(1, board.size + 1)]


class Wording:
    """Puts together the phrases in the family's `wording/` folder."""

    def title(self, board: Board, words: Words) -> str:
        """Of a kind, in a heading or a list."""
        return words(f"{board.family}.title", size=board.size)

    def own_title(self, board: Board) -> str:
        """Of this one puzzle, to stand over it."""
        return ""

    def label(self, board: Board, words: Words) -> str:
        """What a reader must be told beside the board."""
        return words(f"{board.family}.label")

    def game(self, board: Board) -> str:
        """Equal for the family's boards that share their rules on a rules page."""
        return board.variant

    def prompts(self, board: Board, words: Words, options: DrawingOptions) -> tuple[str, ...]:
        """A sentence to print over the grid, then those that others of its kind may have."""
        return ()

    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        """How to play these boards, which are of one variant."""
        name = boards[0].family
        return Instructions(words(f"{name}.name"), (words(f"{name}.rules"), words("rules.one")))

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        """The same, as pictures of a sample. By default its first step and its solution."""
        told, board = self.instructions(boards, words, options), sample.board
        step = WorkedRule(words("book.example"), first.text, board, Marks.of(first))
        end = WorkedRule(
            words("book.example_solved"), words("rules.finished"), board, solution=sample.solution
        )
        return WorkedRules(told.title, told.paragraphs[0], (step, end))

    def bearings(self, board: Board, words: Words) -> str:
        """How to find what steps name on this board, other than its rows and columns."""
        return ""


class Option(NamedTuple):
    """A config setting of a family's own. It goes to its notation, maker or supplier."""

    name: str
    help: str
    values: range | tuple[str, ...] = ()
    only_for_files: str = ""  # why it cannot be set for generated puzzles
    form: Form | None = None  # in place of values, for one that goes to the supplier


@dataclass(frozen=True)
class Family:
    name: str
    rules: Rules
    maker: Maker
    graders: tuple[Grader, ...]  # the first is the default
    codec: Codec
    notation: Notation
    drawing: Drawing
    wording: Wording
    play: Play
    options: tuple[Option, ...] = ()
    supplier: Supplier | None = None  # the first option holds its lists
    tutor: Tutor = field(default_factory=Tutor)

    def grader(self, ladder: str | None = None) -> Grader:
        for grader in self.graders:
            if ladder in (None, grader.ladder):
                return grader
        cause = f"There is no {self.name} ladder {quoted(ladder)} in this release."
        raise refuse(cause, "Upgrade puzzlepress.")

    def technique_name(self, technique: str, words: Words) -> str:
        return self._phrase(f"technique.{technique}", words)

    def lesson(self, technique: str, words: Words) -> str:
        return self._phrase(f"lesson.{technique}", words)

    def _phrase(self, key: str, words: Words) -> str:
        keys = [f"{table}.{key}" for table in (self.name, *self.grader().phrasebooks)]
        return words(next((each for each in keys if each in words.phrases), keys[0]))

    def grader_for(self, level: int) -> Grader:
        """The first that has this level, and so the one that grades a puzzle made for it."""
        reaching = (each for each in self.graders if level <= max(each.techniques.values()))
        return next(reaching, self.graders[0])

    def grade(self, board: Board, solution: Solution, ladder: str | None = None) -> Grade:
        grader = self.grader(ladder)
        return grader.grade(board, solution)._replace(ladder=grader.ladder)
