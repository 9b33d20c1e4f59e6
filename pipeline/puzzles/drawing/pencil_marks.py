"""Pencil marks on a board of square cells, with rings, slashes and the links of a chain."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, sqrt

from pipeline.figure import (
    CAP_HEIGHT,
    WHITE,
    Box,
    Ink,
    Item,
    Pictogram,
    Role,
    Shape,
    Text,
    baseline,
    circle,
    polyline,
)
from pipeline.puzzles.drawing.arrows import middle_of
from pipeline.puzzles.drawing.link_lines import Path, link_line, outside_rings, route
from pipeline.puzzles.model import Board, DrawingOptions, Mark, Marks

# In cells, for nine marks to a cell.
MARK_SIZE = 0.29
PITCH = 0.285
CORNER = 0.25  # from the middle of a cell on a chain, where its marks stand apart
GIVEN_REACH, PICTURE_REACH = 0.21 + 0.26j, 0.34 + 0.34j
CLEARANCE = 0.085  # from a link's middle to a digit
LEAST_PICTURE = 15.0  # in points, for a mark that is one

# In type sizes.
LEAST_PITCH = 0.78
CHAIN_CELL = 2.2
DIGIT_WIDTH = 0.56
RING = 0.55
CORNERS = 4
# A chain's own marks take the first of these, so that a link within a cell has length.
SPREAD = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j, -1j, 1j, -1, 1, 0)


def least_cell(board: Board, marks: Marks, options: DrawingOptions) -> float:
    most = max(Counter(cell for cell, _ in marks.pencilled).values())
    is_roomy = marks.links and most <= CORNERS
    size = max(options.min_type, LEAST_PICTURE if options.pictures else 0)
    return size * (CHAIN_CELL if is_roomy else LEAST_PITCH * _across(board))


def link_weight(side: float, options: DrawingOptions) -> float:
    return max(options.min_line, 1.0, side * 0.07)


def _spots(board: Board, marks: Marks, pitch: float) -> dict[Mark, complex]:
    """In cells. Each value has its own place in a cell, except in the diagram of a chain."""
    across, found = _across(board), {}
    for cell, group in groupby(sorted(marks.pencilled), lambda mark: mark[0]):
        own, middle = list(group), middle_of(cell, board.columns)
        if marks.links and len(own) == 1:
            found[own[0]] = middle
        elif marks.links and len(own) <= len(SPREAD):
            own.sort(key=lambda mark: mark not in marks.notes)
            reach = CORNER if len(own) <= CORNERS else pitch
            found |= {mark: middle + way * reach for mark, way in zip(own, SPREAD, strict=False)}
        else:
            for mark in own:
                row, column = divmod(mark[1] - 1, across)
                way = complex(column, row) - (across - 1) / 2 * (1 + 1j)
                found[mark] = middle + way * pitch
    return found


def pencilled(
    board: Board,
    marks: Marks,
    side: float,
    symbols: Sequence[str | Pictogram],
    options: DrawingOptions,
    pen: Ink,
) -> list[Item]:
    pitch = max(PITCH * 3 / _across(board), options.min_type * LEAST_PITCH / side)
    places = {mark: spot * side for mark, spot in _spots(board, marks, pitch).items()}
    is_sparse = bool(marks.links) and len({cell for cell, _ in places}) == len(places)
    size = max(options.min_type, side * MARK_SIZE * 3 / _across(board) * (1.3 if is_sparse else 1))
    radius = size * RING if marks.links else min(size * RING, pitch * side * 0.52)
    line = max(options.min_line, size / 13)
    items: list[Item] = [*_links(board, marks, places, side, size, options, pen)]
    for spot in (places[mark] for mark in marks.notes):
        items.append(Shape(circle(spot.real, spot.imag, radius), line, WHITE, pen))
    for mark, spot in places.items():
        symbol, x, y = symbols[mark[1] - 1], spot.real, spot.imag
        if isinstance(symbol, Pictogram):
            items.append(symbol.at(x, y, size * 0.9))
        else:
            role: Role = "given" if mark in marks.notes else "answer"
            items.append(Text(x, baseline(y, size), symbol, size, role, "middle"))
    for spot in (places[mark] for mark in marks.struck):
        ends = (spot + way * size * (0.43 + 0.43j) for way in (-1, 1))
        slash = polyline(*((end.real, end.imag) for end in ends))
        items.append(Shape(slash, line * 1.2, soft=True))
    return items


def _links(
    board: Board,
    marks: Marks,
    places: dict[Mark, complex],
    side: float,
    size: float,
    options: DrawingOptions,
    pen: Ink,
) -> Iterator[Shape]:
    gap, used = side * CLEARANCE, Path()
    filled = (cell for cell, value in enumerate(board.cells) if value and marks.links)
    reach = (PICTURE_REACH if options.pictures else GIVEN_REACH) * side
    givens = [_round(middle_of(c, board.columns) * side, reach, gap) for c in filled]
    plain, ringed = size * complex(DIGIT_WIDTH, CAP_HEIGHT) / 2, size * RING * (0.8 + 0.8j)
    for start, end, is_strong in marks.links:
        others = [
            _round(spot, ringed if mark in marks.notes else plain, gap * 0.7)
            for mark, spot in places.items()
            if mark not in (start, end)
        ]
        ends = places[start], places[end]
        near = [box for box in givens + others if _is_near(box, *ends, side)]
        path = route(*ends, near, gap, used)
        used += path[1:-1]
        line = link_weight(side, options)
        path = outside_rings(path, size * RING)
        yield link_line(path, line, pen, strong=is_strong, least=link_weight(0, options))


def _round(middle: complex, reach: complex, gap: float) -> Box:
    corner = middle - reach
    return Box(corner.real, corner.imag, 2 * reach.real, 2 * reach.imag).inset(-gap)


def _is_near(box: Box, one: complex, other: complex, side: float) -> bool:
    away, reach = complex(*box.centre) - (one + other) / 2, (one - other) / 2
    return abs(away.real) < abs(reach.real) + side and abs(away.imag) < abs(reach.imag) + side


def _across(board: Board) -> int:
    return ceil(sqrt(board.size))
