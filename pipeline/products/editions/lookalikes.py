"""Warnings for a draft that looks like a published book, but has other puzzles or shares some."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from pipeline.config.plan import Config
from pipeline.errors import InputError, quoted
from pipeline.ledger.edition import first_editions
from pipeline.ledger.origins import Ledgers, Origin
from pipeline.ledger.store import EDITION, PUZZLE, WITHDRAWN, Ledger
from pipeline.names import folded
from pipeline.products.editions.ledger_lookup import (
    is_beside,
    is_of_other_config,
    ledger_path,
    origins_around,
    reprint_advice,
    series_of,
)
from pipeline.products.editions.published import signature
from pipeline.products.messages import numbers_text
from pipeline.puzzles.records import DAMAGE

KIND = ("puzzle", "size", "variant", "level", "dailies", "contents")


def taken_name_notes(config: Config, ledgers: Ledgers) -> list[str]:
    return [
        f"Warning: The edition {quoted(origin.edition)} was published from the config"
        f" {quoted(origin.config)}. For a different book, set another 'edition'. For the same"
        f" puzzles in a new edition, also set 'reprint_of: {origin.edition}'."
        for origin in (ledgers.own_origins() if config.path else ())
        if origin.edition == config.edition and is_of_other_config(origin, config)
    ]


def lookalike_notes(
    config: Config, ledgers: Ledgers, numbers_by_key: Callable[[], dict[int, int]]
) -> list[str]:
    """For a book that is neither published nor a reprint. Keys are worked out only if needed."""
    candidates = [
        origin
        for origin in (origins_around(config, ledgers) if config.path else ())
        if origin.type == EDITION and (_resembles(config, origin) or origin.seed == config.seed)
    ]
    numbers = numbers_by_key() if candidates else {}
    notes: dict[object, str] = {}
    for origin in sorted(candidates, key=lambda each: folded(each.config) != folded(config.name)):
        with suppress(InputError, *DAMAGE):  # another book's ledger may be damaged
            ledger = ledgers.open(origin)
            book = (origin.seed, first_editions(ledger)[origin.edition])  # a ledger may have copies
            if book not in notes and (note := _warning(config, origin, ledger, numbers)):
                notes[book] = note
    return list(notes.values()) or list(_next_volume_notes(config, ledgers, candidates))[-1:]


def _resembles(config: Config, origin: Origin) -> bool:
    settings, beside = config.settings, is_beside(origin, config)
    same_seed = settings.seed in ("", origin.seed)
    same_title = origin.title == settings.title and origin.subtitle in (None, settings.subtitle)
    if _has_its_name(config, origin):
        return beside or origin.seed == config.seed or (same_title and bool(origin.title))
    if same_title and origin.title:
        return same_seed
    return beside and origin.seed == config.seed and (same_title or not origin.config_file)


def _has_its_name(config: Config, origin: Origin) -> bool:
    return folded(origin.config) == folded(config.name) or origin.edition == config.edition


def _has_its_kinds(config: Config, origin: Origin, ledger: Ledger) -> bool:
    """An easy book and a hard one may well have one title and one seed."""
    theirs = ledger.of(origin.edition, EDITION)[0].record["sections"]
    ours = map(signature, config.sections)
    return any(all(a.get(key) == b.get(key) for key in KIND) for a in ours for b in theirs)


def _warning(config: Config, origin: Origin, ledger: Ledger, numbers: dict[int, int]) -> str:
    live = {line.key for line in ledger.of(origin.edition, PUZZLE)}
    withdrawn = {line.key for line in ledger.of(origin.edition, WITHDRAWN)}
    shared, back = len(live & numbers.keys()), [numbers[key] for key in withdrawn & numbers.keys()]
    beside, alike = is_beside(origin, config), _resembles(config, origin)
    name = quoted(origin.edition) + ("" if beside else f" of {origin.ledger}")
    returning = f" What was withdrawn from it comes back as {numbers_text(back)}." if back else ""
    reprint = f"For that book's own puzzles, {reprint_advice(config, origin)}"
    if shared or back:
        join = f"set 'series: {series_of(origin.ledger)}'" if beside else "put both in one 'series'"
        likeness = (
            f"The published {name} has the same seed, and"
            if origin.seed == config.seed
            else f"This looks like the published {name}, which has"
        )
        return (
            f"Warning: {likeness} {shared:,} of these {len(numbers):,} puzzles.{returning} For a"
            f" different book, change the seed or {join}. {reprint}"
            if origin.ledger != ledger_path(config)
            else ""  # an annual, which collects the same issues on purpose
        )
    if not alike or not (_has_its_name(config, origin) or _has_its_kinds(config, origin, ledger)):
        return ""
    meant = config.settings.seed not in ("", origin.seed)  # as the manual asks of a new book
    return (
        f"{'' if meant else 'Warning: '}This looks like the published {name}, but it is a new"
        f" book: all {len(numbers):,} puzzles are different ones. {reprint}"
    )


def _next_volume_notes(config: Config, ledgers: Ledgers, candidates: list[Origin]) -> Iterator[str]:
    """A copy under another title is most likely the next volume, but may be meant as a reprint."""
    own = [each for each in candidates if each.ledger == ledgers.ledger.path]
    heads = {line.edition: line for line in ledgers.ledger.lines if line.type == EDITION}
    sections = [signature(section) for section in config.sections] if own else []
    for origin in own:
        if heads[origin.edition].record["sections"] == sections:
            yield (
                f"As a new volume of its series, this has other puzzles than"
                f" {quoted(origin.edition)}. For the same ones, {reprint_advice(config, origin)}"
            )
