"""The sizes that a daily's slot may have, and the least that would hold what it does not."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from math import floor

from pipeline.book.column import Column
from pipeline.book.misfit import Misfit
from pipeline.book.slot import Pair, check_slots
from pipeline.book.style import Style
from pipeline.config.edits import Edit
from pipeline.config.plan import Config
from pipeline.figure import MM
from pipeline.products.fit.remedies import Remedy, shorter, switches, without_codes

MAX_SIDE = 600  # millimetres: a broadsheet's page, and 200 million pixels as a PNG
SPARE = (0, 2, 5, 20)  # millimetres, since a larger slot may break its lines less well
ROUNDING = 1e-6


def check_sides(config: Config, column: Column) -> None:
    for key, side in (("width", column.width), ("height", column.height or 0)):
        if side > MAX_SIDE * MM + ROUNDING:
            cause = f"A slot's {key} cannot be {side / MM:,.0f} mm."
            raise config.refuse(("daily", key), cause, f"Keep it to {MAX_SIDE}mm.")


def slot_remedies(
    config: Config, column: Column, pairs: Sequence[Pair], style: Style
) -> list[Remedy]:
    """A taller slot, a wider one, or failing those both; then less to print in it."""
    width, height = column.width, column.height or 0

    def least(present: float, size_for: Callable[[float], tuple[float, float]]) -> list[int]:
        """The fewest whole millimetres over the present side that hold every pair, and more."""

        def fits(pair: Pair, side: int) -> bool:
            across, down = size_for(side * MM)
            try:
                check_slots(column._replace(width=across, height=down), [pair], style)
            except Misfit:
                return False
            return True

        sides = range(floor(present / MM + ROUNDING) + 1, MAX_SIDE + 1)
        for pair in pairs:
            if sides and not fits(pair, sides[0]):
                sides = sides[bisect_left(sides, True, key=partial(fits, pair)) :]
        return [sides[more] for more in SPARE if more < len(sides)]

    both: Remedy = []
    taller = least(height, lambda side: (width, side))
    wider = least(width, lambda side: (side, height))
    if not (taller or wider):
        shape = min(2, max(0.5, height / max(width, MM)))  # kept, within reason
        widths = least(width, lambda side: (side, min(MAX_SIDE * MM, max(height, side * shape))))
        heights = least(height, lambda side: (widths[0] * MM, side)) if widths else []
        both = [
            (_edit("width", x), _edit("height", y)) for x, y in zip(widths, heights, strict=False)
        ]
    return [
        [(_edit("height", each),) for each in taller],
        [(_edit("width", each),) for each in wider],
        both,
        *switches(config, "rules", "show_id"),
        without_codes(config),
        shorter(("title",), config.settings.title),
    ]


def _edit(key: str, millimetres: int) -> Edit:
    return Edit(("daily", key), f"{millimetres}mm")
