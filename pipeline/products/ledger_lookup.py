"""Finds a config's ledger, and notices when a config has lost track of what it published."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import quoted, refuse
from pipeline.ledger.feed import Feed, Schedule
from pipeline.ledger.lock import locked
from pipeline.ledger.origins import Origin, origins
from pipeline.ledger.store import ISSUE, SUFFIX, Ledger
from pipeline.names import folded


def ledger_path(config: Config) -> Path:
    return config.folder / f"{config.series}{SUFFIX}"


def open_ledger(config: Config) -> Ledger:
    """A config that was renamed, or changed its series, must not start again as a new draft."""
    ledger = Ledger(ledger_path(config))
    for origin in origins(config.folder) if config.path and not ledger.of(config.edition) else ():
        if origin.edition == config.edition and folded(origin.config) == folded(config.name):
            raise config.refuse(
                ("series",),
                f"{quoted(config.edition)} is published in {origin.ledger.name},"
                f" but this config now uses {ledger.path.name}.",
                f"Put 'series' back, or run: puzzlepress adopt {config.path} {origin.ledger}",
            )
        alike = origin.title == config.settings.title and config.settings.seed in ("", origin.seed)
        if alike and not config.settings.edition and not origin.has_config:
            raise config.refuse(
                (),
                f"This looks like the published {quoted(origin.edition)}, with its file renamed.",
                f"If so, add 'edition: {origin.edition}'. If not, add 'edition: {config.edition}'.",
            )
    return ledger


def lookalike_notes(config: Config) -> list[str]:
    """Warnings for a copied config, which would print another book's puzzles."""
    notes = []
    for origin in origins(config.folder) if config.path else ():
        name, ours = quoted(origin.edition), origin.ledger == ledger_path(config)
        if ours and origin.edition == config.edition and is_anothers(origin, config):
            notes.append(
                f"Warning: The edition {name} was published from the config"
                f" {quoted(origin.config)}. For a different book, set another 'edition'."
            )
        elif not ours and origin.edition != config.edition and origin.seed == config.seed:
            notes.append(
                f"Warning: The published {name} has the same seed,"
                " and so the same puzzles. Change the seed, or put both in one 'series'."
            )
    return notes


def is_anothers(origin: Origin, config: Config) -> bool:
    return folded(origin.config) != folded(config.name) and origin.has_config


@contextmanager
def changing(config: Config, *, moving: bool = False) -> Iterator[Ledger]:
    """The ledger, read under a lock that is held until the change is saved."""
    if config.path is None:
        raise refuse("A ledger is kept beside a config file.", "Save the config as a file.")
    path = ledger_path(config)
    with locked(path):
        yield Ledger(path) if moving else open_ledger(config)


def open_feed(config: Config, ledger: Ledger) -> Feed:
    daily = config.settings.daily
    if not daily:
        raise config.refuse((), "This config has no 'daily' settings.", "See configs/daily.yaml.")
    if any(line.type != ISSUE for line in ledger.of(config.edition)):
        cause = f"The ledger uses the name {quoted(config.edition)} for a book."
        raise config.refuse(("edition",), cause, "Set another 'edition'.")
    schedule = Schedule(daily.timezone, daily.start, daily.first_number, daily.skip, config.week)
    return Feed(schedule, ledger, config.edition)
