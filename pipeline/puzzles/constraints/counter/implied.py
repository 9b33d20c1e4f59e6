"""Rules that follow from the others. They change no answer, and shorten a long search.

Whole units have a known sum and a known product. Taking away the cages in them leaves a rule on
the few cells that are over: those inside, less those of cages that stick out.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from pipeline.puzzles.constraints.counter.rules import (
    MAX_TOP,
    PRIMES,
    SCALES,
    SET,
    TAKEN_AWAY,
    WEIGHED,
    Rule,
    impossible,
    power_of,
)
from pipeline.puzzles.constraints.table import ADD, EQUALS, MULTIPLY, Cage, Constraints
from pipeline.puzzles.masks import members
from pipeline.puzzles.units import Cells

MOST_RULES = 1000

Known = list[tuple[int, int]]  # cells as a mask, and what they weigh together


def implied_rules(constraints: Constraints, most_units: int, most_cells: int) -> list[Rule]:
    """Those on up to so many cells, from up to so many units at a time. The shortest come first."""
    if _is_unbalanced(constraints):
        return [impossible(constraints.cages[0].cells)]
    top = constraints.top
    units, regions = _regions(constraints.units, top, most_units)
    found: dict[tuple[int, int, int, int], None] = {}
    for scale in range(1 + sum(prime <= top for prime in PRIMES)):
        known, unit_weight = _known(constraints.cages, scale), sum(SCALES[scale][1 : top + 1])
        for region in regions if known else ():
            weight = region.bit_count() // top * unit_weight
            for inside, outside, total in _leftovers(region, weight, known):
                if 0 < (inside | outside).bit_count() <= most_cells:
                    found[inside, outside, total, scale] = None
    rules = dict.fromkeys(_rule(*each, units) for each in found)
    return sorted(rules, key=lambda rule: len(rule.cells))[:MOST_RULES]


def _is_unbalanced(constraints: Constraints) -> bool:
    """Runs across and runs down that cover the same cells must come to the same sum."""
    cells: tuple[list[int], list[int]] = [], []
    totals = [0, 0]
    for cage in constraints.cages:
        if cage.op == ADD:
            is_down = cage.cells[0] + constraints.columns in cage.cells
            cells[is_down].extend(cage.cells)
            totals[is_down] += cage.total
    return sorted(cells[0]) == sorted(cells[1]) and totals[0] != totals[1]


@lru_cache(16)
def _regions(table: tuple[Cells, ...], top: int, most: int) -> tuple[list[int], list[int]]:
    """The units as masks, and their unions: neighbouring rows or columns, and any few boxes."""
    units = [_mask(unit) for unit in table]
    groups = [
        units[first:end]
        for first in range(min(len(units), 2 * top))
        for end in range(first + 1, min(first + most, first - first % top + top) + 1)
    ]
    for count in range(1, min(most, 4 if top <= 9 else 2) + 1):
        groups += map(list, combinations(units[2 * top : 3 * top], count))
    # A sum of masks that share a cell has too few bits.
    return units, [sum(group) for group in groups if sum(group).bit_count() == len(group) * top]


def _known(cages: tuple[Cage, ...], scale: int) -> Known:
    """The cages whose weight on a scale is known. No two of them share a cell."""
    known, taken = [], 0
    for cells, total, op, _ in cages:
        if op in (EQUALS, MULTIPLY if scale else ADD) and total > 0:
            mask, weight = _mask(cells), power_of(PRIMES[scale - 1], total) if scale else total
            if weight <= MAX_TOP * len(cells) and not taken & mask:
                taken |= mask
                known.append((mask, weight))
    return known


def _leftovers(region: int, total: int, known: Known) -> Iterator[tuple[int, int, int]]:
    """Three ways to take away the cages that cross the edge: none, those mostly in, and all."""
    taken, weights = [0, 0, 0], [0, 0, 0]
    for cells, weight in known:
        if inside := cells & region:
            way = 0 if inside == cells else 1 if 2 * inside.bit_count() > cells.bit_count() else 2
            taken[way] |= cells
            weights[way] += weight
    gone = 0
    for cells, weight in zip(taken, weights, strict=True):
        gone, total = gone | cells, total - weight
        yield region & ~gone, gone & ~region, total


def _rule(inside: int, outside: int, total: int, scale: int, units: list[int]) -> Rule:
    if not inside:
        inside, outside, total = outside, inside, -total
    added, taken_away = tuple(members(inside)), tuple(members(outside))
    if not scale and not outside and inside in [inside & unit for unit in units]:
        return Rule(SET, added, total)
    scales = (scale,) * len(added) + (scale + TAKEN_AWAY,) * len(taken_away)
    return Rule(WEIGHED, added + taken_away, total + MAX_TOP * len(taken_away), scales)


def _mask(cells: Cells) -> int:
    return sum({1 << cell for cell in cells})
