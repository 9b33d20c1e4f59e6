"""Cuts a square into cages that look the same after a half turn. Frozen: IDs depend on it."""

from functools import cache
from typing import NamedTuple

from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import Cells

LARGEST = 4
DRAWS_A_CELL = 4
PATIENCE = 12  # draws that do not fit, before the last pieces are taken up again


class Piece(NamedTuple):
    """A cage and its image, which may be the cage itself."""

    covers: int  # as a mask
    cages: tuple[Cells, ...]


def cut(size: int, singles: int, sizes: tuple[int, ...], stream: Stream) -> list[Cells]:
    """So many single cells, and cages of these sizes around them. Empty if the draws run out."""
    pieces, whole = _pieces(size), (1 << size * size) - 1
    not_first = whole - sum(1 << cell for cell in range(0, size * size, size))
    laid = _first_pieces(size, singles, stream)
    fixed, misses, free = len(laid), 0, whole - sum(piece.covers for piece in laid)
    for _ in range(DRAWS_A_CELL * size * size):
        choices = pieces[(free & -free).bit_length() - 1][sizes[stream.below(len(sizes))]]
        if choices and (piece := choices[stream.below(len(choices))]).covers & ~free == 0:
            rest = free - piece.covers
            in_pairs = rest & not_first & rest << 1
            if rest & ~(in_pairs | in_pairs >> 1 | rest << size | rest >> size) == 0:  # none alone
                laid.append(piece)
                free, misses = rest, 0
        if not free:
            return _cages(laid, size, stream)
        misses += 1
        if misses == PATIENCE:
            misses = 0
            for _ in range(min(1 + stream.below(size // 2), len(laid) - fixed)):
                free += laid.pop().covers
    return []


def _first_pieces(size: int, singles: int, stream: Stream) -> list[Piece]:
    """An odd board's centre, alone or in a line of three, and single cells that do not touch."""
    pieces, centre = _pieces(size), size * size // 2
    laid = []
    if size % 2:
        step = 0 if singles % 2 else (1, size)[stream.below(2)]
        middle = tuple(sorted({centre - step, centre, centre + step}))
        laid.append(Piece(sum(1 << cell for cell in middle), (middle,)))
    spots = list(range(centre))
    for _ in range(singles // 2):
        for cage in laid[-1].cages if laid else ():
            near = {cell for grown in _grown(cage, size) for cell in grown}
            spots = [cell for cell in spots if cell not in near]
        laid.append(pieces[spots[stream.below(len(spots))]][1][0])
    return laid


def _cages(laid: list[Piece], size: int, stream: Stream) -> list[Cells]:
    """Laying row by row gives the cages a grain, so half of the time it is turned."""
    cages = [cage for piece in laid for cage in piece.cages]
    if stream.below(2):
        cages = [_transposed(cage, size) for cage in cages]
    return sorted(cages)


@cache
def _transposed(cage: Cells, size: int) -> Cells:
    return tuple(sorted(cell % size * size + cell // size for cell in cage))


@cache
def _pieces(size: int) -> list[list[list[Piece]]]:
    """For each cell and each count of cells, the pieces whose first cell it is."""
    last = size * size - 1
    pieces: list[list[list[Piece]]] = [[[] for _ in range(LARGEST + 1)] for _ in range(last + 1)]
    cages: list[Cells] = [(cell,) for cell in range(last + 1)]
    for count in range(1, LARGEST + 1):
        for cage in cages:
            image = tuple(last - cell for cell in reversed(cage))
            if cage == image or (cage < image and set(cage).isdisjoint(image)):
                covers = sum(1 << cell for cell in {*cage, *image})
                pieces[cage[0]][count].append(Piece(covers, tuple(sorted({cage, image}))))
        if count < LARGEST:
            cages = sorted({grown for cage in cages for grown in _grown(cage, size)})
    return pieces


@cache
def _grown(cage: Cells, size: int) -> list[Cells]:
    beside = [cell + step for cell in cage for step in (-size, size)]
    beside += [cell + step for cell in cage for step in (-1, 1) if 0 <= cell % size + step < size]
    return [tuple(sorted((*cage, c))) for c in beside if 0 <= c < size * size and c not in cage]
