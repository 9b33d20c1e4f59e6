"""Whether a config's puzzles are already published, and what that leaves free to change."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pipeline.config.plan import Config
from pipeline.config.settings import Settings
from pipeline.config.source import Source
from pipeline.errors import InputError, counted, quoted
from pipeline.ledger.store import EDITION, ISSUE, Ledger
from pipeline.products.editions.ledger_lookup import ledger_path
from pipeline.text.opening import version_of

NAMING = ("edition", "series", "reprint_of")
FREE = "You can still change its titles, looks and layout."


class PublishedStatus(NamedTuple):
    kind: str  # edition or feed
    text: str


def published_status(path: Path, source: Source) -> PublishedStatus | None:
    """It is told even while other settings are wrong. A build reports a damaged ledger."""
    config = _named(path, source)
    ledger = ledger_path(config)
    counts = _counts(ledger, version_of(ledger))
    if counts[config.edition, EDITION]:
        text = f"This edition is published, so its puzzles are frozen. {FREE}"
        return PublishedStatus("edition", text)
    if issues := counts[config.edition, ISSUE]:
        return PublishedStatus(
            "feed",
            f"This daily has published {counted(issues, 'issue')}, whose puzzles and numbers are"
            " frozen. A change to the week applies to the issues not yet made.",
        )
    if counts[config.reprint_of, EDITION]:
        original = quoted(config.reprint_of)
        return PublishedStatus(
            "edition", f"This is a reprint of {original}, so its puzzles are frozen. {FREE}"
        )
    return None


def ledger_of(path: Path, source: Source) -> Path:
    return ledger_path(_named(path, source))


def _named(path: Path, source: Source) -> Config:
    """With only the settings that name it in a ledger."""
    settings, errors = Settings.checked(
        {key: source.data[key] for key in NAMING if key in source.data}
    )
    return Config(Settings.unset() if errors else settings, source, path, (), {})


@lru_cache(16)
def _counts(ledger: Path, version: object) -> Counter[tuple[str, str]]:
    with suppress(InputError):
        lines = Ledger(ledger).lines if version else ()
        numbers = {(line.edition, line.type, line.number) for line in lines}  # a day's share one
        return Counter(each[:2] for each in numbers)
    return Counter()
