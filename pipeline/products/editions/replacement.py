"""Swaps puzzles of a published edition or a feed, leaving every other in its place."""

import datetime as dt
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import index

from pipeline.book.model import split_label
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.errors import InputError, listed, quoted, refuse
from pipeline.files import Folder
from pipeline.ledger.edition import other_editions
from pipeline.ledger.store import PUZZLE, WITHDRAWN, Ledger, Line, make_line
from pipeline.products.dailies.annuals import feed_replacements
from pipeline.products.dailies.lookup import When
from pipeline.products.design import named_printer
from pipeline.products.editions.builds import puzzle_line
from pipeline.products.editions.change import Change
from pipeline.products.editions.ledger_lookup import changing
from pipeline.products.editions.series import withdrawn_notes
from pipeline.products.messages import numbers_text
from pipeline.products.paging import paginate_book
from pipeline.products.selection import Selection, select
from pipeline.products.styling import style_for
from pipeline.puzzles.ids import is_imported
from pipeline.puzzles.making import recipe_of, repeat_key
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Recipe
from pipeline.puzzles.registry import family_of, kind_of

MAX_CANDIDATES = 60


def replace_puzzle(
    config: ConfigLike,
    number: When | Iterable[When],
    *,
    name: str | None = None,
    out: Folder | None = None,
    unprinted: bool = False,
    now: dt.datetime | None = None,
    jobs: int | None = None,
) -> Change:
    """Swap published puzzles for others of their kind and level: all of them, or none.

    In a daily feed `number` is an issue's date, and `name` one of that day's puzzles.
    """
    config = load_config(config)
    numbers = [number] if isinstance(number, str) or not isinstance(number, Iterable) else number
    if config.week:
        from pipeline.products.dailies.withdrawal import replace_issue

        return replace_issue(config, numbers, name, out, unprinted, now)
    if name or out or unprinted:
        cause = "--name, --out and --unprinted are for a daily feed, and this is a book."
        raise config.refuse((), cause, "Leave them out.")
    with changing(config) as ledgers, Workers(jobs) as workers:
        ledger = ledgers.ledger
        if not (lines := ledger.of(config.edition, PUZZLE)):
            raise _unpublished(config)
        olds = _chosen(lines, numbers)
        find = _for_pack if config.settings.pupils else _replacements
        news = list(find(config, ledger, olds, workers))
        swaps, withdrawn = {}, []
        for old, new in zip(olds, news, strict=True):
            place = old.record
            if "date" in place and new not in feed_replacements(config, lines, old):
                del place["date"]
            swaps[old] = puzzle_line(config, new, place)
            kept = {key: place[key] for key in ("number", "symbols", "issue") if key in place}
            withdrawn.append(make_line(WITHDRAWN, config.edition, ledger.puzzle(old), **kept))
        ledger.lines = [swaps.get(line, line) for line in ledger.lines]
        ledger.save(withdrawn)
    summary = (
        f"Replaced {_named(olds)}."
        if olds[1:]
        else f"Puzzle {olds[0].label} is now {news[0].id}, in place of {olds[0].id}."
    )
    notes = [
        note
        for twin in other_editions(ledger, config.edition)
        for note in withdrawn_notes(ledgers, twin)
    ]
    notes.append("Run book or handoff again to print the change.")
    return Change(ledger.path, summary, [new.id for new in news], [*config.notes, *notes])


def _unpublished(config: Config) -> InputError:
    mend = "In a draft, change the seed instead."
    if config.reprint_of:
        mend = f"Publish it first, or replace the puzzle in {quoted(config.reprint_of)}."
    return config.refuse((), f"{quoted(config.edition)} is not a published book.", mend)


