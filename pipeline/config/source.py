"""Reads YAML as plain text values that remember their lines."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from pipeline.config.comments import TextKind
from pipeline.config.free_text import TextLoader
from pipeline.errors import InputError, Keys, Problem, SettingLine, quoted, refuse
from pipeline.puzzles.registry import plain

MAX_MEGABYTES = 1
MAX_DEPTH = 12
MAX_VALUES = 50_000  # with aliases expanded
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SPELLINGS = {"color": "colour", "colors": "colours", "time_zone": "timezone", "section": "sections"}
SPELLINGS |= {day[:3]: day for day in WEEKDAYS}
NULLS = ("", "~", "null")
QUOTE = "If the text holds ':' or '#', or starts with a symbol, put it in double quotes."


def key_name(key: object) -> str:
    name = plain(key).replace("-", "_")
    return SPELLINGS.get(name, name)


@dataclass
class Source:
    """A config's raw values, and where each came from."""

    file: str
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Keys, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    def problem(self, keys: Keys, cause: str, mend: str = "") -> Problem:
        """Placed on the line of these keys, or of the nearest thing that holds them."""
        holders = (keys[:length] for length in range(len(keys), -1, -1))
        line = next((self.lines[holder] for holder in holders if holder in self.lines), 0)
        return Problem(cause, mend, self.file, SettingLine.of(line, keys))


def parse_yaml(
    text: str,
    file: str,
    known_keys: Collection[str],
    text_kinds: Mapping[str, TextKind],
    events: list[Any] | None = None,
) -> Source:
    """`events` is filled with the parser's, whose marks are places in the `retyped` text."""

    def known(key: str) -> str:
        return key_name(key) if key_name(key) in known_keys else ""

    text = retyped(text, known_keys)
    try:
        loader = _BoundedLoader(text, file, text_kinds, known)
        loader.events = [] if events is None else events
        root = loader.get_single_node()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise refuse("This line holds a control character.", "Type it again.", file, line) from None
    if not isinstance(root, yaml.MappingNode):
        mend = "Write one setting a line, like 'size: 9'. 'puzzlepress init' makes a starter."
        raise refuse("This file holds no settings.", mend, file, 1)
    source = Source(file, {}, {(): root.start_mark.line + 1}, loader.problems, loader.notes)
    source.data = _Reader(source, known_keys, text_kinds).read(root, ())
    return source


def retyped(text: str, known_keys: Collection[str]) -> str:
    """Mend the slips that leave no doubt: tabs, no-break spaces, and no space after a colon."""

    def spaced(match: re.Match[str]) -> str:
        return f"{match[1]}{match[2]}: " if key_name(match[2]) in known_keys else match[0]

    text = re.sub("[\u00a0\u2007\u202f\u3000\u2028\u2029\x85]", " ", text).replace("\u200b", "")
    text = re.sub(r"(?m)^```\w* *$", "", text)  # as copied from a web page
    step = tab_width(text)
    text = re.sub(r"(?m)^[ \t]+", lambda match: match[0].expandtabs(step), text).replace("\t", " ")
    return re.sub(r"(?m)^( *(?:- +)?)([A-Za-z][\w -]{0,30}):(?=\S)", spaced, text)


def tab_width(text: str) -> int:
    return min(map(len, re.findall(r"(?m)^ +(?=\S)", text)), default=2)


class _BoundedLoader(TextLoader):
    events: list[Any]
    depth = 0

    def get_event(self) -> Any:
        self.events.append(event := super().get_event())  # type: ignore[no-untyped-call]
        self.depth += isinstance(event, yaml.CollectionStartEvent)
        self.depth -= isinstance(event, yaml.CollectionEndEvent)
        if self.depth > MAX_DEPTH or len(self.events) > 2 * MAX_VALUES:
            raise _too_large(self.file, event.start_mark.line + 1)
        return event


def _too_large(file: str, line: int) -> InputError:
    cause = f"A config may nest {MAX_DEPTH} deep and hold {MAX_VALUES:,} values; this has more."
    return refuse(cause, "Look for stray brackets or aliases.", file, line)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    unclosed = "flow" in (error.context or "") or "quoted" in (error.context or "")
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    mend = "Close its bracket or quote." if unclosed else "Line it up with the settings beside it."
    advice = (QUOTE, mend) if "mapping values" in (error.problem or "") else (mend, QUOTE)
    line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else 0
    return refuse(f"This cannot be read as YAML ({error.problem}).", " ".join(advice), file, line)


class _Reader:
    def __init__(
        self, source: Source, known_keys: Collection[str], text_kinds: Mapping[str, TextKind]
    ) -> None:
        self.source, self.known_keys, self.text_kinds = source, known_keys, text_kinds
        self.values = 0

    def read(self, node: yaml.Node, keys: Keys) -> Any:
        self.values += 1
        if self.values > MAX_VALUES or len(keys) > MAX_DEPTH:
            raise _too_large(self.source.file, node.start_mark.line + 1)
        self.source.lines.setdefault(keys, node.start_mark.line + 1)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        if isinstance(node, yaml.SequenceNode):
            return [self.read(item, (*keys, index)) for index, item in enumerate(node.value)]
        if getattr(node, "style", None):
            return node.value
        text = node.value.strip()
        if text and keys[0] == "wording" and keys[1:]:
            return text
        if text.lower() not in NULLS or (text.istitle() and isinstance(keys[-1], int)):
            return text  # Null is a surname too
        if text not in NULLS and self.text_kinds.get(str(keys[-1])) is TextKind.PRINTED:
            cause = f"{quoted(text)} is read as no {keys[-1]}."
            self.source.notes.append(self.source.problem(keys, cause, "To print it, quote it."))
        return None

    def _mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        follows_text = False
        for key_node, value_node in node.value:
            key = key_name(key_node.value) if isinstance(key_node, yaml.ScalarNode) else "?"
            name, colon, rest = key_node.value.partition(":") if key != "?" else ("", "", "")
            if colon and not value_node.value:  # {size:6}, with no space
                key, value_node.value = key_name(name), rest
            line = SettingLine.of(key_node.start_mark.line + 1, (*keys, key))
            if key == "<<" and isinstance(value_node, yaml.MappingNode):
                merged |= self.read(value_node, keys)
            elif key in own:
                cause = f"{quoted(key)} is already set on line {self.source.lines[*keys, key]}."
                self.source.problems.append(Problem(cause, "Keep one.", self.source.file, line))
            else:
                self.source.lines[*keys, key] = int(line)
                own[key] = self.read(value_node, (*keys, key))
                is_cut_off = follows_text and not colon and _has_no_colon(key_node)
                if own[key] is None and keys[:1] == ("wording",):
                    cause = f"{quoted(key_node.value)} has no text."
                    mend = 'Quote a text that holds a comma. To print nothing, write "".'
                    self.source.problems.append(Problem(cause, mend, self.source.file, line))
                elif own[key] is None and (key not in self.known_keys or is_cut_off):
                    what = "has" if key in self.known_keys else "is not a setting, and has"
                    cause = f"{quoted(key_node.value)} {what} no value."
                    mend = "Inside { }, a comma ends a value: quote text, and put lists in [ ]."
                    self.source.problems.append(Problem(cause, mend, self.source.file, line))
            follows_text = self.text_kinds.get(key) in (TextKind.PRINTED, TextKind.LIST)
        return {key: value for key, value in (merged | own).items() if value is not None}


def _has_no_colon(key: yaml.Node) -> bool:
    """As `Hints` has none in `{title: Tips, Hints}`."""
    return not re.compile(" *:").match(key.end_mark.buffer or "", key.end_mark.pointer)
