"""Who is in a class: each sheet's name, group and size of print."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import cycle
from typing import NamedTuple

from pipeline.book.style import Style
from pipeline.config.class_settings import MAX_PUPILS, ClassSettings
from pipeline.config.plan import Config
from pipeline.config.source import key_name
from pipeline.errors import InputError, Keys, Problem, listed, quoted, refuse
from pipeline.formats.class_headings import GROUP, LARGE_PRINT, bare_word, is_ticked
from pipeline.formats.class_lists import ClassList, read_class_list

LIST_FILE = re.compile(r".+\.(csv|tsv|txt|xlsx?|ods|numbers)", re.IGNORECASE)
MOST_TOLD = 20
LIKENESS = 0.8  # of a name that is probably mistyped


class Pupil(NamedTuple):
    name: str  # empty on a spare sheet
    origin: tuple[str, int] = ("", 0)  # the file and the line that have it
    group: str = ""  # its key under `groups`
    large_print: bool = False
    identity: str = ""  # what its puzzles follow


class Roll(NamedTuple):
    pupils: list[Pupil]
    notes: list[str]


def take_roll(config: Config, settings: ClassSettings, style: Style) -> Roll:
    pupils, table, notes = _listed(config, settings)
    if settings.groups:
        pupils = _grouped(config, settings, pupils, table)
    pupils = _in_large_print(config, settings, pupils)
    total = settings.count or len(pupils)
    if not len(pupils) <= total <= MAX_PUPILS or not total:
        cause = f"The class has {len(pupils)} names and {total} sheets."
        mend = f"Give 'names', or a 'count' of up to {MAX_PUPILS:,} that covers them."
        raise config.refuse(("class",), cause, mend)
    config.check_each(
        {("class", "names", at): each.name for at, each in enumerate(pupils)},
        lambda name: style.text.width(name, 1),
    )
    groups = cycle(settings.groups or [""])
    pupils += [Pupil("", group=next(groups)) for _ in range(total - len(pupils))]
    return Roll(list(_identified(pupils)), [*notes, *_idle_notes(config, settings, pupils, table)])


def _same_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _identified(pupils: list[Pupil]) -> Iterator[Pupil]:
    """Pupils of one name and group, and spare sheets, are told apart by their order."""
    seen: Counter[tuple[str, str]] = Counter()
    for each in pupils:
        seen[own := (_same_name(each.name), each.group)] += 1
        yield each._replace(identity=f"{own[0]}\n{each.group}\n{seen[own]}")


def _typed(config: Config, keys: Keys, names: Sequence[str]) -> list[Pupil]:
    """A list may be typed as one text, with commas."""
    written = config.source.data
    for key in keys:
        written = written.get(str(key), []) if isinstance(written, dict) else written
    if len(names) == 1 and not isinstance(written, list):
        names = [name.strip() for name in names[0].split(",") if name.strip()]
    places = (config.source.problem((*keys, at), "") for at in range(len(names)))
    return [Pupil(name, place[2:]) for name, place in zip(names, places, strict=True)]


def _listed(
    config: Config, settings: ClassSettings
) -> tuple[list[Pupil], ClassList | None, list[str]]:
    names = settings.names
    if not (len(names) == 1 and LIST_FILE.fullmatch(names[0])):
        return _typed(config, ("class", "names"), names), None, []
    path = config.folder / names[0].replace("\\", "/")
    table = read_class_list(path, config.settings.language)
    marks, notes = table.column(LARGE_PRINT.split()) or [], table.notes
    if any(map(is_ticked, marks)) and not settings.is_by_name:  # a pack may be printed again
        cause = "The list's column 'Large print' is read only with 'groups' or 'weeks'."
        notes = [*notes, f"{path}: {cause} Name those pupils in 'large_print' under 'class'."]
    pupils = []
    for at, (name, row) in enumerate(zip(table.names, table.rows, strict=True)):
        wanted = is_ticked(marks[at]) if marks and settings.is_by_name else False
        if wanted is None:
            cause = f"{quoted(marks[at])} does not say whether {quoted(name)} needs large print."
            raise refuse(cause, "Write yes or no.", path, row.line)
        pupils.append(Pupil(name, (str(path), row.line), large_print=wanted))
    return pupils, table, notes


def _group_cells(config: Config, settings: ClassSettings, table: ClassList | None) -> list[str]:
    own = settings.group_column
    cells = table and table.column([own] if own else GROUP.split())
    if table and cells is None and (own or not any(g.names for g in settings.groups.values())):
        headings = listed([quoted(each) for each in table.headings if each][:MOST_TOLD])
        mend = "Give the list a row of headings, with 'Name' and 'Group'."
        if headings:
            mend = f"Head a column 'Group', or set 'group_column' to one of these: {headings}."
        cause = f"The class list has no column {quoted(own or 'Group')}."
        raise config.refuse(("class", "group_column" if own else "groups"), cause, mend)
    return cells or []


def _grouped(
    config: Config, settings: ClassSettings, pupils: list[Pupil], table: ClassList | None
) -> list[Pupil]:
    """A name under a group wins over the list's column."""
    members = [
        each._replace(group=group)
        for group, own in settings.groups.items()
        for each in _typed(config, ("class", "groups", group, "names"), own.names)
    ]
    if not pupils:  # group by group, the pile itself would tell
        return sorted(members, key=lambda each: _same_name(each.name))
    cells = _group_cells(config, settings, table)
    named: dict[str, str] = {}
    problems = []
    for each in members:
        if named.setdefault(_same_name(each.name), each.group) != each.group:
            problems.append(
                Problem(f"{quoted(each.name)} is in two groups.", "Keep one.", *each.origin)
            )
    known = {bare_word(group): group for group in settings.groups}
    grouped = []
    for at, each in enumerate(pupils):
        cell = cells[at] if cells else ""
        group = named.get(_same_name(each.name)) or known.get(bare_word(key_name(cell)), "")
        grouped.append(each._replace(group=group))
        if not group:
            problems.append(_no_group(each, cell, list(settings.groups), has_column=bool(cells)))
    if problems:
        raise InputError(*problems[:MOST_TOLD])
    return grouped


