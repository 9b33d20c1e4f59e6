"""What the notations of cages, sums and signs share."""

import json
import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.errors import Problem, refuse
from pipeline.puzzles.family import Codec, Notation
from pipeline.puzzles.formats.fields import (
    DATE,
    SEPARATOR_HINT,
    WORDS,
    bare_title,
    found_at,
    plain_lines,
)
from pipeline.puzzles.model import Board, Found, Record

REMARK = r"(?:#|//)\s*[^\W\d_xX]{2}.*"
GAME_ID = r"\b\d\w{0,14}[:#]\w{8}"
ROW = r"^\|.*\|$|\d\\|\\\d|(?:\.[ |<>]+){2}|[\d.] ?[<>] ?[\d.]"
NUMBERING = r"[#=*~( -]*\d{1,4}[.:]?[=*~) -]*|\d\d? ?[x×] ?\d\d?"
OTHER_KINDS = "jigsaw|irregular|squiggly|diagonals?|x|hyper|windoku|greater|thermo"
MAX_LINE = 40_000


class Line(NamedTuple):
    number: int
    text: str
    after_gap: bool


class GridNotation(Notation):
    """Grids among headings and remarks. Each grid shows where it ends."""

    name: str
    codec: Codec
    phrase: str  # a pattern for the words in a heading that name the family
    title = ""  # and one for those that do so only when they are all of it

    @abstractmethod
    def grids(self, lines: list[Line]) -> Iterator[list[Line]]:
        """Part lines that follow each other into puzzles."""

    @abstractmethod
    def to_board(self, lines: Sequence[Line], told: Record) -> Board:
        """An error may name one of the lines."""

    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        for run in _runs(plain_lines(text)):
            for lines in self.grids(run):
                yield found_at(lines[0].number, self.to_board, lines, told)

    def as_line(self, board: Board) -> str:
        return json.dumps(
            {"family": board.family, **self.codec.encode(board)}, separators=(",", ":")
        )

    def adapt(self, foreign: Record) -> Record | None:
        """A record may leave out givens that it does not have."""
        return {"givens": None} | foreign if foreign["family"] == self.name else None

    def variant_named(self, heading: str) -> str | None:
        title = bare_title(heading)
        if not (re.search(rf"\b(?:{self.phrase})\b", title) or title == self.title != ""):
            return None
        if other := re.search(rf"\b(?:{OTHER_KINDS})\b", title):
            cause = (
                f"This is a {self.name} with further rules ({other[0]}), which is not supported."
            )
            raise refuse(cause, "Take it out.")
        return ""


def _runs(texts: list[str]) -> Iterator[list[Line]]:
    """The lines between one heading and the next."""
    run: list[Line] = []
    after_gap = False
    for number, whole in enumerate(texts, 1):
        text = re.sub(REMARK, "", whole[:MAX_LINE]).rstrip()
        if not text:
            after_gap = True
        elif _is_heading(text.strip()):
            yield from [run] * bool(run)
            run = []
        else:
            run.append(Line(number, text, after_gap))
            after_gap = False
    yield from [run] * bool(run)


def _is_heading(text: str) -> bool:
    """A row with a word in it is still a row, so that it gets named."""
    if re.search(ROW, text) or re.search(GAME_ID, text):
        return False
    is_numbering = re.fullmatch(NUMBERING, text.strip('",;\t'))
    return bool(
        is_numbering or SEPARATOR_HINT.fullmatch(text) or DATE.search(text) or WORDS.search(text)
    )
