"""Parts a file at the headings that name a kind of puzzle."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.errors import InputError, Problem
from pipeline.formats.structured import records_start
from pipeline.puzzles.ids import is_imported
from pipeline.puzzles.registry import FAMILIES, KINDS

# Our text format puts an ID, which tells the kind, above each puzzle.
OWN_HEADING = re.compile(r'^[ \t",;]*#[ \t]*(?:(\w+)-\d-\w+|(i\w+)  \w).*', re.MULTILINE)
WORDED = re.compile(r"^(?=.{4,200}$).*?[A-Za-z]{4}.*", re.MULTILINE)
HOLDS_PUZZLE = re.compile(r"\d[\d._*]{15}|\.[\d._*]{15}|[^\s,;]{32}|://|\d[:#]\w*_")
HOLDS_CELLS = re.compile(r"^(?:[^\w\n]*[\dx]){3}|[^\s,;]{24}|\.[ .]*\.", re.MULTILINE)
MARKUP = re.compile(r"\s*<")


class Named(NamedTuple):
    """What a heading says of the puzzles below it. An empty part is left to the user."""

    family: str = ""
    variant: str = ""
    problem: Problem | None = None  # for a kind that is not supported
    akin: str = ""  # a family that takes the heading for a variant that it lacks


class Section(NamedTuple):
    line: int
    text: str
    named: Named
    is_for_one: bool = False  # an ID heads one puzzle, and words head any number


def sections(text: str, title: str = "") -> list[Section]:
    """`title` is a heading that stands outside the text, such as a sheet's name."""
    starts = [(0, _named(title) or Named(), False)]
    if not MARKUP.match(text):
        own = [m for m in OWN_HEADING.finditer(text) if m[1] in KINDS or is_imported(m[2] or "")]
        for match, end in zip([None, *own], [*(m.start() for m in own), len(text)], strict=True):
            if match:
                kind = KINDS.get(match[1])
                named = Named(kind.family, kind.variant) if kind else Named()
                starts.append((match.start(), named, True))
            starts += _worded(text, match.end() if match else 0, end, starts[-1][1])
    parts, line = [], 1
    ends = [*(start for start, _, _ in starts[1:]), len(text)]
    for (start, named, is_for_one), end in zip(starts, ends, strict=True):
        parts.append(Section(line, text[start:end], named, is_for_one))
        line += text.count("\n", start, end)
    return parts


def is_one_kind(parts: list[Section]) -> bool:
    return len({part.named for part in parts if HOLDS_CELLS.search(part.text)}) < 2


def _worded(text: str, start: int, end: int, current: Named) -> Iterator[tuple[int, Named, bool]]:
    """Under a title such as "Diagonal sudoku", a plain "Sudoku 1" is one of those."""
    title, since = Named(), start
    for match in WORDED.finditer(text, start, start + records_start(text[start:end])):
        if HOLDS_PUZZLE.search(match[0]) or not (named := _named(match[0])):
            continue
        if not named.variant and not named.problem:
            if named.family == current.family and not HOLDS_CELLS.search(
                text, since, match.start()
            ):
                title = current
            named = title if title.family == named.family else named
        if named != title:
            title = Named()
        since = match.end()
        if named != current:
            current = named
            yield match.start(), named, False


def _named(heading: str) -> Named | None:
    """One family's refusal gives way to another that knows the heading as its own."""
    known, refused = list[Named](), list[Named]()
    for name, family in FAMILIES.items():
        try:
            if (variant := family.notation.variant_named(heading)) is not None:
                known.append(Named(name, variant))
        except InputError as error:
            refused.append(Named(name, problem=error.problems[0]))
    if not refused:
        return known[0] if known else None
    if len(known) == len(refused) == 1:
        return known[0]._replace(akin=refused[0].family)
    return refused[-1]._replace(akin=refused[0].family)
