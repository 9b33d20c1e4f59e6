"""A daily's preview: the coming week's issues, as a run would make them. None enters the ledger."""

import datetime as dt

from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.ledger.feed import DAY, Feed
from pipeline.products.dailies.figures import issue_figures
from pipeline.products.dailies.fit import check_week
from pipeline.products.dailies.issue import read_issue
from pipeline.products.dailies.new_issues import draw_issues
from pipeline.products.design_notes import design_notes
from pipeline.products.editions.ledger_lookup import open_feed, open_ledger
from pipeline.products.own.pictures import file_notes
from pipeline.products.phrases import daily_notes
from pipeline.products.preview.model import Heading, Preview, Sheet, drawn_sheet
from pipeline.products.styling import style_for
from pipeline.progress import Progress

WEEK = 7 * DAY


def preview_issues(config: Config, workers: Workers, progress: Progress) -> Preview:
    """Missed issues are made too, in memory, since the puzzles after them depend on them."""
    style, ledger = style_for(config), open_ledger(config)
    feed = open_feed(config, ledger)
    check_week(config, feed.schedule, style)
    first = _first_day(feed)
    due = list(feed.unmade(first + WEEK - DAY))
    notes = draw_issues(config, feed, due, ledger.taken(), style, progress, workers)
    sheets, outline, count = list[Sheet](), list[Heading](), 0
    for day in (day for day in feed.issues if first <= day < first + WEEK):
        issue = read_issue(config, feed, day)
        title, count = f"{day:%A} {day}, No. {issue.number}", count + len(issue.puzzles)
        outline.append(Heading(title, len(sheets) + 1))
        for slot in issue.slots:
            with config.blaming("daily", "width"):
                figures = issue_figures(config, slot, style)
            figure = figures.get("combined") or next(iter(figures.values()))
            label = f"{title}: {slot.name}" if slot.name else title
            sheets.append(drawn_sheet(label, figure, puzzles=bool(slot.puzzle)))
    notes = [*config.notes, *daily_notes(config), *notes]
    notes += file_notes(config, style, [each.draw() for each in sheets])
    notes += design_notes(config, style, [], [])
    return Preview(config, "daily", style.fonts, sheets, outline, count, notes)


def _first_day(feed: Feed) -> dt.date:
    """Of the next issue, be it today's."""
    return feed.next_after(feed.today() - DAY)
