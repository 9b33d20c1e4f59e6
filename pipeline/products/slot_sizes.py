"""The sizes that a daily's slot may have, and the least that would hold what it does not."""

from bisect import bisect_left
from collections.abc import Callable
from math import floor

from pipeline.book.column import Column
from pipeline.book.misfit import Misfit
from pipeline.config.edits import Edit
from pipeline.config.plan import Config
from pipeline.figure import MM
from pipeline.products.remedies import Remedy, shorter, switches

MAX_SIDE = 600  # millimetres: a broadsheet's page, and 200 million pixels as a PNG


def check_sides(config: Config, column: Column) -> None:
    for key, side in (("width", column.width), ("height", column.height or 0)):
        if side > MAX_SIDE * MM + 1e-6:
            cause = f"A slot's {key} cannot be {side / MM:,.0f} mm."
            raise config.refuse(("daily", key), cause, f"Keep it to {MAX_SIDE}mm.")


def slot_remedies(config: Config, column: Column, check: Callable[[Column], None]) -> list[Remedy]:
    """A taller slot, a wider one, or failing those both; then less to print in it."""
    width, height, most = column.width, column.height or 0, MAX_SIDE * MM

    def fits(width: float, height: float) -> bool:
        try:
            check(column._replace(width=width, height=height))
        except Misfit:
            return False
        return True

    both: Remedy = []
    taller = _least(height, lambda side: fits(width, side))
    wider = _least(width, lambda side: fits(side, height))
    if not (taller or wider):
        for across in _least(width, lambda side: fits(side, most)):
            downs = _least(0, lambda side: fits(across * MM, side))  # noqa: B023 (called at once)
            both += [(_edit("width", across), _edit("height", down)) for down in downs]
    return [
        [(_edit("height", each),) for each in taller],
        [(_edit("width", each),) for each in wider],
        both,
        *switches(config, "rules", "show_id"),
        [(Edit(("player",), None),)] if config.settings.player else [],
        shorter(("title",), config.settings.title),
    ]


def _least(present: float, fits: Callable[[float], bool]) -> list[int]:
    """The least whole millimetres over the present side that fit, if any do."""
    sides = range(floor(present / MM + 1e-6) + 1, MAX_SIDE + 1)
    at = bisect_left(sides, True, key=lambda side: fits(side * MM))
    return [*sides[at : at + 1]]


def _edit(key: str, millimetres: int) -> Edit:
    return Edit(("daily", key), f"{millimetres}mm")
