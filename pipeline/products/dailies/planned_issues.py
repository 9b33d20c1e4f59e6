"""Stand-ins for a feed's issues, so that every weekday is checked before any is made."""

import datetime as dt
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from pipeline.book.captions import WIDEST_SEED
from pipeline.book.column import Issue
from pipeline.book.style import Style
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.ledger.feed import Schedule
from pipeline.products.dailies.issue import DayIssue
from pipeline.puzzles.ids import format_id, widest_id
from pipeline.puzzles.model import Grade, Puzzle, PuzzleRequest, Recipe
from pipeline.puzzles.registry import blank_board, family_of

DAYS_FORESEEN = 3 * 366
LEAST_DIGITS = 4
MOST_LISTS = 60  # of one puzzle's; any others are checked as their days come
LONG_SOLVE = 100.0  # minutes
LAST_WEEKS = [dt.date(2027, month, day) for month in range(1, 13) for day in range(22, 29)]


def planned_issues(
    config: Config, schedule: Schedule, style: Style, *, measured: bool
) -> Iterator[DayIssue]:
    """Each weekday after each that it may follow. If `measured`, as large as they could be."""
    number = int("8" * max(LEAST_DIGITS, len(str(schedule.first_number))))
    days = {}
    for weekday, sections in config.week.items():
        dates = [day for day in LAST_WEEKS if day.weekday() == weekday]
        date = max(dates, key=lambda day: _date_width(day, style)) if measured else dates[0]
        own = [
            [
                Issue(number, date, puzzle, each.symbols_on(puzzle.board), each.name, each.title)
                for puzzle in _puzzles(config, each, style, measured)
            ]
            for each in sections
            if isinstance(each.supply, PuzzleRequest)
        ]
        turns = range(max(map(len, own), default=0))
        days[weekday] = [tuple(each[turn % len(each)] for each in own) for turn in turns]
    for before, weekday in _successions(schedule, [*config.week]):
        yield from (DayIssue(*pair) for pair in product(days[weekday], days[before]))


def _successions(schedule: Schedule, weekdays: list[int]) -> list[tuple[int, int]]:
    """A day off brings together two weekdays that are not neighbours."""
    pairs = [*pairwise([*weekdays[-1:], *weekdays])]
    if schedule.skip or schedule.holidays:
        count = min(DAYS_FORESEEN, (dt.date.max - schedule.start).days)
        days = (schedule.start + dt.timedelta(each) for each in range(count))
        pairs += pairwise(day.weekday() for day in days if not schedule.day_off(day))
    return [pair for pair in dict.fromkeys(pairs) if {*pair} <= {*weekdays}]


def _date_width(day: dt.date, style: Style) -> float:
    return style.text.width(style.words.date(day) + style.words.date(day, "short"), 1)


def _puzzles(config: Config, section: Section, style: Style, measured: bool) -> list[Puzzle]:
    """A blank board tells the size, unless there is a list: then the widest, tallest and so on."""
    request = section.supply
    assert isinstance(request, PuzzleRequest)
    if not (measured and request.materials):
        return [_blank(request.recipe)]
    with config.blaming(*section.keys):
        made = [_made(request.made_from(each)) for each in request.materials[:MOST_LISTS]]
    family = family_of(made[0].board)

    def needs(puzzle: Puzzle) -> tuple[float, ...]:
        drawing, board = family.drawing, puzzle.board
        width = drawing.min_width(board, style.drawing_with(section.symbols_on(board)), False)
        heights = width * drawing.aspect(board, False), drawing.aspect(board, True)
        return width, *heights, len(family.wording.own_title(board))

    measures = zip(*map(needs, made), strict=True)
    return [made[at] for at in sorted({each.index(max(each)) for each in measures})]


def _blank(recipe: Recipe) -> Puzzle:
    board = blank_board(recipe.kind)
    ladder = family_of(board).grader_for(recipe.level).ladder
    grade = Grade(recipe.level, None, {}, minutes=LONG_SOLVE, ladder=ladder)
    return Puzzle(widest_id(format_id(recipe, WIDEST_SEED)), board, (), grade)


@lru_cache(8 * MOST_LISTS)
def _made(request: PuzzleRequest) -> Puzzle:
    (puzzle,) = draw(request, WIDEST_SEED, 1, Taken(), Workers(1))
    return puzzle._replace(id=widest_id(puzzle.id))
