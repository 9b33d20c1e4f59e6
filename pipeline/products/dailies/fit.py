"""Refuses issues that their column or slot cannot hold, with advice that has been tried."""

from collections.abc import Callable, Sequence
from functools import partial

from pipeline.book.captions import kind_title
from pipeline.book.column import Column, Issue, check_column, lay_out_issue
from pipeline.book.misfit import telling
from pipeline.book.slot import check_slots
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.ledger.feed import Schedule
from pipeline.locales import words_in
from pipeline.products.dailies.figures import column_of
from pipeline.products.dailies.file_names import check_names
from pipeline.products.dailies.issue import DayIssue, Slot
from pipeline.products.dailies.planned_issues import planned_issues
from pipeline.products.dailies.slot_sizes import check_sides, slot_remedies
from pipeline.products.fit.advice import advising
from pipeline.products.fit.remedies import Remedy, column_remedies
from pipeline.products.styling import style_for
from pipeline.puzzles.model import PuzzleRequest
from pipeline.puzzles.registry import blank_board

Check = Callable[[Column, Style], None]  # raises a Misfit


def check_week(config: Config, schedule: Schedule, style: Style) -> None:
    """Nothing enters the ledger that some weekday's files could not hold, or be named for."""
    is_slot = column_of(config).height is not None
    if is_slot or (config.settings.daily and config.settings.daily.filename):
        planned = [*planned_issues(config, schedule, style, measured=is_slot)]
        check_names(config, planned)
        if is_slot:
            _check_slots(config, [slot for each in planned for slot in each.slots], style)
            return

    def check(column: Column, style: Style) -> None:
        for section in config.day_sections:
            if isinstance(section.supply, PuzzleRequest):
                recipe, number, start = section.supply.recipe, schedule.first_number, schedule.start
                board, day = blank_board(recipe.kind), str(section.keys[2]).title()
                symbols = section.symbols_on(board)
                with telling(f"It is {day}'s ({kind_title(board, words_in())})."):
                    check_column(recipe, number, start, column.width, style, symbols)

    _check_width(config, check, style)


def check_issues(config: Config, issues: Sequence[DayIssue], style: Style) -> None:
    """Of issues about to be entered or written, which may have puzzles that the config has not."""
    check_names(config, issues)
    _check_slots(config, [slot for issue in issues for slot in issue.slots], style)


def check_puzzle(config: Config, issue: Issue, style: Style) -> None:
    """Refuse a puzzle whose own title or list the column cannot hold."""
    _check_slots(config, [Slot(issue.name, issue, None)], style)


def _check_slots(config: Config, slots: Sequence[Slot], style: Style) -> None:
    column, pairs = column_of(config), [(slot.puzzle, slot.previous) for slot in slots]

    def in_column(column: Column, style: Style) -> None:
        for pair in pairs:
            lay_out_issue(column, *pair, style)

    def in_slot(column: Column, style: Style) -> None:
        check_slots(column, pairs, style)

    if column.height is None:
        _check_width(config, in_column, style)
    else:
        check_sides(config, column)
        remedies = partial(slot_remedies, config, column, pairs, style)
        _check_with_advice(config, in_slot, style, remedies, "height")


def _check_width(config: Config, check: Check, style: Style) -> None:
    remedies = partial(column_remedies, config, column_of(config).width)
    _check_with_advice(config, check, style, remedies, "width")


def _check_with_advice(
    config: Config, check: Check, style: Style, remedies: Callable[[], list[Remedy]], key: str
) -> None:
    with (
        advising(config, lambda changed: check(column_of(changed), style_for(changed)), remedies),
        config.blaming("daily", key),
    ):
        check(column_of(config), style)
