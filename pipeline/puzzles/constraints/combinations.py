"""The ways to make a cage's total, spelled out for hints."""

from itertools import combinations, product
from math import prod

from pipeline.puzzles.constraints.table import ADD, DIVIDE, MULTIPLY, SUBTRACT, Cage, Constraints
from pipeline.puzzles.masks import digits_of

Way = tuple[int, ...]


def open_part(cage: Cage, values: list[int]) -> Cage:
    """The empty cells and what they must make. A difference or a quotient stays whole."""
    if cage.op in (SUBTRACT, DIVIDE):
        return cage
    filled = [values[cell] for cell in cage.cells if values[cell]]
    rest = cage.total // prod(filled) if cage.op == MULTIPLY else cage.total - sum(filled)
    return cage._replace(cells=tuple(cell for cell in cage.cells if not values[cell]), total=rest)


def ways_of(
    table: Constraints, cage: Cage, values: list[int], candidates: list[int] | None
) -> list[Way]:
    """For its open part, as the kernel counts them, with or without regard to the candidates."""
    part, digits = open_part(cage, values), range(1, table.top + 1)
    offered = {c: digits_of(candidates[c]) if candidates else digits for c in part.cells}
    if cage.distinct and cage.op == ADD:
        free = {*()}.union(*offered.values()) - {values[cell] for cell in cage.cells}
        sets = (way for way in combinations(sorted(free), len(part.cells)) if part.is_made_by(way))
        return [way for way in sets if all({*way} & {*each} for each in offered.values())]
    rivals = [
        (one, other)
        for (one, a), (other, b) in combinations(enumerate(cage.cells), 2)
        if cage.distinct or any(a in unit and b in unit for unit in table.units)
    ]
    choices = [(values[cell],) if values[cell] else offered[cell] for cell in cage.cells]
    fills = (
        f for f in product(*choices) if cage.is_made_by(f) and all(f[a] != f[b] for a, b in rivals)
    )
    slots = [cage.cells.index(cell) for cell in part.cells]
    larger_first = cage.op in (SUBTRACT, DIVIDE)
    return sorted({tuple(sorted((f[at] for at in slots), reverse=larger_first)) for f in fills})
