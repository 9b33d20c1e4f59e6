"""The JSON Schema for editors, and the keys that each group of settings takes."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, get_args, get_origin

from pipeline.config.comments import PHRASE, TextKind
from pipeline.config.part import Part
from pipeline.config.section_settings import FamilyOptions
from pipeline.config.settings import Settings
from pipeline.errors import Keys


def hints_in(hint: object) -> Iterator[Any]:
    """A type, and all the types and marks within it."""
    yield hint
    for each in get_args(hint):
        yield from hints_in(each)


def part_in(hint: object) -> type[Part] | None:
    """The group of settings that a type is, or is a list of."""
    classes = (each for each in hints_in(hint) if isinstance(each, type))
    return next((each for each in classes if issubclass(each, Part)), None)


@cache
def _with_inner(part: type[Part]) -> tuple[type[Part], ...]:
    inner = filter(None, (part_in(field.annotation) for field in part.model_fields.values()))
    return part, *dict.fromkeys(each for own in inner for each in _with_inner(own))


PARTS = {part.__name__: part for part in _with_inner(Settings)}


def keys_of(part: type[Part]) -> list[str]:
    return list(part.field_names())


ALL_KEYS = frozenset(key for part in PARTS.values() for key in keys_of(part))


def _text_kind(hint: object) -> TextKind | None:
    if isinstance(hint, TextKind):
        return hint
    kind = next(filter(None, map(_text_kind, get_args(hint))), None)
    return TextKind.LIST if kind is TextKind.PRINTED and get_origin(hint) is list else kind


# The settings that hold free text, which their types mark. `class` may be a list of names itself.
TEXT_KINDS = {
    field.alias or name: kind
    for part in PARTS.values()
    for name, field in part.model_fields.items()
    for kind in map(_text_kind, (field.annotation, *field.metadata))
    if kind
} | {"class": TextKind.LIST, "colours": TextKind.COLOUR, PHRASE: TextKind.PRINTED}


def part_at(keys: Keys, top: type[Part] = Settings) -> type[Part] | None:
    """None for a mistyped key, or a setting that is no group."""
    part: type[Part] | None = top
    is_name = False  # of one of several groups, as the user calls it
    for key in keys:
        if is_name:
            is_name = False
        elif isinstance(key, str):
            if not part or key not in part.field_names():
                return None
            hint = part.model_fields[part.field_names()[key]].annotation
            part, is_name = part_in(hint), get_origin(hint) is dict
    return part


def homes_of(key: str) -> list[str]:
    """Where a setting may go, in words."""
    if key in keys_of(Settings):
        return ["at the top"]
    parts = {group: part_at((group,)) for group in keys_of(Settings)}
    return [f"under '{group}'" for group, part in parts.items() if part and key in keys_of(part)]


def json_schema() -> dict[str, Any]:
    schema = Settings.model_json_schema()
    groups = {"Settings": schema, **schema["$defs"]}
    for name, group in groups.items():
        part = PARTS[name]
        helps = help_texts(part)
        for key, field in part.field_names().items():
            group["properties"][key].pop("default", None)  # these are in points, not as typed
            if field in helps:
                group["properties"][key]["description"] = helps[field]
        if part.short_for:
            schema["$defs"][name] = {"anyOf": [group, group["properties"][part.short_for]]}
    for group, key in (
        ("DailySettings", "skip"),
        ("DailySettings", "holidays"),
        ("ClassSettings", "names"),
        ("ClassSettings", "large_print"),
        ("GroupSettings", "names"),
    ):
        groups[group]["properties"][key]["type"] = ["array", "string"]
    for group in groups.values():
        for key in group["properties"].keys() & {"front", "back", "intro"}:
            if entry := group["properties"][key].get("items"):  # one may stand for a list of one
                listed = {"type": group["properties"][key].pop("type"), "items": entry}
                del group["properties"][key]["items"]
                group["properties"][key]["anyOf"] = [listed, entry]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def help_texts(part: type[Part]) -> dict[str, str]:
    """Read here, not by pydantic, so that ordinary runs do not parse the source."""
    written = (
        base for base in part.__mro__ if issubclass(base, Part) and base is not FamilyOptions
    )
    return {name: text for base in written for name, text in _docstrings(base).items()}


@cache
def _docstrings(part: type[Part]) -> dict[str, str]:
    definition = ast.parse(inspect.getsource(part)).body[0]
    return {
        ast.unparse(field.target): ast.literal_eval(text.value)
        for field, text in pairwise(getattr(definition, "body", []))
        if isinstance(field, ast.AnnAssign) and isinstance(text, ast.Expr)
    }
