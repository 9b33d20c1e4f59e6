"""A daily issue as figures, in a config's design. Nothing here writes a file."""

from pipeline.book.column import Column, lay_out_issue
from pipeline.book.slot import lay_out_slot
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.figure import Figure
from pipeline.products.dailies.issue import Slot


def issue_figures(config: Config, slot: Slot, style: Style) -> dict[str, Figure]:
    """By part: "puzzle", "previous-solution" and "combined", as far as the slot has them."""
    column = column_of(config)
    lay_out = lay_out_issue if column.height is None else lay_out_slot
    return lay_out(column, slot.puzzle, slot.previous, style)


def column_of(config: Config) -> Column:
    settings = config.settings
    width, height = (settings.daily.width, settings.daily.height) if settings.daily else (0, None)
    return Column(width, settings.title, settings.rules, height)
