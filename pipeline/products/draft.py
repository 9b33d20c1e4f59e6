"""From a config to a laid-out book, in memory."""

import datetime as dt
import os
from dataclasses import dataclass, field
from itertools import count
from math import ceil

from pipeline.book.layout import Layout, lay_out
from pipeline.book.margins import check_length, margins_for
from pipeline.book.model import Book, Chapter, Listing
from pipeline.book.style import Style
from pipeline.catalog.choose import choose
from pipeline.catalog.examples import example
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Annual, Config, Import, Section
from pipeline.config.printers import Printer
from pipeline.config.values import parse_date
from pipeline.errors import quoted, refuse
from pipeline.ledger.store import PUZZLE, Ledger
from pipeline.products.design import style_for
from pipeline.products.ledger_lookup import lookalike_notes, open_ledger
from pipeline.products.published import annual, published
from pipeline.progress import Progress
from pipeline.puzzles.ids import format_id
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Record
from pipeline.render.pdf import UNDATED, Info

SHIPPED_SEEDS = ("sample-", "kids-1")  # how the seeds in the shipped configs and the manual begin


@dataclass
class Draft:
    config: Config
    style: Style
    printer: Printer | None
    chapters: list[Chapter]
    book: Book
    notes: list[str] = field(default_factory=list)
    frozen: bool = False

    @property
    def listings(self) -> list[Listing]:
        return [listing for chapter in self.chapters for listing in chapter.listings]


def make_draft(
    config: Config, printer: Printer | None, workers: Workers, progress: Progress
) -> Draft:
    style = style_for(config, printer)
    rehearse(config, style, printer)
    ledger = open_ledger(config)
    chapters = gather(config, style, ledger, workers, progress)
    progress("Laying out pages", 0, 1)
    book = lay_out(config, chapters, style, printer)
    draft = Draft(
        config, style, printer, chapters, book, book.notes, bool(ledger.of(config.edition))
    )
    draft.notes += lookalike_notes(config)
    if draft.frozen:
        draft.notes.append(
            f"These are the puzzles of the published edition {quoted(config.edition)}."
        )
    for section in config.sections:
        if isinstance(section.supply, Import) and section.count and not draft.frozen:
            draft.notes.append(
                f"Only the first {section.count} puzzles of"
                f" {section.supply.path} are used, as 'count' asks."
            )
    return draft


def gather(
    config: Config, style: Style, ledger: Ledger, workers: Workers, progress: Progress
) -> list[Chapter]:
    """The book's puzzles, numbered: the published ones if there are any, else a fresh choice."""
    if not config.sections:
        raise config.refuse(
            ("daily",), "This config is a daily feed, not a book.", "Use the daily command."
        )
    stored = {line.id: line.record for line in ledger.of(config.edition, PUZZLE)}
    sections = published(config, ledger)
    if sections is None:
        sections = choose(config, _annuals(config, stored), ledger.taken(), workers, progress)
    numbers = count(1)

    def listing(section: Section, puzzle: Puzzle) -> Listing:
        """A daily keeps its date and, unless the section says otherwise, its symbols."""
        record = stored.get(puzzle.id, {})
        if not (isinstance(section.supply, Annual) and "date" in record):
            return Listing(puzzle, next(numbers), section.symbols_for(puzzle))
        day, symbols = (
            parse_date(record["date"]),
            section.symbols_for(puzzle, record.get("symbols")),
        )
        return Listing(puzzle, next(numbers), symbols, style.words.date(day, "short"), day)

    pairs = zip(config.sections, sections, strict=True)
    return [Chapter(section, [listing(section, p) for p in puzzles]) for section, puzzles in pairs]


def _annuals(config: Config, stored: dict[str, Record]) -> dict[int, list[Puzzle]]:
    """The puzzles of the sections that collect dailies. Their ledger records join `stored`."""
    given = {}
    for index, section in enumerate(config.sections):
        if isinstance(section.supply, Annual):
            with config.blaming(*section.keys, "dailies"):
                issues = annual(section.supply, section.count)
                if any(puzzle.id in stored for puzzle, _ in issues):
                    raise refuse("These dates overlap an earlier section's.", "Change them.")
            given[index] = [puzzle for puzzle, _ in issues]
            stored |= {puzzle.id: record for puzzle, record in issues}
    return given


def rehearse(config: Config, style: Style, printer: Printer | None) -> None:
    """Try each section's layout on a stand-in, so that what cannot fit is refused at once."""
    pages = 0.0
    for section in config.sections:
        if isinstance(section.supply, PuzzleRequest):
            recipe = section.supply.recipe
            sample = example(recipe.kind)
            sample = sample._replace(
                id=format_id(recipe, "2"), grade=sample.grade._replace(level=recipe.level)
            )
            chapter = Chapter(section, [Listing(sample, 1, section.symbols_for(sample))])
            layout = Layout(config, [chapter], style, printer)
            pages += (section.count or 0) / len(layout.puzzle_sheet(chapter).slots)
            pages += (section.count or 0) / len(layout.solution_sheet([chapter]).slots)
    if printer:
        check_length(config, printer, ceil(pages), at_least=True)
        margins_for(config, printer, 0)


def info_for(config: Config) -> Info:
    settings, date = config.settings, UNDATED
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "")
    if settings.date:
        date = dt.datetime.combine(settings.date, dt.time(), dt.UTC)
    elif epoch:
        if not (epoch.isdecimal() and len(epoch) < 12):
            raise refuse(f"SOURCE_DATE_EPOCH is {quoted(epoch)}.", "Set it to a number of seconds.")
        date = dt.datetime.fromtimestamp(int(epoch), dt.UTC)
    elif settings.year:
        date = date.replace(year=settings.year)
    return Info(settings.title or "Puzzles", settings.author, settings.language, date)


def seed_notes(config: Config) -> list[str]:
    seed = config.settings.seed
    generated = any(
        isinstance(each.supply, PuzzleRequest) for each in (*config.sections, *config.week.values())
    )
    if not generated or (
        seed and not seed.startswith(SHIPPED_SEEDS[0]) and seed not in SHIPPED_SEEDS
    ):
        return []
    which = (
        f"The seed {quoted(seed)} comes with puzzlepress"
        if seed
        else "No seed is set, so the file's name serves"
    )
    return [
        f"Warning: {which}. Anyone else who uses it gets the same puzzles."
        " Set 'seed' to some text of your own."
    ]
