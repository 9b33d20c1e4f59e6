"""Sudoku of every size, and ways to write them down and read them back."""

from functools import cache
from math import isqrt

import pipeline
from pipeline.puzzles.registry import family_of
from pipeline.puzzles.sudoku.codec import to_text


@cache
def givens(size=9, number=0, variant=None):
    """As one line; a jigsaw's regions follow after a space."""
    (puzzle,) = pipeline.generate(size, 2, variant=variant, seed=f"files{number}", jobs=1)
    return f"{to_text(puzzle.board.cells)} {puzzle.board.regions}".strip()


def rows(cells):
    size = isqrt(len(cells))
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def turned(cells):
    """Over its diagonal, which makes wide boxes tall."""
    return "".join(map("".join, zip(*rows(cells), strict=True)))


def grid(cells, between="", blank="."):
    return "\n".join(between.join(blank if c == "." else c for c in row) for row in rows(cells))


def drawn(cells, tall, wide, blank=".", bar=" | ", rule="-----+-----"):
    lines = []
    for number, row in enumerate(rows(cells.replace(".", blank))):
        lines += [rule] * (number > 0 and number % tall == 0 and rule is not None)
        lines.append(bar.join(" ".join(row[at : at + wide]) for at in range(0, len(row), wide)))
    return "\n".join(lines)


def found(data, **options):
    try:
        return pipeline.parse_puzzles(data, **options)
    except pipeline.InputError as error:
        return list(error.problems)


def read(data, **options):
    """Each board as its line, after its variant if it is a diagonal one; or the problem."""
    return [
        each
        if isinstance(each, pipeline.Problem)
        else "x " * (each.board.variant == "diagonal")
        + family_of(each.board).notation.as_line(each.board)
        for each in found(data, **options)
    ]


def only_problem(data, **options):
    (problem,) = read(data, **options)
    assert isinstance(problem, pipeline.Problem), problem
    return problem
