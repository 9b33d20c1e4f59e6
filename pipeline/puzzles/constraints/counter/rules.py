"""The kinds of rule that the network knows, its limits, and a board's cages as such rules."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.puzzles.constraints.table import DIVIDE, MULTIPLY, SUBTRACT, Cage
from pipeline.puzzles.units import Cells

DIFFERENT = 0  # no value comes twice
LESS = 1
SET = 2  # different values with a sum
SUM, PRODUCT, DIFFERENCE, QUOTIENT = 3, 4, 5, 6
WEIGHED = 7  # each cell's value has a weight on the cell's scale, and the weights have a sum

# The .pxd files size their arrays by these.
MAX_TOP = 16
MAX_CELLS = 64 * 64
MAX_CANDIDATES = 9 * MAX_CELLS
MAX_RULES = 8192
MAX_SLOTS = 32768
MAX_WIDTH = 256
MAX_TOTAL = 2**62

SMALL_CAGE = 3  # so many cells have few enough fillings to try from the start
PRIMES = (2, 3, 5, 7, 11, 13)


def power_of(prime: int, number: int) -> int:
    """How often a prime divides a positive number."""
    power = 0
    while number % prime == 0:
        number //= prime
        power += 1
    return power


# Scale 0 weighs a value as itself, and the next ones by its power of each prime, which makes a
# product into sums. Scale `n + TAKEN_AWAY` is MAX_TOP less scale n, for a cell that is subtracted.
_ADDED = [list(range(MAX_TOP + 1))]
_ADDED += [[power_of(prime, value or 1) for value in range(MAX_TOP + 1)] for prime in PRIMES]
SCALES = _ADDED + [[MAX_TOP - weight for weight in scale] for scale in _ADDED]
TAKEN_AWAY = len(_ADDED)


class Rule(NamedTuple):
    kind: int
    cells: Cells
    total: int = 0
    scales: tuple[int, ...] = ()


def impossible(cells: Cells) -> Rule:
    return Rule(SUM, cells[:1], 0)


def rules_of(cage: Cage) -> Iterator[Rule]:
    cells, total, op, distinct = cage
    if not 0 < total <= MAX_TOP ** len(cells):
        yield impossible(cells)
    elif op == MULTIPLY:
        yield from _product_rules(cells, total)
    elif op in (SUBTRACT, DIVIDE):
        yield Rule(DIFFERENCE if op == SUBTRACT else QUOTIENT, cells, total)
    elif distinct:
        yield Rule(SET, cells, min(total, MAX_TOTAL))
        return
    else:
        yield Rule(SUM, cells, min(total, MAX_TOTAL))
        if len(cells) > SMALL_CAGE:
            yield Rule(WEIGHED, cells, min(total, MAX_TOTAL))
    if distinct:
        yield Rule(DIFFERENT, cells)


def _product_rules(cells: Cells, total: int) -> Iterator[Rule]:
    if total <= MAX_TOTAL:
        yield Rule(PRODUCT, cells, total)
    if len(cells) > SMALL_CAGE:
        for scale, prime in enumerate(PRIMES, 1):
            power = power_of(prime, total)
            total //= prime**power
            yield Rule(WEIGHED, cells, power, (scale,) * len(cells))
        if total > 1:
            yield impossible(cells)
