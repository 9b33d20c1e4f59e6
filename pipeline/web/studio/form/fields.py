"""What the page is told about a setting. It draws these, and knows no setting by name."""

import tomllib
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.errors import Keys
from pipeline.puzzles.model import Record

Fields = dict[str, "Field"]  # by their keys from the top or from their card, joined by dots


class Option(NamedTuple):
    value: Any
    label: str
    heading: str = ""
    colour: str = ""
    also: tuple[Record, ...] = ()  # the edits that keep other settings valid
    says: str = ""  # what those do, where it may surprise

    @property
    def record(self) -> Record:
        told = {name: each for name, each in zip(self._fields, self, strict=True) if each}
        return told | {"value": self.value}


@dataclass
class Field:
    keys: Keys
    control: str
    label: str
    help: str = ""
    value: Any = None
    usual: Any = None  # what applies while there is no value
    unset: str = ""  # what a menu calls having no value
    colour: str = ""  # the value, as a screen shows it
    choices: list[Option] = field(default_factory=list)
    files: tuple[str, ...] = ()  # the kinds of file that it can name
    typed: str = ""  # the control for a value that is not among the choices
    tried: bool = False  # the page asks which of the choices fit
    is_idle: bool = False  # it has no effect beside the other settings

    # A list's cards, or a card's fields.
    fields: list["Field"] = field(default_factory=list)
    more: list["Field"] = field(default_factory=list)
    basis: tuple[Record, ...] = ()  # the edits that write out a list which is only implied
    emptied: tuple[Record, ...] = ()  # those that remove its last card, if that may go
    adds: str = ""  # the button that adds the first choice
    named: bool = False  # cards are under names, not in order

    @property
    def is_shown(self) -> bool:
        """Whatever is set stays in view, or it could not be mended."""
        return self.value is not None or not self.is_idle

    @cached_property
    def record(self) -> Record:
        """Of a field that is finished."""
        told = {name: each for name, each in vars(self).items() if each}
        told |= {"keys": self.keys, "value": self.value, "usual": self.usual}
        for name in told.keys() & {"choices", "fields", "more"}:
            told[name] = [each.record for each in told[name]]
        return told


@cache
def layout() -> Record:
    return tomllib.loads(Path(__file__).with_name("form.toml").read_text(encoding="utf-8"))


@lru_cache(1024)
def spelled(name: Hashable) -> str:
    """A key or a value, as words."""
    words = str(name).replace("_", " ").replace("-", " ")
    return str(layout()["names"].get(name) or words[:1].upper() + words[1:])


def options(values: Iterable[Any], heading: str = "") -> list[Option]:
    return [Option(value, spelled(value), heading) for value in values]


def setting(keys: Keys, value: object) -> Record:
    """An edit, as the page sends it. None removes the setting."""
    if value is None:
        return {"op": "remove", "keys": keys}
    return {"op": "set", "keys": keys, "value": value}


def take(fields: Fields, names: Iterable[str]) -> list[Field]:
    """Removes these, and gives those that are shown. A group's name takes what is left of it."""
    found = (
        key
        for name in names
        for key in ([name] if name in fields else list(fields))
        if key == name or key.startswith(f"{name}.")
    )
    return [each for each in map(fields.pop, found) if each.is_shown]