def _chosen(lines: list[Line], numbers: Iterable[When]) -> list[Line]:
    """By the numbers that the book prints."""
    by_label, chosen = {line.label: line for line in lines}, set()
    mend = f"Use {lines[0].label} to {lines[-1].label}."
    for number in numbers:
        label = str(number).lower() if isinstance(number, str | dt.date) else str(index(number))
        if label not in by_label:
            lettered = [each for each in by_label if split_label(each)[0] == number]
            mend = f"Use {listed(lettered)}." if lettered else mend
            raise refuse(f"The edition has no puzzle {number}.", mend)
        chosen.add(by_label[label])
    if not chosen:
        raise refuse("No puzzle is named.", mend)
    return sorted(chosen, key=lambda line: line.number)


def _named(lines: list[Line]) -> str:
    labels = [line.label for line in lines]
    if all(map(str.isdigit, labels)):
        return numbers_text(map(int, labels))
    return f"puzzles {listed(labels, 'and')}"


def _replacements(
    config: Config, ledger: Ledger, olds: list[Line], workers: Workers
) -> Iterator[Puzzle]:
    """Hints and lessons depend on the puzzles, so a candidate must leave every page in place."""
    printer = named_printer(config)
    style, taken = style_for(config, printer), ledger.taken()
    sections = select(config, ledger, workers).sections
    pages = paginate_book(config, Selection(sections), style, printer).page_of
    for old in olds:
        # A draw starts its line again, so in a long run each number has a line of its own.
        seed = f"{config.seed}\nreplacement" + (f" {old.number}" if olds[1:] else "")
        drawn = _drawn(config, ledger, old, seed, taken, workers)
        have = {repeat_key(each.puzzle.board) for own in sections for each in own}
        ran = (
            each
            for each in feed_replacements(config, ledger.of(config.edition, PUZZLE), old)
            if repeat_key(each.board) not in have
        )
        for new in chain(_from_twins(ledger, old), ran, drawn):
            swapped = [
                [each._replace(puzzle=new) if each.number == old.number else each for each in own]
                for own in sections
            ]
            if paginate_book(config, Selection(swapped), style, printer).page_of == pages:
                break
        else:
            cause = f"None of {MAX_CANDIDATES} puzzles left the hints on the same pages."
            raise refuse(cause, "Make a new edition.")
        sections = swapped
        yield new


def _for_pack(
    config: Config, ledger: Ledger, olds: list[Line], workers: Workers
) -> Iterator[Puzzle]:
    """A sheet has no hints, so any puzzle of the kind leaves it as it is."""
    from pipeline.products.classes.published import flattened, published_sheets

    published_sheets(config, ledger)  # the config must still be the published one
    taken = ledger.taken()
    for old in olds:
        seed = f"{config.seed}\nreplacement {old.number}"
        yield next(_drawn(flattened(config), ledger, old, seed, taken, workers))


def _from_twins(ledger: Ledger, old: Line) -> Iterator[Puzzle]:
    """What another edition of this book has put in its place, so that the two stay alike."""
    for twin in other_editions(ledger, old.edition):
        if any(line.key == old.key for line in ledger.of(twin, WITHDRAWN)):
            spent = {e.key for e in ledger.lines if e.type == WITHDRAWN or e.edition == old.edition}
            for line in ledger.of(twin, PUZZLE):
                if line.number == old.number and line.key not in spent:
                    yield ledger.puzzle(line)


def _drawn(
    config: Config, ledger: Ledger, old: Line, seed: str, taken: Taken, workers: Workers
) -> Iterator[Puzzle]:
    request = config.sections[old.record["section"]].supply
    puzzle = ledger.puzzle(old)
    if not isinstance(request, PuzzleRequest):
        kind, level = kind_of(puzzle.board), puzzle.grade.level
        if kind is None or level is None or level not in kind.levels:
            raise refuse(
                f"No puzzle of the kind and level of {old.id} can be generated.",
                "Make a new edition.",
            )
        request = PuzzleRequest(Recipe(kind, level, kind.symmetries[0]))
    if supplier := family_of(puzzle.board).supplier:  # the page keeps its list
        own = None if is_imported(puzzle.id) else recipe_of(puzzle).material
        request = request.made_from(own or supplier.material_of(puzzle.board))
    for _ in range(MAX_CANDIDATES):
        (candidate,) = draw(request, seed, 1, taken, workers)
        yield candidate
