"""What the settings' models say of a group: its short form, and the order of its keys."""

from functools import cache
from typing import Any

from pipeline.config.design_settings import DesignSettings
from pipeline.config.part import Part
from pipeline.config.schema import keys_of, part_at
from pipeline.config.section_settings import Batch, Choice
from pipeline.config.settings import Settings
from pipeline.errors import Keys

LEADING = ("title", "puzzle", "variant", "size", "level", "count")  # of a choice of puzzles


def short_key(keys: Keys, value: object) -> str:
    """A list stands only for a group's names."""
    key = part.short_key(value) if (part := part_at(keys)) else ""
    return key if key == "names" or not isinstance(value, list) else ""


def key_order(keys: Keys) -> list[str]:
    part = part_at(keys)
    return _order(part) if part else []


def in_order(value: Any, keys: Keys) -> Any:
    """A new value with its keys in their usual order, and any others after them."""
    if isinstance(value, list):
        return [in_order(item, (*keys, at)) for at, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    names = dict.fromkeys([*key_order(keys), *value])
    return {name: in_order(value[name], (*keys, name)) for name in names if name in value}


@cache
def _order(part: type[Part]) -> list[str]:
    """As people write them: the book, its looks, its puzzles, and the sections last."""
    names = keys_of(part)
    if part is not Settings:
        leading = [name for name in LEADING if name in names and issubclass(part, Choice)]
        return [*dict.fromkeys([*leading, *names])]
    design, puzzles = keys_of(DesignSettings), [*_order(Batch), "sections"]
    own = [name for name in names if name not in (*design, *puzzles)]
    at = own.index("page")
    return [*own[:at], *design, *own[at:], *puzzles]
