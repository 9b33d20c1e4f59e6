"""Writes values as a person would type them."""

import datetime as dt
import json
import re
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

WIDTH = 72  # of a list on one line
# Older YAML reads these as something other than text.
AMBIGUOUS = re.compile(r"(?i)y|n|yes|no|on|off|null|[-+]?[\d_]+(?::[\d._]+)+")
JOINERS = "\u200c\u200d"  # unseen, but part of words and emoji


class Caution(IntEnum):
    """The reader is kind to free text, so how a text is read depends on what stands around it."""

    NONE = 0
    QUOTES = 1
    ESCAPES = 2


class Writer(NamedTuple):
    step: int = 2  # the file's indentation
    caution: Caution = Caution.NONE
    is_ascii: bool = False  # for a file whose encoding lacks the text's characters

    def inline(self, value: Any, *, in_flow: bool = True, style: str = "") -> str:
        if isinstance(value, dict):
            pairs = (f"{self.key(key)}: {self.inline(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, list):
            return f"[{', '.join(map(self.inline, value))}]"
        if not isinstance(value, str):
            return json.dumps(value)
        if not self.caution and all(map(self._is_typeable, value)):
            if style == "'":
                return "'{}'".format(value.replace("'", "''"))
            if (
                style != '"'
                and _is_plain(value)
                and not (in_flow and re.search(r"[][{},?]", value))
            ):
                return value
        return f'"{"".join(map(self._escaped, value))}"'

    def key(self, name: str) -> str:
        is_plain = re.fullmatch(r"<<|\w[\w.-]*", name, re.ASCII)
        return name if is_plain else self.inline(name, style='"')

    def block(self, value: Any, column: int, style: str = "") -> tuple[str, str]:
        """What follows the colon of a key in this column, and the lines below it."""
        inner = column + self.step
        if isinstance(value, str) and self._fits_a_block(value, style):
            lines = value.removesuffix("\n").split("\n")
            body = "".join(f"\n{' ' * inner}{line}" if line else "\n" for line in lines)
            return "|" if value.endswith("\n") else "|-", body
        if isinstance(value, dict) and value:
            settings = (self.setting(key, item, inner) for key, item in value.items())
        elif isinstance(value, list) and self._is_long(value):
            settings = (self.item(item, inner) for item in value)
        else:
            return self.inline(value, in_flow=False, style=style), ""
        return "", "".join(f"\n{' ' * inner}{each}" for each in settings)

    def setting(self, key: str, value: Any, column: int) -> str:
        head, body = self.block(value, column)
        return f"{self.key(key)}: {head}".rstrip(" ") + body

    def item(self, value: Any, column: int, *, as_flow: bool = False, gap: int = 1) -> str:
        """An entry of a list, from its dash on."""
        if as_flow or not isinstance(value, dict) or not value:
            return f"-{' ' * gap}{self.inline(value, in_flow=False)}"
        inner = column + 1 + gap
        settings = (self.setting(key, item, inner) for key, item in value.items())
        return f"-{' ' * gap}" + f"\n{' ' * inner}".join(settings)

    def _is_long(self, items: list[Any]) -> bool:
        return any(isinstance(each, dict) for each in items) or len(self.inline(items)) > WIDTH

    def _fits_a_block(self, text: str, style: str) -> bool:
        is_wanted = style in ("|", ">") or "\n" in text
        is_tidy = text.strip() and not re.search(r"\A\s|\n\n\Z| \n| \Z", text)
        is_typeable = all(map(self._is_typeable, text.replace("\n", "")))
        return bool(is_wanted and is_tidy and is_typeable and not self.caution)

    def _is_typeable(self, char: str) -> bool:
        return (char.isprintable() or char in JOINERS) and (char.isascii() or not self.is_ascii)

    def _escaped(self, char: str) -> str:
        if char in '"\\\n\t' and self.caution < Caution.ESCAPES:
            return json.dumps(char)[1:-1]
        if self._is_typeable(char) and char not in '"\\':
            return char
        if (code := ord(char)) < 0x100:
            return f"\\x{code:02X}"
        return f"\\u{code:04X}" if code < 0x10000 else f"\\U{code:08X}"


@lru_cache(1024)
def _is_plain(text: str) -> bool:
    """Whether other programs too read it as this text, with no quotes."""
    if AMBIGUOUS.fullmatch(text) or not (text[:1].isalnum() or text[:1] > "\x7f"):
        return False
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        read = YAML(typ="safe", pure=True).load(f"- {text}")
    except (YAMLError, ValueError, RecursionError):
        return False
    return isinstance(read[0], str | dt.date) and str(read[0]) == text
