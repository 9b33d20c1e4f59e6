"""Proper boards that say far less than ours: clues are weakened for as long as one solution stays.

They stand in for the hardest that people publish, which are not ours to keep here.
"""

from math import prod

import pipeline
from pipeline.puzzles.model import BLANK, HOLE
from pipeline.puzzles.registry import family_of

FEWEST_CAGES = 22  # of a 9x9, so that they average nearly four cells
MERGES = 200


def ours(code, level, dice):
    return pipeline.puzzle_from_id(f"{code}-{level}-{dice.randrange(1, 10**6)}")


def if_proper(board, otherwise):
    return board if len(family_of(board).rules.solve(board, 2)) == 1 else otherwise


def merged(code, dice):
    """Join cages that touch. A calcudoku's become products."""
    puzzle = ours(code, 3, dice)
    board = puzzle.board
    for _ in range(MERGES):
        cell, step = dice.randrange(8) * 9 + dice.randrange(8), dice.choice((1, 9))
        joined = [cage for cage in board.clues if {cell, cell + step} & set(cage[0])]
        cells = tuple(sorted(cell for cage in joined for cell in cage[0]))
        values = [puzzle.solution[cell] for cell in cells]
        is_killer = board.family == "killer"
        if len(joined) == 1 or len(cells) > 9 or (is_killer and len(set(values)) < len(values)):
            continue
        cage = (cells, sum(values)) if is_killer else (cells, prod(values), "*")
        clues = sorted([cage, *(each for each in board.clues if each not in joined)])
        board = if_proper(board._replace(clues=tuple(clues)), board)
        if len(board.clues) == FEWEST_CAGES:
            break
    return board


def minimal(code, level, dice):
    """Take out every given, and then every sign, that can go."""
    board = ours(code, level, dice).board
    for cell in dice.sample(range(len(board.cells)), len(board.cells)):
        if board.cells[cell] > BLANK:
            cells = (*board.cells[:cell], BLANK, *board.cells[cell + 1 :])
            board = if_proper(board._replace(cells=cells), board)
    for sign in dice.sample(board.clues, len(board.clues)):
        board = if_proper(board._replace(clues=tuple(s for s in board.clues if s != sign)), board)
    return board


def tiled(high, wide, dice):
    """Hard kakuro of size 10, laid edge to edge."""
    columns, cells, runs = 10 * wide, [HOLE] * 100 * high * wide, []
    for tile in range(high * wide):
        board = ours("ka10", 3, dice).board
        corner = tile // wide * 10 * columns + tile % wide * 10
        moved = [corner + cell // 10 * columns + cell % 10 for cell in range(100)]
        for cell, value in zip(moved, board.cells, strict=True):
            cells[cell] = value
        runs += [(tuple(moved[cell] for cell in run), total) for run, total in board.clues]
    size = 10 * max(high, wide)
    return board._replace(size=size, columns=columns, cells=tuple(cells), clues=tuple(sorted(runs)))


HARD_BOARDS = {  # how to make each, and how many
    f"Killer, cages merged to {FEWEST_CAGES}": (lambda dice: merged("k9", dice), 10),
    f"Calcudoku, merged to {FEWEST_CAGES} cages": (lambda dice: merged("c9", dice), 10),
    "Futoshiki 7x7, minimal": (lambda dice: minimal("f7", 3, dice), 10),
    "Samurai, minimal": (lambda dice: minimal("s21", 5, dice), 5),
    "Kakuro 30x30, of nine hard ones": (lambda dice: tiled(3, 3, dice), 3),
    "Kakuro 20x40, of eight hard ones": (lambda dice: tiled(2, 4, dice), 3),
}
