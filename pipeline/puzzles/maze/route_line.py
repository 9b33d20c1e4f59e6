"""A route as arrows between its numbered cells, and the check that a page shows them.

Jumps overlap along rows and columns, so one that passes over a cell of the route bows round it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import floor

from pipeline.errors import refuse
from pipeline.figure import BLACK, WHITE, Box, Ink, Item, Shape, Text, baseline, circle
from pipeline.puzzles.drawing.arrows import Curve, arrow, bowed, middle_of
from pipeline.puzzles.drawing.lattice import line_weights, type_size
from pipeline.puzzles.family import Scan
from pipeline.puzzles.model import DrawingOptions, Solution

# Lengths are in cells.
DEPTHS = (0.36, 0.62, 0.8, 1.05, 1.35, 1.6, 1.9)
CLEARANCE = 0.52  # from the middle of a numbered cell
RIM = 0.1
SAMPLES = 6  # along each cell of a jump
CROWDING = 4  # lines are close if they share one of this many strips of a cell
LEAST_INK = 0.25  # on a line, in the palest colour that a palette gives one
LEAST_SHOWN = 0.8  # of the points along an arrow


def route_items(
    size: int, route: Solution, side: float, ink: Ink, options: DrawingOptions
) -> list[Item]:
    """The start and the goal are solid, and the goal keeps its double ring."""
    points, radius, line = _measures(side, options)
    items: list[Item] = []
    for curve in _shown(size, route, side, radius):
        items += arrow(curve, line, _head(curve, side), ink)
    for turn, cell in enumerate(route, 1):
        spot, is_end = middle_of(cell, size) * side, turn in (1, len(route))
        x, y, rim = spot.real, spot.imag, max(options.min_line, line * 0.6)
        if turn == len(route):
            items.append(Shape(circle(x, y, radius + side * 0.11), rim))
        disc = circle(x, y, radius - rim / 2)
        items.append(Shape(disc, fill=BLACK, line=rim) if is_end else Shape(disc, rim, WHITE, ink))
        colour = WHITE if is_end else BLACK
        items.append(Text(x, baseline(y, points), str(turn), points, "given", "middle", colour))
    return items


def check_arrows(size: int, route: Solution, scan: Scan, options: DrawingOptions) -> None:
    side = scan.width / size
    _, radius, line = _measures(side, options)

    def is_inked(spot: complex) -> bool:
        return scan.ink(Box(spot.real, spot.imag, 0, 0).inset(-line / 3)) >= LEAST_INK

    for turn, curve in enumerate(_shown(size, route, side, radius), 1):
        shaft = curve.short_of_end(_head(curve, side))
        spots = [shaft.at(step / 10) for step in range(11)]
        if sum(map(is_inked, spots)) < LEAST_SHOWN * len(spots):
            raise refuse(f"No arrow leads from step {turn} of the route to step {turn + 1}.")


def _measures(side: float, options: DrawingOptions) -> tuple[float, float, float]:
    """The type size, a disc's radius and the line's width."""
    points = type_size(side, options, 0.4)
    thin, _ = line_weights(side, options)
    return points, max(side * 0.32, points * 0.68), max(thin * 2.2, side * 0.065)


def _head(curve: Curve, side: float) -> float:
    return min(side * 0.32, abs(curve.end - curve.start) * 0.9)


def _shown(size: int, route: Solution, side: float, radius: float) -> Iterator[Curve]:
    """Each jump from one disc's edge to the next."""
    for curve in jump_curves(size, tuple(route)):
        yield curve.scaled(side).reversed().short_of_end(radius).reversed().short_of_end(radius)


@lru_cache(64)
def jump_curves(size: int, route: tuple[int, ...]) -> tuple[Curve, ...]:
    """In cells. Short jumps choose their way first, so that long ones go round them."""
    spots = [middle_of(cell, size) for cell in route]
    jumps, landings = list(pairwise(spots)), set(spots)
    taken: set[tuple[int, int]] = set()
    curves = {}
    for start, end in sorted(jumps, key=lambda jump: abs(jump[1] - jump[0])):
        length, others = round(abs(end - start)), landings - {start, end}
        choices = [bowed(start, end, 0, length / 3)]
        if any(start + (end - start) / length * step in others for step in range(length)):
            choices = [
                bowed(start, end, depth * way, shoulder)
                for depth in DEPTHS
                for way in (-1, 1)
                for shoulder in (length / 4, 0.1)
            ]
        costs = [_cost(curve, size, others, taken) for curve in choices]
        curves[start, end] = best = choices[costs.index(min(costs))]
        taken.update(map(_strip, _along(best, SAMPLES * 2)))
    return tuple(curves[jump] for jump in jumps)


def _cost(curve: Curve, size: int, others: set[complex], taken: set[tuple[int, int]]) -> float:
    """Leaving the board is worst, then brushing a number, then running beside another line."""
    cost = round(abs(curve.out - curve.start - (curve.end - curve.back)), 6) / 2
    for spot in _along(curve, SAMPLES):
        nearest = complex(floor(spot.real) + 0.5, floor(spot.imag) + 0.5)
        if not RIM <= min(spot.real, spot.imag) <= max(spot.real, spot.imag) <= size - RIM:
            cost += 1000
        elif nearest in others and (distance := abs(spot - nearest)) < CLEARANCE:
            cost += 2 + round(100 * (CLEARANCE - distance))
        cost += _strip(spot) in taken
    return cost


def _along(curve: Curve, for_each_cell: int) -> list[complex]:
    count = round(abs(curve.end - curve.start)) * for_each_cell + 6
    return [curve.at(step / count) for step in range(1, count)]


def _strip(spot: complex) -> tuple[int, int]:
    return floor(spot.real * CROWDING + 0.5), floor(spot.imag * CROWDING + 0.5)
