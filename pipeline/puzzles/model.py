"""The values that every family trades in."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from pipeline.figure import Box, Ink, Pictogram, Role
from pipeline.symbols import PICTURES

BLANK = 0
HOLE = -1  # a spot in the bounding rectangle that is not a cell
CLASSIC = "classic"
PATTERNS = "patterns"  # the ladder of every grade that names none
BEYOND = "beyond"  # the level's name where the techniques do not finish a puzzle
THREE_LEVELS = {1: "easy", 2: "normal", 3: "hard"}

Solution = Sequence[int]  # a value for each cell, or the cells of a route
Record = dict[str, Any]
Status = Literal["unique", "multiple", "none"]
Clues = tuple[Any, ...]  # whole numbers and texts, in tuples to any depth
Mark = tuple[int, int]  # a cell and a value


@dataclass(frozen=True)
class Kind:
    """A board that can be generated. Its code is the first part of an ID."""

    code: str
    family: str = field(compare=False)
    size: int = field(compare=False)
    levels: Mapping[int, str] = field(compare=False)
    symmetries: tuple[str, ...] = field(compare=False)  # the first is the default
    variant: str = field(default=CLASSIC, compare=False)


class Material(NamedTuple):
    """What a puzzle is made from beside its key, such as words. Its digest ends the ID."""

    digest: str
    content: Clues = ()  # empty where only an ID is at hand


class Recipe(NamedTuple):
    """All of an ID but its seed."""

    kind: Kind
    level: int
    symmetry: str
    material: Material | None = None


class PuzzleRequest(NamedTuple):
    """A recipe, and the filters that choose among its IDs."""

    recipe: Recipe
    requires: str | None = None
    minutes: tuple[float, float] | None = None
    options: tuple[tuple[str, int | str], ...] = ()  # the family's own
    materials: tuple[Material, ...] = ()  # for its puzzles in turn, and then round again
    taught: tuple[str, ...] = ()  # in a course, all the techniques that a drill may use

    def made_from(self, material: Material) -> "PuzzleRequest":
        return self._replace(recipe=self.recipe._replace(material=material), materials=())


class Board(NamedTuple):
    """An unsolved puzzle, with its cells row by row."""

    family: str
    size: int
    columns: int
    cells: Sequence[int]
    variant: str = CLASSIC
    regions: str = ""
    gap: int = 0
    clues: Clues = ()  # cages, signs, walls or words, in the family's one fixed order

    @property
    def rows(self) -> int:
        return len(self.cells) // self.columns

    @property
    def shape(self) -> Hashable:
        """All but what is in its cells and its regions. Its captions and its room go by this."""
        return self.family, self.variant, self.size, len(self.cells), self.gap, self.clues

    def in_rows(self, values: Sequence[Any]) -> list[list[Any]]:
        starts = range(0, len(values), self.columns)
        return [list(values[start : start + self.columns]) for start in starts]


class Found(NamedTuple):
    """A board in a file."""

    line: int
    board: Board
    symbols: str = ""  # how the file writes the values from 1 up, where that is not our way


class Grade(NamedTuple):
    """`effort` ranks puzzles of one kind, also where there is no ground for `minutes`."""

    level: int | None
    hardest: str | None
    techniques: Mapping[str, int]
    minutes: float | None = None
    effort: float = 0.0
    ladder: str = PATTERNS


class Puzzle(NamedTuple):
    """A board with its one solution, proved and graded."""

    id: str
    board: Board
    solution: Solution
    grade: Grade


class Link(NamedTuple):
    """Of two candidates. If it is strong one must be true, and if it is weak one must be false."""

    start: Mark
    end: Mark
    strong: bool


class Step(NamedTuple):
    """One explained deduction."""

    technique: str
    text: str
    places: tuple[Mark, ...] = ()
    removes: tuple[Mark, ...] = ()
    evidence: tuple[int, ...] = ()  # the cells that make the argument
    notes: tuple[Mark, ...] = ()  # their candidates that take part
    area: tuple[int, ...] = ()  # the cells to look over
    links: tuple[Link, ...] = ()  # of a chain, in order

    def record(self) -> Record:
        fields = self._asdict()
        return {name: value for name, value in fields.items() if value or name != "links"}


class Art(Hashable, Protocol):
    """Pictures for a figure, other than those that stand for values."""

    def named(self, name: str) -> Pictogram:
        """A built-in picture, or an emoji."""

    def motif(self) -> tuple[Pictogram, ...]:
        """The book's own, if it has any."""


class DrawingOptions(NamedTuple):
    """How figures are drawn: a printer's or a reader's limits, and the book's style."""

    min_line: float = 0.4
    min_type: float = 5.0
    symbols: str = "digits"
    friendly: bool = False  # round corners
    line_weight: float = 1
    shade: Ink | None = None  # of every other box
    route: Ink | None = None  # of an answer's route, where it is drawn as a line
    pictures: tuple[Pictogram, ...] = ()  # that stand for the values, from 1 up
    art: Art | None = None  # with none, a figure does without
    bold_answers: bool = False  # for a teacher, who marks the answers and not the givens

    @property
    def cell_roles(self) -> tuple[Role, Role]:
        """In a solution: of the givens, and of the answers."""
        return ("answer", "given") if self.bold_answers else ("given", "answer")

    @property
    def marks(self) -> str:
        """The kind of symbol: digits, letters, shapes or pictures."""
        return PICTURES if self.pictures else self.symbols


class Instructions(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]


class CellArea(NamedTuple):
    """Where a cell is in a figure."""

    face: Box
    room: Box  # the part of it that clues leave free


class Marks(NamedTuple):
    """What a diagram draws on a board."""

    area: tuple[int, ...] = ()  # tinted
    framed: tuple[int, ...] = ()
    ringed: tuple[int, ...] = ()  # an empty cell also gets a question mark
    notes: tuple[Mark, ...] = ()  # candidates
    struck: tuple[Mark, ...] = ()
    jumps: tuple[tuple[int, int], ...] = ()  # from cell to cell, along a row or a column
    verdict: bool | None = None  # a tick or a cross, in the middle of the area
    barred: tuple[int, ...] = ()  # crossed, as places where a value cannot go
    pencilled: tuple[Mark, ...] = ()  # candidates as a solver writes them; `notes` are then ringed
    links: tuple[Link, ...] = ()  # between those

    @classmethod
    def of(cls, step: Step) -> "Marks":
        ringed = tuple(cell for cell, _ in step.places)
        return cls(step.area, step.evidence, ringed, step.notes, step.removes)


class WorkedRule(NamedTuple):
    """A sentence, and the picture that shows it."""

    title: str
    text: str
    board: Board
    marks: Marks = Marks()
    solution: Solution | None = None  # to draw the board as an answer


class WorkedRules(NamedTuple):
    title: str
    aim: str
    rules: tuple[WorkedRule, ...]
