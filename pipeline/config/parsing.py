"""Parses a config's text once, though an edit, its check and a preview all read it."""

from copy import deepcopy
from functools import lru_cache
from typing import Any

from pipeline.config.schema import ALL_KEYS, TEXT_KINDS
from pipeline.config.source import Source, parse_yaml


def parse_config(text: str, file: str) -> Source:
    """The caller's own, to change."""
    shared, _ = source_and_events(text, file)
    return Source(
        file, deepcopy(shared.data), {**shared.lines}, [*shared.problems], [*shared.notes]
    )


@lru_cache(4)
def source_and_events(text: str, file: str) -> tuple[Source, list[Any]]:
    events: list[Any] = []
    return parse_yaml(text, file, ALL_KEYS, TEXT_KINDS, events), events
