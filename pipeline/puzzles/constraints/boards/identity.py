"""What a repeat is: the same puzzle turned, flipped, or with its digits exchanged. Frozen."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pipeline.puzzles.constraints.table import ADD, DIVIDE, EQUALS, MULTIPLY, Constraints
from pipeline.puzzles.model import BLANK, HOLE
from pipeline.puzzles.symmetry import views

View = tuple[int, tuple[int, ...]]  # a number of columns, and the cells in the order they are seen


def canonical(table: Constraints) -> str:
    """The least of the puzzle's spellings. Marks that no turn alters rule most of them out."""
    orders = _views(table.columns, tuple(value != HOLE for value in table.cells))
    sketches = [
        ((columns, [marks[cell] for cell in order]), twin, order)
        for twin in _twins(table)
        for marks in [_marks(twin)]
        for columns, order in orders
    ]
    least = min(sketch for sketch, _, _ in sketches)
    ties = (_spelled(twin, order) for sketch, twin, order in sketches if sketch == least)
    return f"{table.top} {least[0]} {min(ties)}"


def _twins(table: Constraints) -> Iterator[Constraints]:
    """Counting from the top down keeps sums, differences and signs, but no product."""
    yield table
    if (table.cages or table.less) and all(c.op not in (MULTIPLY, DIVIDE) for c in table.cages):
        span = table.top + 1
        yield table._replace(
            cells=[span - value if value > BLANK else value for value in table.cells],
            cages=tuple(
                cage._replace(total=span * len(cage.cells) - cage.total)
                if cage.op in (ADD, EQUALS)
                else cage
                for cage in table.cages
            ),
            less=tuple((greater, lesser) for lesser, greater in table.less),
        )


def _marks(table: Constraints) -> list[int]:
    marks = [min(value, 1) for value in table.cells]
    for cage in table.cages:
        for cell in cage.cells:
            marks[cell] += 2 * cage.total
    for lesser, _ in table.less:
        marks[lesser] += 2
    return marks


def _spelled(table: Constraints, order: Sequence[int]) -> str:
    spot = {cell: index for index, cell in enumerate(order)}
    values = [table.cells[cell] for cell in order]
    if not (table.cages or table.less):  # the digits are mere labels
        names = {HOLE: HOLE, BLANK: BLANK}
        values = [names.setdefault(value, len(names) - 1) for value in values]
    cages = sorted((sorted(spot[cell] for cell in c.cells), c.total, c.op) for c in table.cages)
    return f"{values} {cages} {sorted((spot[a], spot[b]) for a, b in table.less)}"


@lru_cache(32)
def _views(columns: int, real: tuple[bool, ...]) -> list[View]:
    """The eight ways to look at the least rectangle that holds the cells."""
    downs, acrosses = zip(
        *(divmod(at, columns) for at, is_real in enumerate(real) if is_real), strict=True
    )
    rows = [
        tuple(row * columns + column for column in range(min(acrosses), max(acrosses) + 1))
        for row in range(min(downs), max(downs) + 1)
    ]
    return [(len(each[0]), sum(each, ())) for each in views(rows)]
