"""Daily issues: entered in the ledger first, then written out as files."""

import datetime as dt
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pipeline.book.column import Column, Issue, check_column, lay_out_issue
from pipeline.book.style import Style
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.figure import INCH, Page
from pipeline.files import Folder, to_json
from pipeline.ledger.feed import Feed, Schedule
from pipeline.ledger.store import ISSUE, make_line
from pipeline.products.design import style_for
from pipeline.products.ledger_lookup import changing, open_feed
from pipeline.products.output import output_folder
from pipeline.products.seeds import seed_notes
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import PuzzleRequest, Record
from pipeline.puzzles.records import to_record
from pipeline.render.pdf import Info, Press, to_pdf
from pipeline.render.raster import to_png
from pipeline.render.svg import to_svg
from pipeline.storage import write_package

FORMAT = 1
DPI = 600
MAX_YEARS_SKIPPED = 3
CONDITION = "CGATS TR 001"


@dataclass
class DailyRun:
    """The folders that were written, in date order, and the date of the issue after them."""

    folders: list[Path]
    next_date: dt.date
    notes: list[str] = field(default_factory=list)


def build_daily(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    date: dt.date | None = None,
    through: dt.date | None = None,
    now: dt.datetime | None = None,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> DailyRun:
    """Write the issues from `date` (by default today, in the feed's time zone) through another."""
    config = load_config(config)
    folder, style = output_folder(config, out), style_for(config)
    with Workers(jobs) as workers:
        with changing(config) as ledger:
            feed = open_feed(config, ledger)
            first = date or feed.today(now)
            last = through or first
            if last < first:
                raise refuse(
                    f"{last} is before {first}.",
                    "Give --date for the first day and --through for the last.",
                )
            _check_column(config, feed.schedule, style)
            _check_not_far_ahead(feed, first, now)
            entered = _enter(config, feed, first, last, progress)
        days = list(feed.issues)
        wanted = [at for at, day in enumerate(days) if first <= day <= last]
        pairs = [
            (
                read_issue(feed, days[at]),
                read_issue(feed, days[at - 1]) if at else None,
            )
            for at in wanted
        ]
        folders = []
        for written in workers.each(partial(_write_issue, config, folder), pairs):
            folders.append(written)
            progress("Writing issues", len(folders), len(pairs))
    notes = seed_notes(config) if entered else []
    if earlier := sum(day < first for day in entered):
        notes.append(
            f"Earlier issues ({earlier}) were entered in the ledger too, to keep the numbers."
        )
    if len(wanted) > sum(day >= first for day in entered):
        notes.append(
            f"Issues made before are as they were. Edits to the config apply after {days[-1]}."
        )
    return DailyRun(folders, feed.next_after(last), notes)


def read_issue(feed: Feed, day: dt.date) -> Issue:
    line = feed.issues[day]
    return Issue(line.number, day, feed.ledger.puzzle(line), line.record.get("symbols", "digits"))


def _check_column(config: Config, schedule: Schedule, style: Style) -> None:
    """Nothing enters the ledger that the column could not hold."""
    number, start, width = schedule.first_number, schedule.start, _column(config).width
    with config.blaming("daily", "width"):
        for section in config.week.values():
            if isinstance(section.supply, PuzzleRequest):
                check_column(section.supply.recipe, number, start, width, style)


def _column(config: Config) -> Column:
    settings = config.settings
    return Column(settings.daily.width if settings.daily else 0, settings.title, settings.rules)


def _check_not_far_ahead(feed: Feed, first: dt.date, now: dt.datetime | None) -> None:
    """A mistyped year would freeze every issue up to it."""
    reached = max(feed.today(now), feed.schedule.start, *feed.issues)
    if (first - reached).days > MAX_YEARS_SKIPPED * 366:
        cause = (
            f"{first} is over {MAX_YEARS_SKIPPED} years ahead,"
            " and all issues before it would be frozen."
        )
        raise refuse(cause, "Check the year. To mean it, ask for the whole range with --through.")


def _enter(
    config: Config, feed: Feed, first: dt.date, last: dt.date, progress: Progress
) -> list[dt.date]:
    due = list(feed.unmade(last))
    if due and due[-1][0] < first:  # a day off is no reason to catch up
        due.clear()
    taken = feed.ledger.taken() if due else Taken()
    for done, (day, number) in enumerate(due, 1):
        section = config.week[day.weekday()]
        if not isinstance(section.supply, PuzzleRequest):
            raise config.refuse(
                ("from",), "A daily's puzzles cannot come from a file.", "Remove 'from'."
            )
        with config.blaming(*section.keys):
            (puzzle,) = draw(
                section.supply, f"{config.seed}\n{day}", 1, taken, Workers(1), progress=progress
            )
        details = {
            "config": config.name,
            "title": config.settings.title,
            "seed": config.seed,
            "number": number,
            "date": str(day),
            "symbols": section.symbols_for(puzzle),
        }
        feed.add(day, make_line(ISSUE, config.edition, puzzle, **details))
        progress("Making puzzles", done, len(due))
    if due:
        feed.ledger.save(feed.issues[day] for day, _ in due)
    return [day for day, _ in due]


def _write_issue(config: Config, folder: Path, pair: tuple[Issue, Issue | None]) -> Path:
    (issue, previous), settings = pair, config.settings
    style, folder = style_for(config), folder / str(pair[0].date)
    column = _column(config)
    title = f"{settings.title} {style.words('daily.number', number=issue.number)}".strip()
    info = Info(
        title,
        settings.author,
        settings.language,
        dt.datetime.combine(issue.date, dt.time(), dt.UTC),
    )
    files = {}
    for name, figure in lay_out_issue(column, issue, previous, style).items():
        files[f"{name}.pdf"] = pdf = to_pdf([Page(figure)], style.fonts, info, Press(CONDITION))
        files[f"{name}.svg"] = to_svg(figure, style.fonts, title).encode()
        files[f"{name}.png"] = to_png(pdf, round(column.width / INCH * DPI), DPI)
    record: Record = _record(issue) | {"previous": previous and _record(previous)}
    del record["puzzle"]["solution"]
    files["issue.json"] = (to_json({"format": FORMAT, **record}, indent=2) + "\n").encode()
    write_package(folder, files)
    return folder


def _record(issue: Issue) -> Record:
    return {"number": issue.number, "date": str(issue.date), "puzzle": to_record(issue.puzzle)}
