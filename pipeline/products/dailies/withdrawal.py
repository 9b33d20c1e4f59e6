"""Withdraws one puzzle of a daily issue that has not run, and puts another in its place."""

import datetime as dt
from collections.abc import Iterable

from pipeline.book.column import Issue
from pipeline.catalog.draw import draw
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.errors import listed, refuse
from pipeline.files import Folder
from pipeline.ledger.feed import Feed
from pipeline.ledger.store import ISSUE, WITHDRAWN, Line, make_line
from pipeline.products.dailies.annuals import annual_warnings
from pipeline.products.dailies.fit import check_puzzle
from pipeline.products.dailies.lookup import When, has_files, issue_lines, named
from pipeline.products.dailies.new_issues import seed_of
from pipeline.products.dailies.notes import copies_note, is_made_by, outdated_notes
from pipeline.products.dailies.reissue import finish_reissue, reissue
from pipeline.products.editions.change import Change
from pipeline.products.editions.ledger_lookup import changing, open_feed
from pipeline.products.output import output_folder
from pipeline.products.styling import style_for
from pipeline.progress import quietly
from pipeline.puzzles.making import recipe_of
from pipeline.puzzles.model import Puzzle, PuzzleRequest

KEPT = ("config", "title", "seed", "number", "date", "name", "symbols", "after_gap")


def replace_issue(
    config: Config,
    days: Iterable[When],
    name: str | None,
    out: Folder | None,
    unprinted: bool,
    now: dt.datetime | None,
) -> Change:
    """The day's files are written again, and so are those that have its solution."""
    when, *others = [*days] or [""]
    if others:
        raise refuse("A daily's puzzles are replaced one at a time.", "Give one date.")
    folder = output_folder(config, out)
    with changing(config) as ledgers:
        ledger, old = ledgers.ledger, open_feed(config, ledgers.ledger)
        finish_reissue(config, folder)
        day, lines = issue_lines(old, when)
        _check_not_run(old, day, old.today(now), unprinted)
        line, *rest = named(lines, name)
        if rest:
            names = listed(f"--name {each.name}" for each in (line, *rest))
            raise refuse(f"The issue of {day} has several puzzles.", f"Add {names}.")
        details = {key: line.record[key] for key in KEPT if key in line.record}
        puzzle = _replacement(config, old, day, line)
        swap = make_line(ISSUE, config.edition, puzzle, **details)
        ledger.lines = [swap if each == line else each for each in ledger.lines]
        place = {key: details[key] for key in ("number", "date", "name") if key in details}
        ledger.lines.append(make_line(WITHDRAWN, config.edition, ledger.puzzle(line), **place))
        new = open_feed(config, ledger)
        touched = [day, *(each for each, before in new.previous.items() if before == day)]
        had_files = has_files(folder, day)
        folders = reissue(config, ledgers, (old, new), touched, folder, Workers(1), quietly)
    what = f"No. {line.number}{f' ({line.name})' * bool(line.name)}, of {day},"
    summary = f"{what} is now {puzzle.id}, in place of {line.id}."
    summary += "".join(f" The issue of {each} has its solution." for each in touched[1:])
    notes = [*annual_warnings(config, ledgers, old, new), copies_note(folder, had_files)]
    notes += outdated_notes(config, out, new, new.today(now))
    if day == old.today(now):
        notes.append("If the feed has a site, run the site command again.")
    return Change(ledger.path, summary, [puzzle.id], [*config.notes, *notes], folders)


def _check_not_run(feed: Feed, day: dt.date, today: dt.date, unprinted: bool) -> None:
    owed = "Its readers are owed the solution of the puzzle that they saw."
    if day < today:
        raise refuse(
            f"The issue of {day} has run. {owed}",
            "A daily issue stays as it ran. To keep it out of an annual, replace it in that book.",
        )
    if day == today and not unprinted:
        raise refuse(
            f"It is {today} in {feed.schedule.timezone}, so this issue may have run. {owed}",
            "If it has not reached them yet, add --unprinted.",
        )


def _replacement(config: Config, feed: Feed, day: dt.date, line: Line) -> Puzzle:
    """Of the same kind, level and list. It is the next of the day's line, so a redo keeps it."""
    recipe = recipe_of(feed.ledger.puzzle(line))
    request, title = PuzzleRequest(recipe._replace(material=None)), ""
    for section in config.week.get(day.weekday(), ()):
        if section.name == line.name:
            title = section.title
            if isinstance(section.supply, PuzzleRequest) and is_made_by(line, section):
                request = section.supply
    if recipe.material:
        own = (each for each in request.materials if each.digest == recipe.material.digest)
        request = request.made_from(next(own, recipe.material))
    (puzzle,) = draw(request, seed_of(config, day, line.name), 1, feed.ledger.taken(), Workers(1))
    symbols = line.record.get("symbols", "digits")
    with config.blaming("daily", "width"):
        issue = Issue(line.number, day, puzzle, symbols, line.name, title)
        check_puzzle(config, issue, style_for(config))
    return puzzle
