"""Word searches as records."""

import json
from collections.abc import Sequence
from typing import Any

from pipeline.errors import quoted, refuse
from pipeline.puzzles.family import Codec
from pipeline.puzzles.model import Board, Record, Solution
from pipeline.puzzles.word_search.letters import capitals
from pipeline.puzzles.word_search.model import NAME, WordList, list_of, places
from pipeline.puzzles.word_search.rules import SHAPE, WordSearchRules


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
