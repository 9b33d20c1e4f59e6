"""Rules that follow from the others. They change no answer, and shorten a long search.

Whole units have a known sum and a known product. Taking away the cages in them leaves a rule on
the few cells that are over: those inside, less those of cages that stick out.
"""

from collections.abc import Iterator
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

MOST_CELLS = 12  # a rule on more seldom narrows anything
MOST_RULES = 1000

Region = frozenset[int]
Known = list[tuple[Region, int]]  # cells, and what they weigh together


def implied_rules(constraints: Constraints) -> list[Rule]:
    if _is_unbalanced(constraints):
        return [impossible(constraints.cages[0].cells)]
    top = constraints.top
    units = [frozenset(unit) for unit in constraints.units]
    regions = list(_regions(units, top))
    found: dict[Rule, None] = {}
    for scale in range(1 + sum(prime <= top for prime in PRIMES)):
        known = _known(constraints.cages, scale)
        for region in regions if known else ():
            weight = len(region) // top * sum(SCALES[scale][1 : top + 1])
            for inside, outside, total in _leftovers(region, weight, known):
                if 0 < len(inside) + len(outside) <= MOST_CELLS:
                    found[_rule(inside, outside, total, scale, units)] = None
    return sorted(found, key=lambda rule: len(rule.cells))[:MOST_RULES]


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


def _regions(units: list[Region], top: int) -> Iterator[Region]:
    """Runs of neighbouring rows or columns, and groups of up to four boxes."""
    for first in range(min(len(units), 2 * top)):
        run: Region = frozenset()
        for unit in units[first : first - first % top + top]:
            if run.isdisjoint(unit):
                run |= unit
                yield run
    boxes = units[2 * top : 3 * top]
    for count in range(1, 5 if top <= 9 else 3):
        for group in combinations(boxes, count):
            if len(region := frozenset().union(*group)) == count * top:
                yield region


def _known(cages: tuple[Cage, ...], scale: int) -> Known:
    """The cages whose weight on a scale is known. No two of them share a cell."""
    known, taken = [], set[int]()
    for cells, total, op, _ in cages:
        if op in (EQUALS, MULTIPLY if scale else ADD) and total > 0 and taken.isdisjoint(cells):
            weight = power_of(PRIMES[scale - 1], total) if scale else total
            if weight <= MAX_TOP * len(cells):
                taken.update(cells)
                known.append((frozenset(cells), weight))
    return known


def _leftovers(region: Region, total: int, known: Known) -> Iterator[tuple[Region, Region, int]]:
    """Three ways to take away the cages that cross the edge: none, those mostly in, and all."""
    crossing = []
    for cells, weight in known:
        if cells <= region:
            region, total = region - cells, total - weight
        elif not cells.isdisjoint(region):
            crossing.append((cells, weight))
    mostly_in = [each for each in crossing if 2 * len(each[0] & region) > len(each[0])]
    for chosen in ([], mostly_in, crossing):
        taken = frozenset[int]().union(*(cells for cells, _ in chosen))
        yield region - taken, taken - region, total - sum(weight for _, weight in chosen)


def _rule(inside: Region, outside: Region, total: int, scale: int, units: list[Region]) -> Rule:
    if not inside:
        inside, outside, total = outside, inside, -total
    cells = (*sorted(inside), *sorted(outside))
    if not scale and not outside and any(inside <= unit for unit in units):
        return Rule(SET, cells, total)
    scales = (scale,) * len(inside) + (scale + TAKEN_AWAY,) * len(outside)
    return Rule(WEIGHED, cells, total + MAX_TOP * len(outside), scales)
