"""The settings that choose pictures: a set's name, or a list, as the one text that is stored."""

import re
from typing import Annotated

from pydantic import WithJsonSchema

from pipeline.config.values import bare, typed, validating
from pipeline.errors import listed, quoted, refuse, suggestion
from pipeline.puzzles.registry import FAMILIES, plain
from pipeline.symbols import PICTURES, SETS, as_symbols, can_take, entries_of, is_file, is_pictures

MAX_ENTRIES = 100
WRITTEN = tuple(
    dict.fromkeys(
        name
        for family in FAMILIES.values()
        for kind in family.maker.kinds
        for name in family.drawing.symbol_sets(kind.size)
        if name != PICTURES
    )
)
# One emoji: a flag, or a sign with its modifiers and whatever is joined to it.
SIGN = r"\S[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
EMOJI = rf"[\U0001f1e6-\U0001f1ff]{{2}}|{SIGN}(?:\u200d{SIGN})*"


def _entries(value: object) -> list[str]:
    """A list may also be typed on one line without brackets, and emoji with nothing between."""
    parts = value if isinstance(value, list) else re.split("[,|、，]", str(value))  # noqa: RUF001
    if value is None or any(isinstance(each, list | dict | None) for each in parts):
        raise refuse("This must be a set's name or a list.", "Write a list as [⭐, 🌈, sun.svg].")
    entries: list[str] = []
    for part in parts:
        text = typed(part).replace("\\", "/")
        if "|" in text:
            raise refuse(f"{quoted(text)} has a '|' in its name.", "Rename the file.")
        is_signs = not (is_file(text) or any(char.isalpha() for char in text))
        entries += re.findall(EMOJI, text) if is_signs else [text]
    if not 0 < len(entries) <= MAX_ENTRIES:
        raise refuse(f"This lists {len(entries)} pictures.", f"List from 1 to {MAX_ENTRIES}.")
    return entries


def parse_symbols(value: object) -> str:
    entries = _entries(value)
    if len(entries) > 1:
        return as_symbols(entries)
    if is_file(entries[0]) or not any(char.isalpha() for char in entries[0]):
        raise refuse("One picture cannot fill a grid.", "List 4, 6 or 9, as the grid's size is.")
    name = plain(bare(entries[0]))
    if name not in (*WRITTEN, *SETS):
        close = suggestion(name, (*WRITTEN, *SETS))
        every = f"Use {', '.join(WRITTEN)}, a list, or a set of pictures: {', '.join(SETS)}."
        mend = close if close.startswith("Did") else every
        raise refuse(f"{quoted(entries[0])} is not a set of symbols.", mend)
    return name


def parse_motif(value: object) -> str:
    entries = _entries(value)
    name = plain(bare(entries[0]))
    return name if len(entries) == 1 and name in SETS else as_symbols(entries)


def check_offered(symbols: str, offered: tuple[str, ...], size: int, kind: str) -> None:
    """`kind` comes with its article."""
    if can_take(symbols, offered, size):
        return
    if is_pictures(symbols) and PICTURES in offered:
        cause = (
            f"{kind.capitalize()} needs {size} pictures, but this lists {len(entries_of(symbols))}."
        )
        raise refuse(cause, f"List {size}, or name a set such as animals.")
    others = listed("a set of pictures" if each == PICTURES else each for each in offered)
    what = PICTURES if is_pictures(symbols) else symbols
    mend = f"Use {others}." if len(offered) > 1 else "Remove 'symbols'."
    if len(offered) == 1 and is_pictures(symbols):
        mend += " In a book, 'motif' puts pictures on the pages."
    raise refuse(f"{kind.capitalize()} cannot be printed with {what}.", mend)


def _schema(*names: str) -> WithJsonSchema:
    listing = {"type": "array", "items": {"type": "string"}}
    return WithJsonSchema({"anyOf": [{"enum": list(names)}, {"type": "string"}, listing]})


Symbols = Annotated[str, validating(parse_symbols), _schema(*WRITTEN, *SETS)]
Motif = Annotated[str, validating(parse_motif), _schema("none", *SETS)]
