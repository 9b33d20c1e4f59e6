"""Chooses the puzzles of issues that a feed does not have yet."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence

from pipeline.book.column import Issue
from pipeline.book.style import Style
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.ledger.feed import Feed
from pipeline.products.dailies.fit import check_puzzle
from pipeline.products.dailies.issue import issue_line
from pipeline.products.design_notes import time_note
from pipeline.progress import Progress
from pipeline.puzzles.model import PuzzleRequest

Turns = Counter[tuple[int, str]]  # the puzzles so far, by weekday and name


def draw_issues(
    config: Config,
    feed: Feed,
    due: Sequence[tuple[dt.date, int]],
    taken: Taken,
    style: Style,
    progress: Progress,
    workers: Workers | None = None,
) -> list[str]:
    """Adds these dates and numbers to the feed, but not yet to its ledger. Gives the notes."""
    turns = Counter((day.weekday(), x.name) for day, own in feed.issues.items() for x in own)
    times: dict[Section, list[float]] = {}
    for done, (day, number) in enumerate(due, 1):
        for section in config.week[day.weekday()]:
            request = _next_in_turn(_request(config, section), config, turns)
            with config.blaming(*section.keys):
                seed = seed_of(config, day, section.name)
                (puzzle,) = draw(request, seed, 1, taken, workers or Workers(1), progress=progress)
                if request.recipe.material:  # its title and its list may be what does not fit
                    issue = Issue(number, day, puzzle, name=section.name, title=section.title)
                    check_puzzle(config, issue, style)
            turns[day.weekday(), section.name] += 1
            if request.minutes:
                times.setdefault(section, []).append(puzzle.grade.minutes or 0)
            feed.add(day, issue_line(config, day, number, puzzle, section.name))
        progress("Making puzzles", done, len(due))
    notes = (note for section, own in times.items() for note in time_note(config, section, own))
    return list(dict.fromkeys(notes))


def seed_of(config: Config, day: dt.date, name: str) -> str:
    """Frozen. Each name has its own, so a change to one of a day's puzzles moves no other."""
    return f"{config.seed}\n{day}" + (f"\n{name}" if name else "")


def _request(config: Config, section: Section) -> PuzzleRequest:
    if not isinstance(section.supply, PuzzleRequest):
        raise config.refuse(
            ("from",), "A daily's puzzles cannot come from a file.", "Remove 'from'."
        )
    return section.supply


def _next_in_turn(request: PuzzleRequest, config: Config, turns: Turns) -> PuzzleRequest:
    """The week's puzzles that have the same materials take them in turn."""
    if not (materials := request.materials):
        return request
    used = sum(
        turns[weekday, each.name]
        for weekday, sections in config.week.items()
        for each in sections
        if each.materials == materials
    )
    return request.made_from(materials[used % len(materials)])
