"""Boards and puzzles that a caller built. Those that are made or read here need no check."""

from collections.abc import Collection, Mapping, Sequence, Set
from operator import index
from typing import Any

from pipeline.errors import InputError, described, listed, refuse
from pipeline.puzzles.model import Board, Grade, Puzzle
from pipeline.puzzles.registry import FAMILIES, family_of

MAX_ID_LENGTH = 200
MAX_GRADE_FIGURE = 1_000_000
GET_A_BOARD = "Make one with parse_board, or take a puzzle's board."
GET_A_PUZZLE = "Take one from generate, puzzle_from_id or find_puzzle."


def checked_board(board: object) -> Board:
    """The board, with plain ints for any other whole numbers, such as NumPy's."""
    if not isinstance(board, Board):
        raise refuse(f"A Board is needed here, not {described(board)}.", GET_A_BOARD)
    if not (isinstance(board.family, str) and board.family in FAMILIES):
        cause = f"A board's family cannot be {described(board.family)}."
        raise refuse(cause, f"Use {listed(FAMILIES)}.")
    size, columns, gap = _whole((board.size, board.columns, board.gap), "size, columns and gap")
    board = board._replace(size=size, columns=columns, gap=gap, cells=_whole(board.cells, "cells"))
    family_of(board).rules.check(board)
    return board


def checked_puzzle(puzzle: object) -> Puzzle:
    if not isinstance(puzzle, Puzzle):
        raise refuse(f"A Puzzle is needed here, not {described(puzzle)}.", GET_A_PUZZLE)
    name = puzzle.id
    if not (isinstance(name, str) and name.isprintable() and len(name) <= MAX_ID_LENGTH):
        mend = f"Use one line of text, of up to {MAX_ID_LENGTH} characters."
        raise refuse(f"A puzzle's ID cannot be {described(name)}.", mend)
    board, solution = checked_board(puzzle.board), _whole(puzzle.solution, "solution")
    family_of(board).rules.check_solution(board, solution)
    _check_grade(board, puzzle.grade)
    return puzzle._replace(board=board, solution=solution)


def _whole(values: Any, what: str) -> Sequence[int]:
    if isinstance(values, bytes) or (type(values) is tuple and {*map(type, values)} <= {int}):
        return values
    mend = "Give whole numbers, or make the board with parse_board."
    if not isinstance(values, Collection) or isinstance(values, str | Mapping | Set):
        raise refuse(f"A board's {what} cannot be {described(values)}.", mend)
    try:
        numbers = [index(value) for value in values]
    except TypeError:
        raise refuse(f"A board's {what} must be whole numbers.", mend) from None
    return numbers if isinstance(values, list) else tuple(numbers)


def _check_grade(board: Board, grade: object) -> None:
    if not isinstance(grade, Grade):
        raise _bad_grade("grade", grade)
    if not isinstance(grade.ladder, str):
        raise _bad_grade("ladder", grade.ladder)
    grader, uses = family_of(board).grader(grade.ladder), grade.techniques
    sound = {
        "level": grade.level is None
        or (isinstance(grade.level, int) and grade.level in grader.level_names(board)),
        "hardest": grade.hardest is None or _is_among(grade.hardest, grader.techniques),
        "techniques": isinstance(uses, Mapping)
        and all(_is_among(name, grader.techniques) and _is_figure(uses[name]) for name in uses),
        "minutes": grade.minutes is None or _is_figure(grade.minutes),
        "effort": _is_figure(grade.effort),
    }
    for part, is_sound in sound.items():
        if not is_sound:
            raise _bad_grade(part, getattr(grade, part))


def _is_among(name: object, names: Collection[str]) -> bool:
    return isinstance(name, str) and name in names


def _is_figure(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value <= MAX_GRADE_FIGURE


def _bad_grade(part: str, value: object) -> InputError:
    return refuse(f"This puzzle's {part} cannot be {described(value)}.", "Use grade(board).grade.")
