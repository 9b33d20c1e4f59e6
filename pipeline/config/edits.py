"""Changes to a config: made to its raw values, and put in words for its owner."""

import json
import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from pipeline.config.print_settings import PrintSettings
from pipeline.config.section_settings import Layout
from pipeline.config.settings import PageSettings
from pipeline.errors import Keys, listed

# Each may be written as one value or as a group, so advice spells out the whole of it.
SHORT_FOR = {
    "layout": Layout.short_for,
    "page": PageSettings.short_for,
    "print": PrintSettings.short_for,
}


class Edit(NamedTuple):
    keys: Keys
    value: object  # None removes the setting, and a slice keeps part of a list
    words: str = ""  # where the new value is not worth quoting


def edited(data: Mapping[str, Any], edits: Iterable[Edit]) -> dict[str, Any]:
    result = deepcopy(dict(data))
    for (*path, name), value, _ in edits:
        holder: Any = result
        for key in path:
            if isinstance(key, str) and not isinstance(holder.setdefault(key, {}), dict | list):
                holder[key] = {SHORT_FOR[key]: holder[key]}
            holder = holder[key]
        if value is None:
            holder.pop(name, None)
        elif isinstance(value, slice):
            holder[name] = holder[name][value]
        else:
            holder[name] = deepcopy(value)
    return result


def in_words(data: Mapping[str, Any], edits: Iterable[Edit]) -> str:
    """Such as: set 'layout: 2' in section 3 and remove 'player'."""
    edits = list(edits)
    result = edited(data, (edit for edit in edits if not edit.words))
    return listed(dict.fromkeys(edit.words or _phrase(result, edit.keys) for edit in edits), "and")


def place_of(keys: Keys) -> str:
    """Nothing for a setting at the top."""
    if keys[0] == "sections":
        return f" in section {int(keys[1]) + 1}"
    return f" under '{keys[0]}'" if len(keys) > 1 else ""


def _phrase(data: Any, keys: Keys) -> str:
    keys = next((keys[: at + 1] for at, key in enumerate(keys) if key in SHORT_FOR), keys)
    *path, name = keys
    for key in path:
        data = data[key]
    value = data.get(name)
    if value is None or value == {}:
        return f"remove '{name}'{place_of(keys)}"
    if isinstance(value, dict) and [*value] == [SHORT_FOR.get(str(name))]:
        (value,) = value.values()
    return f"set '{name}: {_written(value)}'{place_of(keys)}"


def _written(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_written(item)}' for key, item in value.items())}}}"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if re.fullmatch(r"[\w. -]+", text) else json.dumps(text, ensure_ascii=False)
