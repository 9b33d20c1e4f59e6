"""Writes streams of puzzles in other programs' formats."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator

from pipeline.errors import refuse
from pipeline.puzzles.model import CLASSIC, Board, DrawingOptions, Puzzle
from pipeline.puzzles.records import to_record
from pipeline.puzzles.registry import family_of, level_name

CSV_COLUMNS = ("id", "family", "size", "level", "givens", "solution", "hardest", "minutes")
CSV_EXTRAS = ("variant", "regions", "gap")


def puzzle_text(puzzle: Puzzle, *, solved: bool = False) -> str:
    board = puzzle.board
    gap = f"gap {board.gap}\n" if board.gap else ""
    grid = family_of(board).as_text(board, puzzle.solution if solved else None)
    return f"# {puzzle.id}  {level_name(board, puzzle.grade.level)}\n{gap}{grid}\n"


def _text(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return ("\n" * bool(index) + puzzle_text(each) for index, each in enumerate(puzzles))


def _line(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (family_of(puzzle.board).as_line(puzzle.board) + "\n" for puzzle in puzzles)


def _jsonl(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (json.dumps(to_record(puzzle)) + "\n" for puzzle in puzzles)


def _csv(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    for index, puzzle in enumerate(puzzles):
        record, buffer = to_record(puzzle), io.StringIO()
        writer = csv.writer(buffer, lineterminator="\n")
        columns = [*CSV_COLUMNS, *(name for name in CSV_EXTRAS if name in record)]
        if index == 0:
            writer.writerow(columns)
        values = (record[name] for name in columns)
        writer.writerow(json.dumps(value) if isinstance(value, list) else value for value in values)
        yield buffer.getvalue()


def _digits(board: Board, name: str, sizes: tuple[int, ...]) -> str:
    family = family_of(board)
    if not family.one_symbol_a_cell or board.variant != CLASSIC or board.size not in sizes:
        raise refuse(
            f"The {name} format cannot hold this kind of puzzle.", "Use jsonl, csv or line."
        )
    return str(family.encode(board)).replace(".", "0")


def _sdm(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (_digits(puzzle.board, "sdm", (4, 6, 9, 12, 16)) + "\n" for puzzle in puzzles)


def _opensudoku(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku>\n  <name>puzzlepress</name>\n'
    for puzzle in puzzles:
        yield f'{head}  <game data="{_digits(puzzle.board, "OpenSudoku", (9,))}" />\n'
        head = ""
    yield head + "</opensudoku>\n"


def _ipuz(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    """An ipuz document holds one puzzle, so several come as one document a line."""
    for puzzle in puzzles:
        board = puzzle.board
        _digits(board, "ipuz", (4, 6, 9, 12, 16))
        symbols = family_of(board).symbols(board, DrawingOptions())
        values = [0, *(int(symbol) if symbol.isdigit() else symbol for symbol in symbols)]
        document = {
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/sudoku#1"],
            "uniqueid": puzzle.id,
            "difficulty": level_name(board, puzzle.grade.level),
            "charset": "".join(symbols),
            "boxes": True,
            "puzzle": board.in_rows([values[value] for value in board.cells]),
            "solution": board.in_rows([values[value] for value in puzzle.solution]),
        }
        yield json.dumps(document) + "\n"


WRITERS: dict[str, Callable[[Iterable[Puzzle]], Iterator[str]]] = {
    "text": _text,
    "line": _line,
    "jsonl": _jsonl,
    "csv": _csv,
    "sdm": _sdm,
    "opensudoku": _opensudoku,
    "ipuz": _ipuz,
}
SCORED = ("jsonl", "csv")  # the formats that carry techniques and minutes
