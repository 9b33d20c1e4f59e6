"""What a YAML file is, told from its top lines alone: quickly, and even if it has mistakes."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pipeline.config.design_settings import ThemeSettings
from pipeline.config.load import saved_config
from pipeline.config.schema import ALL_KEYS, TEXT_KINDS, keys_of
from pipeline.config.settings import Settings
from pipeline.config.source import MAX_MEGABYTES, key_name, parse_yaml
from pipeline.errors import InputError
from pipeline.files import read_bytes
from pipeline.text.opening import version_of

KEY = re.compile(r"""(?m)^([ \t]*)["']?([A-Za-z][\w .-]{0,60}?)["']? *:""")
MAX_PARSED = 8000  # characters


class Outline(NamedTuple):
    keys: frozenset[str] = frozenset()
    title: str = ""

    @property
    def is_theme(self) -> bool:
        return bool(self.keys) and self.keys <= {*keys_of(ThemeSettings)}

    @property
    def is_config(self) -> bool:
        known = len(self.keys.intersection(keys_of(Settings)))
        return known > 0 and 2 * known >= len(self.keys) and not self.is_theme

    @property
    def is_foreign(self) -> bool:
        """Another program's, as opposed to a config that is empty or full of mistakes."""
        return len(self.keys & ALL_KEYS) * 3 < len(self.keys) and not self.is_theme

    @property
    def kind(self) -> str:
        return next((kind for kind in ("daily", "class") if kind in self.keys), "book")


def outline_of(path: Path) -> Outline:
    return _outline(path, version_of(path))


@lru_cache(1024)
def _outline(path: Path, _version: object) -> Outline:
    try:
        data = read_bytes(path, MAX_MEGABYTES)
        text = saved_config(data, path).text
    except InputError:
        return Outline()
    if re.match(r"(?:\s|#.*|---)*+\{", text) and (values := _parsed(text)):
        return Outline(frozenset(values), _title(values))
    found = [*KEY.finditer(text)]
    top = [each for each in found if len(each[1]) <= len(found[0][1])]
    ends = [*(each.start() for each in top[1:]), len(text)]
    settings = {
        key_name(key[2]): text[key.start() : end] for key, end in zip(top, ends, strict=False)
    }
    return Outline(frozenset(settings), _title(_parsed(settings.get("title", ""))))


def _parsed(text: str) -> dict[str, object]:
    with suppress(InputError):
        return parse_yaml(text[:MAX_PARSED], "", ALL_KEYS, TEXT_KINDS).data
    return {}


def _title(values: dict[str, object]) -> str:
    title = values.get("title")
    return " ".join(title.split()) if isinstance(title, str) else ""
