"""A config's raw values as JSON, in which an editor can tell a number from a text."""

import json
import re
from contextlib import suppress
from typing import Any

from pipeline.config.comments import TextKind
from pipeline.config.schema import PARTS, TEXT_KINDS, hints_in
from pipeline.config.source import key_name
from pipeline.config.values import parse_flag
from pipeline.errors import InputError, Keys

NUMBER = re.compile(r"0|-?[1-9][0-9]{0,11}|-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9]")
FLAGS = frozenset(
    field.alias or name
    for part in PARTS.values()
    for name, field in part.model_fields.items()
    if bool in hints_in(field.annotation)
)


def as_json(value: Any, keys: Keys = ()) -> Any:
    """One form for all that is read alike. A setting that holds text is never a number."""
    if isinstance(value, dict):
        pairs = ((key_name(key), item) for key, item in value.items() if item is not None)
        return {key: as_json(item, (*keys, key)) for key, item in pairs}
    if isinstance(value, list):
        return [as_json(item, (*keys, at)) for at, item in enumerate(value)]
    if value is None:
        return None
    text = value if isinstance(value, str) else json.dumps(value)
    name = next((key for key in reversed(keys) if isinstance(key, str)), "")
    kind = TEXT_KINDS.get(name)
    if keys[:1] == ("wording",) or (kind and (kind is not TextKind.LIST or keys[-1] != name)):
        return text
    if name in FLAGS:
        with suppress(InputError):
            return parse_flag(text)
    return json.loads(text) if text in ("true", "false") or NUMBER.fullmatch(text) else text


def fingerprint(value: Any) -> str:
    """For comparing, since to Python True is 1."""
    return json.dumps(value, sort_keys=True)


def value_at(values: Any, keys: Keys) -> Any:
    for key in keys:
        if isinstance(values, list) and isinstance(key, int) and 0 <= key < len(values):
            values = values[key]
        else:
            values = values.get(key) if isinstance(values, dict) else None
    return values
