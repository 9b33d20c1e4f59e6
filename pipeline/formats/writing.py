"""Writes streams of puzzles in other programs' formats."""

import csv
import io
import json
from collections.abc import Iterable, Iterator

from pipeline.puzzles.family import Writer
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.records import board_record, to_record
from pipeline.puzzles.registry import FAMILIES, family_of, level_name

CSV_COLUMNS = ("id", "family", "size", "level", "givens", "solution", "hardest", "minutes")


def puzzle_text(puzzle: Puzzle, *, solved: bool = False) -> str:
    board, notation = puzzle.board, family_of(puzzle.board).notation
    heading = f"# {puzzle.id}  {level_name(board, puzzle.grade)}"
    grid = notation.as_text(board, puzzle.solution if solved else None)
    return f"{heading}\n{notation.preamble(board)}{grid}\n"


def _text(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return ("\n" * bool(index) + puzzle_text(each) for index, each in enumerate(puzzles))


def _line(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (family_of(puzzle.board).notation.as_line(puzzle.board) + "\n" for puzzle in puzzles)


def _jsonl(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (json.dumps(to_record(puzzle)) + "\n" for puzzle in puzzles)


def _csv(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    for index, puzzle in enumerate(puzzles):
        record, buffer = to_record(puzzle), io.StringIO()
        writer = csv.writer(buffer, lineterminator="\n")
        columns = dict.fromkeys([*CSV_COLUMNS, *board_record(puzzle.board)])
        if index == 0:
            writer.writerow(columns)
        values = (record[name] for name in columns)
        writer.writerow(json.dumps(v) if isinstance(v, list | dict) else v for v in values)
        yield buffer.getvalue()


WRITERS: dict[str, Writer] = {
    "text": _text,
    "line": _line,
    "jsonl": _jsonl,
    "csv": _csv,
    **{name: write for each in FAMILIES.values() for name, write in each.notation.writers.items()},
}
SCORED = ("jsonl", "csv")  # the formats that carry techniques and minutes
