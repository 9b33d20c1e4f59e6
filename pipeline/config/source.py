"""Reads YAML as plain text values that remember their lines."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import yaml

from pipeline.errors import InputError, Keys, Problem, quoted, refuse
from pipeline.puzzles.registry import plain

MAX_MEGABYTES = 1
MAX_DEPTH = 12
MAX_VALUES = 50_000  # with aliases expanded
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SPELLINGS = {"color": "colour", "time_zone": "timezone", "section": "sections"}
SPELLINGS |= {day[:3]: day for day in WEEKDAYS}
FREE_TEXT = ("title", "subtitle", "author", "publisher", "blurb", "colour", "seed", "url")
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

    def problem(self, keys: Keys, cause: str, mend: str = "") -> Problem:
        """Placed on the line of these keys, or of the nearest thing that holds them."""
        holders = (keys[:length] for length in range(len(keys), -1, -1))
        line = next((self.lines[holder] for holder in holders if holder in self.lines), 0)
        return Problem(cause, mend, self.file, line)


def parse_yaml(text: str, file: str, known_keys: Collection[str]) -> Source:
    text = _retyped(text, known_keys)
    try:
        _check_depth(text, file)
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise refuse("This line holds a control character.", "Type it again.", file, line) from None
    if not isinstance(root, yaml.MappingNode):
        mend = "Write one setting a line, like 'size: 9'. 'puzzlepress init' makes a starter."
        raise refuse("This file holds no settings.", mend, file, 1)
    reader = _Reader(Source(file, lines={(): root.start_mark.line + 1}), text, known_keys)
    reader.source.data = reader.read(root, ())
    return reader.source


def _retyped(text: str, known_keys: Collection[str]) -> str:
    """Mend the slips that leave no doubt: tabs, no-break spaces, and no space after a colon."""

    def spaced(match: re.Match[str]) -> str:
        return f"{match[1]}{match[2]}: " if key_name(match[2]) in known_keys else match[0]

    text = re.sub("[\u00a0\u2007\u202f\u3000\u2028\u2029\x85]", " ", text).replace("\u200b", "")
    step = min(map(len, re.findall(r"(?m)^ +(?=\S)", text)), default=2)  # what a tab stands for
    text = re.sub(r"(?m)^[ \t]+", lambda match: match[0].expandtabs(step), text).replace("\t", " ")
    return re.sub(r"(?m)^( *(?:- +)?)([A-Za-z][\w -]{0,30}):(?=\S)", spaced, text)


def _check_depth(text: str, file: str) -> None:
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.BaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or count > 2 * MAX_VALUES:
            raise _too_large(file, event.start_mark.line + 1 if event.start_mark else 0)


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
    def __init__(self, source: Source, text: str, known_keys: Collection[str]) -> None:
        self.source, self.text_lines = source, text.split("\n")
        self.known_keys, self.values = known_keys, 0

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
        text = node.value + self._lost_to_comment(node, keys)
        return None if text.strip().lower() in NULLS else text.strip()

    def _mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, value_node in node.value:
            key = key_name(key_node.value) if isinstance(key_node, yaml.ScalarNode) else "?"
            line = key_node.start_mark.line + 1
            name, colon, rest = key_node.value.partition(":") if key != "?" else ("", "", "")
            if colon and not value_node.value:  # {size:6}, with no space
                key, value_node.value = key_name(name), rest
            if key == "<<" and isinstance(value_node, yaml.MappingNode):
                merged |= self.read(value_node, keys)
            elif key in own:
                cause = f"{quoted(key)} is already set on line {self.source.lines[*keys, key]}."
                self.source.problems.append(Problem(cause, "Keep one.", self.source.file, line))
            else:
                self.source.lines[*keys, key] = line
                own[key] = self.read(value_node, (*keys, key))
                if own[key] is None and key not in self.known_keys:
                    cause = f"{quoted(key_node.value)} is not a setting, and has no value."
                    mend = "Inside { }, a comma ends a value: quote text, and put lists in [ ]."
                    self.source.problems.append(Problem(cause, mend, self.source.file, line))
        return {key: value for key, value in (merged | own).items() if value is not None}

    def _lost_to_comment(self, node: yaml.Node, keys: Keys) -> str:
        """YAML reads `Sudoku #1` as `Sudoku`. A number or a colour after the # is put back."""
        if not keys or keys[-1] not in FREE_TEXT or node.end_mark.line >= len(self.text_lines):
            return ""
        rest = self.text_lines[node.end_mark.line][node.end_mark.column :]
        if keys[-1] == "colour":
            code = re.match(r" *#[0-9a-fA-F]{3,6}\b", rest)
            return code[0] if code and not node.value else ""
        if kept := re.match(r"( *#(?:\d.*?| \d+))(?: +#(?: .*)?| *)$", rest):
            return kept[1]
        if re.match(r" ?#[^\s#]", rest):
            cause = f"{quoted(rest.strip())} could be a comment or part of the {keys[-1]}."
            mend = "Put the text in double quotes, or a space after the # of a comment."
            self.source.problems.append(self.source.problem(keys, cause, mend))
        return ""
