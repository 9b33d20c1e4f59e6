"""A daily issue as figures, in a config's design. Nothing here writes a file."""

from functools import partial

from pipeline.book.column import Column, Issue, check_column, lay_out_issue
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.figure import Figure
from pipeline.ledger.feed import Schedule
from pipeline.products.advice import advising
from pipeline.products.issue import Slot
from pipeline.products.remedies import column_remedies
from pipeline.products.styling import style_for
from pipeline.puzzles.model import PuzzleRequest
from pipeline.puzzles.registry import blank_board


def issue_figures(config: Config, slot: Slot, style: Style) -> dict[str, Figure]:
    """By the name of their files, less the extension."""
    return lay_out_issue(_column(config), slot.puzzle, slot.previous, style)


def check_puzzle(config: Config, issue: Issue, style: Style) -> None:
    """Refuse a puzzle whose own title or list the column cannot hold."""
    lay_out_issue(_column(config), issue, None, style)


def check_week(config: Config, schedule: Schedule, style: Style) -> None:
    """Nothing enters the ledger that the column could not hold."""
    number, start = schedule.first_number, schedule.start

    def check(config: Config, style: Style) -> None:
        for section in config.day_sections:
            if isinstance(section.supply, PuzzleRequest):
                recipe = section.supply.recipe
                symbols = section.symbols_on(blank_board(recipe.kind))
                check_column(recipe, number, start, _column(config).width, style, symbols)

    remedies = partial(column_remedies, config, _column(config).width)
    with (
        advising(config, lambda changed: check(changed, style_for(changed)), remedies),
        config.blaming("daily", "width"),
    ):
        check(config, style)


def _column(config: Config) -> Column:
    settings = config.settings
    return Column(settings.daily.width if settings.daily else 0, settings.title, settings.rules)
