"""Finds a config's ledger, and stops a config that has lost track of what it published."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import InputError, quoted, refuse, suggestion
from pipeline.ledger.feed import Feed, Schedule
from pipeline.ledger.lock import locked
from pipeline.ledger.origins import Ledgers, Origin
from pipeline.ledger.store import EDITION, SUFFIX, Ledger
from pipeline.names import folded
from pipeline.products.messages import command

MAX_ENTRIES_SEARCHED = 200  # of the working folder, for a ledger that was left behind


def ledger_path(config: Config) -> Path:
    return config.folder / f"{config.series}{SUFFIX}"


def series_of(ledger: Path) -> str:
    return ledger.name.removesuffix(SUFFIX)


def open_ledger(config: Config) -> Ledger:
    return open_ledgers(config).ledger


def open_ledgers(config: Config) -> Ledgers:
    """A config that was renamed, or changed its series, must not start again as a new draft."""
    ledgers = Ledgers(Ledger(ledger_path(config)))
    _check_reprint_setting(config)
    if ledgers.ledger.of(config.edition):
        return ledgers
    for origin in ledgers.origins(config.folder) if config.path else ():
        if origin.edition == config.edition and folded(origin.config) == folded(config.name):
            raise config.refuse(
                ("series",),
                f"{quoted(config.edition)} is published in {origin.ledger.name},"
                f" but this config now uses {ledgers.ledger.path.name}.",
                f"Set 'series: {series_of(origin.ledger)}',"
                f" or run: {command('adopt', config.path, origin.ledger)}",
            )
        alike = origin.title == config.settings.title and config.settings.seed in ("", origin.seed)
        if alike and not (config.settings.edition or config.reprint_of or origin.config_file):
            raise config.refuse(
                (),
                f"This looks like the published {quoted(origin.edition)}, with its file renamed.",
                f"If so, add 'edition: {origin.edition}'. If not, add 'edition: {config.edition}'.",
            )
    if config.reprint_of and not ledgers.ledger.of(config.reprint_of, EDITION):
        raise _no_original(config, ledgers)
    return ledgers


def _check_reprint_setting(config: Config) -> None:
    if config.reprint_of and (config.settings.pupils or config.settings.daily):
        raise config.refuse(("reprint_of",), "Only a book can be a reprint.", "Remove this.")
    if config.reprint_of == config.edition:
        raise config.refuse(
            ("reprint_of",),
            f"This config is itself the edition {quoted(config.edition)}.",
            "For a new edition, give it a name of its own, like 'edition: second'."
            " To print the same edition again, remove 'reprint_of'.",
        )


def _no_original(config: Config, ledgers: Ledgers) -> InputError:
    books = [each for each in origins_around(config, ledgers) if each.type == EDITION]
    named = [each for each in books if each.edition == config.reprint_of] or [
        each for each in books if folded(each.config) == Path(config.reprint_of).stem
    ]
    if named:
        mend = f"To reprint {quoted(named[0].edition)}, {reprint_advice(config, named[0])}"
    else:
        names = suggestion(config.reprint_of, [each.edition for each in books]) if books else ""
        mend = f"Publish it first, and keep its ledger beside this config. {names}"
    cause = f"No book is published as {quoted(config.reprint_of)} in {ledgers.ledger.path.name}."
    return config.refuse(("reprint_of",), cause, mend)


def is_beside(origin: Origin, config: Config) -> bool:
    return origin.ledger.parent.resolve() == config.folder.resolve()


def reprint_advice(config: Config, origin: Origin) -> str:
    """What gives this config a published edition's puzzles."""
    series, settings = series_of(origin.ledger), []
    if origin.edition != config.edition:
        settings.append(f"'reprint_of: {origin.edition}'")
    if series != folded(config.settings.series or origin.edition):
        settings.append(f"'series: {series}'")
    steps = [f"set {' and '.join(settings)}"] if settings else []
    if is_beside(origin, config):
        return f"{''.join(steps)}."
    if (config.folder / origin.ledger.name).exists():
        steps.append(f"run: {command('adopt', config.path or 'CONFIG', origin.ledger)}")
        return ", then ".join(steps)
    return f"{', and '.join([*steps, f'move {origin.ledger} beside this config'])}."


def origins_around(config: Config, ledgers: Ledgers) -> list[Origin]:
    """Beside the config, and in the folders that it is likeliest to have been moved from."""
    found = ledgers.origins(config.folder)
    folders = [Path(), Path(os.path.normpath(config.folder / os.pardir)), Path("configs")]
    with suppress(OSError), os.scandir() as entries:
        folders += sorted(Path(e) for e in islice(entries, MAX_ENTRIES_SEARCHED) if e.is_dir())
    for folder in folders:
        with suppress(OSError, InputError):
            found += ledgers.origins(folder)
    return list(dict.fromkeys(found))


def is_of_other_config(origin: Origin, config: Config) -> bool:
    return folded(origin.config) != folded(config.name) and bool(origin.config_file)


@contextmanager
def changing(config: Config, *, moving: bool = False) -> Iterator[Ledgers]:
    """The ledger is read under a lock that is held until the change is saved."""
    if config.path is None:
        raise refuse("A ledger is kept beside a config file.", "Save the config as a file.")
    path = ledger_path(config)
    with locked(path):
        yield Ledgers(Ledger(path)) if moving else open_ledgers(config)


def open_feed(config: Config, ledger: Ledger) -> Feed:
    daily = config.settings.daily
    if not daily:
        raise config.refuse((), "This config has no 'daily' settings.", "See configs/daily.yaml.")
    if any(not line.is_of_feed for line in ledger.of(config.edition)):
        cause = f"The ledger uses the name {quoted(config.edition)} for a book."
        raise config.refuse(("edition",), cause, "Set another 'edition'.")
    schedule = Schedule(
        daily.timezone,
        daily.start,
        daily.first_number,
        set(daily.skip),
        config.week,
        tuple(daily.holidays),
    )
    return Feed(schedule, ledger, config.edition)
