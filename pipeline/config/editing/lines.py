"""The lines that an entry takes up, with the comments that belong to it."""

import re

from pipeline.config.editing.spans import Entry, Node
from pipeline.config.schema import ALL_KEYS
from pipeline.config.source import key_name

SWITCHED_OFF = re.compile(r"#+ *(?:- [{\w]|([\w-]+):)")


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    """Where its newline is. Every line has one."""
    return text.index("\n", at)


def column_of(text: str, at: int) -> int:
    return at - line_start(text, at)


def starts_line(text: str, at: int) -> bool:
    return not text[line_start(text, at) : at].strip()


def below(text: str, entry: Entry) -> int:
    """The start of the line after an entry, and after the comments that are indented under it."""
    deeper = re.compile(rf"(?: {{{column_of(text, entry.start) + 1},}}#.*\n)*")
    found = deeper.match(text, line_end(text, entry.end) + 1)
    return found.end() if found else len(text)


def above(text: str, holder: Node, at: int) -> int:
    """The start of the comments right above an entry. A setting that is switched off is none."""
    start = line_start(text, holder.entries[at].start)
    floor = below(text, holder.entries[at - 1]) if at else 0
    while start > floor:
        earlier = line_start(text, start - 1)
        line = text[earlier:start].strip()
        off = SWITCHED_OFF.match(line)
        if not line.startswith("#") or (off and (not off[1] or key_name(off[1]) in ALL_KEYS)):
            break
        start = earlier
    return start


def is_by_lines(text: str, holder: Node) -> bool:
    """Whether each entry has its lines to itself, as may be so in brackets too."""
    ending = re.compile(r" *,? *(?:#.*)?\n")
    return all(starts_line(text, e.start) and ending.match(text, e.end) for e in holder.entries)
