"""Word searches as text."""

import json
import re
from collections.abc import Iterator

from pipeline.errors import Problem
from pipeline.puzzles.family import Notation
from pipeline.puzzles.formats.fields import bad_line, bare_title, found_at
from pipeline.puzzles.model import Board, Found, Record, Solution
from pipeline.puzzles.word_search.codec import WordSearchCodec, to_board
from pipeline.puzzles.word_search.letters import capitals
from pipeline.puzzles.word_search.model import (
    NAME,
    WordList,
    list_of,
    places,
    used_cells,
)
from pipeline.puzzles.word_search.rules import SIDES

FIELD = r"(?i)\s*(title|message|words?)\s*:(.*)"
BETWEEN_CELLS = r"[\s,;|\"]+"
NO_WORDS = "Put a line such as 'Words: apple, pear' under the grid."


class WordSearchNotation(Notation):
    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        """Rows of letters and then a line of words. A title or a message goes before that line."""
        rows: list[str] = []
        fields, first = dict[str, str](), 0
        for number, line in enumerate(text.split("\n"), 1):
            field = re.fullmatch(FIELD, line.replace('"', ""))
            cells = re.split(BETWEEN_CELLS, line.strip(' \t,;|"'))
            if field and not field[1].lower().startswith("word"):
                fields[field[1].lower()] = field[2].strip(" \t,;")
            elif field:
                words = map(str.strip, re.split("[;\t]" if ";" in field[2] else "[,\t]", field[2]))
                own = WordList(
                    tuple(filter(None, words)), fields.get("title", ""), fields.get("message", "")
                )
                yield found_at(first or number, to_board, rows, own)
                rows, fields, first = [], {}, 0
            elif _is_row(cells, rows):
                rows.append("".join(cells))
                first = first or number
        if len(rows) >= SIDES[0]:
            yield bad_line(first, "This grid has no words.", NO_WORDS)

    def as_line(self, board: Board) -> str:
        rows = ["".join(row) for row in board.in_rows([*map(chr, board.cells)])]
        record = {"family": NAME, **WordSearchCodec().encode(board), "givens": rows}
        return json.dumps(record, ensure_ascii=False)

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        own, letters = list_of(board), [*map(chr, board.cells)]
        lines = [f"Message: {own.message}"] * bool(own.message)
        if solution:
            used = used_cells(board.columns, solution)
            letters = [letter if at in used else "." for at, letter in enumerate(letters)]
            for word, place in zip(own.words, places(solution), strict=True):
                ends = (f"R{at // board.columns + 1}C{at % board.columns + 1}" for at in place)
                lines.append(f"{word}: {' to '.join(ends)}")
        else:
            between = "; " if any("," in word for word in own.words) else ", "
            lines.append(f"Words: {between.join(own.words)}")
        return "\n".join([*map(" ".join, board.in_rows(letters)), *lines])

    def preamble(self, board: Board) -> str:
        title = list_of(board).title
        return title and f"Title: {title}\n"

    def variant_named(self, heading: str) -> str | None:
        return "" if re.fullmatch("word ?search(?:es)?", bare_title(heading)) else None


def _is_row(cells: list[str], above: list[str]) -> bool:
    """Letters set apart, or capitals run together. Any other line is a heading or a comment."""
    joined = "".join(cells)
    is_apart = len(cells) >= SIDES[0] and all(len(capitals(cell)) == 1 for cell in cells)
    is_run = len(cells) == 1 and (bool(above) or joined == capitals(joined))
    return joined.isalnum() and (is_apart or is_run)
