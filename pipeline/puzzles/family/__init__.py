"""A family of puzzles is a record of small parts. Nothing outside its folder knows its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pipeline.errors import quoted, refuse
from pipeline.locales import Words
from pipeline.puzzles.family.codec import Codec
from pipeline.puzzles.family.drawing import Drawing, Scan
from pipeline.puzzles.family.grader import Grader
from pipeline.puzzles.family.maker import Maker
from pipeline.puzzles.family.notation import Notation, Writer
from pipeline.puzzles.family.play import Play
from pipeline.puzzles.family.rules import MAX_CELLS, MAX_VALUE, Rules
from pipeline.puzzles.family.supplier import Form, Supplier
from pipeline.puzzles.family.tutor import Tutor
from pipeline.puzzles.family.wording import Wording
from pipeline.puzzles.model import Board, Grade, Solution

__all__ = [
    "MAX_CELLS",
    "MAX_VALUE",
    "Codec",
    "Drawing",
    "Family",
    "Grader",
    "Maker",
    "Notation",
    "Option",
    "Rules",
    "Scan",
    "Wording",
    "Writer",
]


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

    @property
    def techniques(self) -> Mapping[str, int]:
        """All of them, with their levels. The last ladder holds those of the others."""
        return self.graders[-1].techniques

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
        for top, grader in self._top_levels:
            if level <= top:
                return grader
        return self.graders[0]

    @cached_property
    def _top_levels(self) -> list[tuple[int, Grader]]:
        return [(max(each.techniques.values()), each) for each in self.graders]

    def grade(self, board: Board, solution: Solution, ladder: str | None = None) -> Grade:
        grader = self.grader(ladder)
        return grader.grade(board, solution)._replace(ladder=grader.ladder)
