"""Finds a config's ledger, and notices when a config has lost track of what it published."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.config.plan import Config, folded
from pipeline.errors import quoted, refuse
from pipeline.files import read_bytes
from pipeline.publish.ledger import MAX_MEGABYTES, SUFFIX, Ledger

LOCK_SECONDS = 600
# The start of a line, up to the seed. It is the same for a feed's issues, so is parsed only once.
ORIGIN = re.compile(rb'\n(\{"type": "(?:edition|issue)", [^\n]*?), "(?:sections|number)": ')


class Origin(NamedTuple):
    """Which config published an edition or a feed."""

    ledger: Path
    edition: str
    config: str
    title: str
    seed: str

    @property
    def has_config(self) -> bool:
        return any(
            folded(path.stem) == folded(self.config)
            for path in self.ledger.parent.glob("*.[yY]*[lL]")
        )


def ledger_path(config: Config) -> Path:
    return config.folder / f"{config.series}{SUFFIX}"


def origins(config: Config) -> list[Origin]:
    """Of every ledger in the folder, which is only skimmed: it may be long, and not ours."""
    found = []
    for path in sorted(config.folder.glob(f"*{SUFFIX}")):
        for start in dict.fromkeys(ORIGIN.findall(read_bytes(path, MAX_MEGABYTES))):
            with suppress(ValueError, KeyError):
                record = json.loads(start + b"}")
                found.append(Origin(path, *(str(record[key]) for key in Origin._fields[1:])))
    return list(dict.fromkeys(found))


def open_ledger(config: Config) -> Ledger:
    """A config that was renamed, or changed its series, must not start again as a new draft."""
    ledger = Ledger(ledger_path(config))
    for origin in origins(config) if config.path and not ledger.of(config.edition) else ():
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
    for origin in origins(config) if config.path else ():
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
    from filelock import FileLock, Timeout

    if config.path is None:
        raise refuse("A ledger is kept beside a config file.", "Save the config as a file.")
    path = ledger_path(config)
    lock = FileLock(path.with_name(f"{path.name}.lock"))
    try:
        lock.acquire(timeout=LOCK_SECONDS)
    except Timeout:
        raise refuse("Another run is still writing this ledger.", "Try later.", path) from None
    except OSError as error:
        cause = f"It cannot be locked: {error.strerror}."
        raise refuse(cause, "Check the disk and the folder.", path) from None
    try:
        yield Ledger(path) if moving else open_ledger(config)
    finally:
        lock.release()
