"""Word searches as records and as text."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from pipeline.errors import Problem, quoted, refuse
from pipeline.puzzles.family import Codec, Notation
from pipeline.puzzles.fields import bad_line, bare_title, found_at
from pipeline.puzzles.model import Board, Found, Record, Solution
from pipeline.puzzles.word_search.letters import capitals
from pipeline.puzzles.word_search.model import NAME, WordList, cells_between, list_of, places
from pipeline.puzzles.word_search.rules import SHAPE, SIDES, WordSearchRules

FIELD = r"(?i)\s*(title|message|words?)\s*:(.*)"
BETWEEN_CELLS = r"[\s,;|\"]+"
NO_WORDS = "Put a line such as 'Words: apple, pear' under the grid."


def to_board(rows: Sequence[Any], own: WordList) -> Board:
    """A row is a list of letters, or a text of them."""
    letters = [_letters_in(row) for row in rows]
    if len({*map(len, letters)}) != 1 or not letters[0]:
        raise refuse("The rows of this word search are not all of one length.", SHAPE)
    cells = tuple(ord(letter) for row in letters for letter in row)
    board = Board(NAME, max(len(letters), len(letters[0])), len(letters[0]), cells, clues=own)
    WordSearchRules().check(board)
    return board


def _letters_in(row: Any) -> list[str]:
    if isinstance(row, str):
        return list(capitals("".join(row.split())))
    letters = [capitals(str(cell).strip()) if isinstance(cell, str | int) else "" for cell in row]
    if odd := [cell for cell, letter in zip(row, letters, strict=True) if len(letter) != 1]:
        raise refuse(f"A cell of a word search cannot hold {quoted(odd[0])}.", SHAPE)
    return letters


class WordSearchCodec(Codec):
    def encode(self, board: Board) -> Record:
        words, title, message, avoid = list_of(board)
        extras = {"title": title, "message": message, "avoid": list(avoid)}
        return {
            "givens": board.in_rows([*map(chr, board.cells)]),
            "words": list(words),
            **{key: value for key, value in extras.items() if value},
        }

    def decode(self, record: Record) -> Board:
        rows, words, avoid = (_listed(record.get(key)) for key in ("givens", "words", "avoid"))
        title, message = (record.get(key) or "" for key in ("title", "message"))
        return to_board(rows, WordList(words, title, message, avoid))

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return [
            {
                "word": word,
                "start": [*divmod(start, board.columns)],
                "end": [*divmod(end, board.columns)],
            }
            for word, (start, end) in zip(list_of(board).words, places(solution), strict=True)
        ]

    def decode_solution(self, board: Board, value: object) -> Solution:
        found = {each["word"]: each for each in _listed(value)}
        ends = (found[word][end] for word in list_of(board).words for end in ("start", "end"))
        return tuple(int(row) * board.columns + int(column) for row, column in ends)


def _listed(value: object) -> tuple[Any, ...]:
    """A table has a list as JSON."""
    value = json.loads(value) if isinstance(value, str) and value.startswith("[") else value or []
    if not isinstance(value, list):
        raise refuse(f"{quoted(value)} is not a list.", SHAPE)
    return tuple(value)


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
            used = {at for place in places(solution) for at in cells_between(board.columns, *place)}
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
