"""Where each of a config's values stands in its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from pipeline.config.editing.values import as_json
from pipeline.config.parsing import source_and_events
from pipeline.config.schema import ALL_KEYS
from pipeline.config.source import NULLS, Source, key_name, retyped

DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*+-")
COLON = re.compile(r"\s*:")


@dataclass
class Node:
    event: Any  # the parser's, for a single value, an alias, or the start of a group or a list
    start: int
    end: int
    entries: list["Entry"] = field(default_factory=list)

    @property
    def is_group(self) -> bool:
        return isinstance(self.event, yaml.MappingStartEvent)

    @property
    def is_list(self) -> bool:
        return isinstance(self.event, yaml.SequenceStartEvent)

    @property
    def is_alias(self) -> bool:
        return isinstance(self.event, yaml.AliasEvent)

    @property
    def is_flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))

    @property
    def is_block(self) -> bool:
        return bool(self.entries) and not self.is_flow

    @property
    def style(self) -> str:
        """The quote or the block's sign that a single value starts with."""
        return getattr(self.event, "style", None) or ""

    @property
    def is_null(self) -> bool:
        return not self.style and getattr(self.event, "value", None) in NULLS

    def entry(self, key: str | int) -> "Entry | None":
        return next((each for each in self.entries if each.key == key), None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for entry in self.entries:
            yield from entry.value.walk()


class Entry(NamedTuple):
    key: str | int
    start: int  # of its key, its dash, or else its value
    opened: int | None  # just after its colon or dash
    value: Node

    @property
    def end(self) -> int:
        return self.value.end


class Reading(NamedTuple):
    text: str  # with the slips mended that the reader mends, and as many lines as before
    root: Node
    values: dict[str, Any]
    source: Source


@lru_cache(4)
def reading_of(text: str, file: str) -> Reading:
    source, events = source_and_events(text, file)
    text, rest = retyped(text, ALL_KEYS), iter(events[2:])
    return Reading(text, _node(next(rest), rest, text), as_json(source.data), source)


def _node(event: Any, rest: Iterator[Any], text: str) -> Node:
    start, end = event.start_mark.index, event.end_mark.index
    node = Node(event, start, start + len(text[start:end].rstrip()))
    if not (node.is_group or node.is_list):
        return node
    node.end = start
    while not isinstance(event := next(rest), yaml.CollectionEndEvent):
        first = _node(event, rest, text)
        if node.is_group:
            entry = _setting(first, _node(next(rest), rest, text), text)
        elif dash := not node.is_flow and DASH.match(text, node.end):
            entry = Entry(len(node.entries), dash.end() - 1, dash.end(), first)
        else:
            entry = Entry(len(node.entries), first.start, None, first)
        node.entries.append(entry)
        node.end = entry.end
    if node.is_flow and event.end_mark:
        node.end = max(node.end, event.end_mark.index)
    return node


def _setting(key: Node, value: Node, text: str) -> Entry:
    name = key_name(getattr(key.event, "value", "?").partition(":")[0])
    if colon := COLON.match(text, key.end):
        return Entry(name, key.start, colon.end(), value)
    value.start = value.end = key.end  # as in {size:6}, which YAML takes for one word
    return Entry(name, key.start, None, value)