def _no_group(pupil: Pupil, cell: str, groups: list[str], *, has_column: bool) -> Problem:
    if cell:
        cause = (
            f"{quoted(pupil.name)} is in the group {quoted(cell)}, which 'groups' does not have."
        )
        return Problem(cause, f"Write {listed(groups)}, or add that group.", *pupil.origin)
    mend = (
        f"Write {listed(groups)} in the column."
        if has_column
        else "Add the name to a group's 'names'."
    )
    return Problem(f"{quoted(pupil.name)} is in no group.", mend, *pupil.origin)


def _is_absent(named: Pupil, pupils: list[Pupil]) -> bool:
    return all(_same_name(named.name) != _same_name(each.name) for each in pupils)


def _mistyped(named: list[Pupil], pupils: list[Pupil]) -> Iterator[Problem]:
    """A name like nobody's may be of a pupil who has left."""
    names = [pupil.name for pupil in pupils]
    for each in (each for each in named if _is_absent(each, pupils)):
        fuller = [name for name in names if _same_name(each.name) in _same_name(name).split()]
        if near := fuller or get_close_matches(each.name, names, 1, LIKENESS):
            cause = f"{quoted(each.name)} is not in the class."
            yield Problem(cause, f"Did you mean {quoted(near[0])}?", *each.origin)


def _in_large_print(config: Config, settings: ClassSettings, pupils: list[Pupil]) -> list[Pupil]:
    if [name.lower() for name in settings.large_print] in (["true"], ["yes"]):
        mend = "List the pupils' names. For the whole class, move it to the top of the file."
        raise refuse("Here 'large_print' takes names.", mend).about("class", "large_print")
    named = _typed(config, ("class", "large_print"), settings.large_print)
    if mistyped := list(_mistyped(named, pupils)):
        raise InputError(*mistyped[:MOST_TOLD])
    wanted = {_same_name(each.name) for each in named}
    return [
        each._replace(large_print=each.large_print or _same_name(each.name) in wanted)
        for each in pupils
    ]


def _idle_notes(
    config: Config, settings: ClassSettings, pupils: list[Pupil], table: ClassList | None
) -> Iterator[str]:
    lists: dict[Keys, list[str]] = {("class", "large_print"): settings.large_print}
    lists |= {("class", "groups", key, "names"): own.names for key, own in settings.groups.items()}
    named = [each for keys, names in lists.items() for each in _typed(config, keys, names)]
    if gone := list(dict.fromkeys(quoted(each.name) for each in named if _is_absent(each, pupils))):
        cause = f"Not in the class: {listed(gone[:MOST_TOLD], 'and')}."
        yield config.note(("class",), cause, "Remove those names, or add the pupils.")
    if large := [quoted(each.name) for each in pupils if each.large_print]:
        yield f"Large print is for {listed(large[:MOST_TOLD], 'and')}."
    used = {each.group for each in pupils}
    for group in (group for group in settings.groups if group not in used):
        cause = f"Nobody is in the group {quoted(group)}."
        yield config.note(("class", "groups", group), cause, "It gets no sheets.")
    if settings.group_column and not (settings.groups and table):
        cause = "'group_column' has no effect without 'groups' and a class list."
        yield config.note(("class", "group_column"), cause, "Remove it.")
