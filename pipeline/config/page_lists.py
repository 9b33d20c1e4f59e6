"""Checks `front`, `back` and each `intro` against each other and the rest of a config."""

from collections.abc import Iterator

from pipeline.config.page_entries import MAX_ENTRIES, SUFFIXES, PageEntry
from pipeline.config.settings import Settings
from pipeline.config.source import Source
from pipeline.errors import Keys, Problem

ONCE = ("title", "copyright", "contents", "hints", "solutions")  # and never in an intro
OF_BOOKS = ("front", "back", "intro", "copyright", "bundle")
SWITCHES = {
    "title": "title_page",
    "copyright": "copyright_page",
    "contents": "contents",
    "rules": "rules",
}
Listed = tuple[Keys, PageEntry]


def entries_at(settings: Settings, *keys: str | int) -> list[Listed]:
    """Of "front", of "back", or of the section with these keys."""
    if keys in (("front",), ("back",)):
        entries = getattr(settings, str(keys[0]))
    else:
        entries = (settings.sections[int(keys[1])] if keys else settings).intro
        keys = (*keys, "intro")
    return [((*keys, index), entry) for index, entry in enumerate(entries)]


def all_entries(settings: Settings) -> list[Listed]:
    if settings.pupils or settings.daily:
        return []
    sections: list[Keys] = [("sections", index) for index in range(len(settings.sections))]
    holders: list[Keys] = [("front",), *(sections or [()]), ("back",)]
    return [each for keys in holders for each in entries_at(settings, *keys)]


def usual_front(settings: Settings, *, for_printer: bool) -> list[str]:
    """The parts that stand before the puzzles where `front` does not list them."""
    has_title = bool(settings.title)
    has_title_page = has_title and settings.title_page is not False
    usual = {
        "title": has_title_page,
        "copyright": (for_printer and has_title_page) or bool(settings.copyright),
        "contents": has_title and len(settings.sections) > 1,
        "rules": has_title,
    }
    chosen = {name: getattr(settings, key) for name, key in SWITCHES.items() if name != "title"}
    return [name for name, is_usual in usual.items() if _first_set(chosen.get(name), is_usual)]


def _first_set(switch: bool | None, usual: bool) -> bool:
    return usual if switch is None else switch


def page_list_problems(settings: Settings, source: Source) -> Iterator[Problem]:
    entries, seen = all_entries(settings), set[str]()
    if len(entries) > MAX_ENTRIES:
        cause = f"A book may list {MAX_ENTRIES} parts and files; this lists {len(entries):,}."
        yield source.problem(entries[MAX_ENTRIES][0], cause, "Join some of the files.")
    for keys, entry in entries:
        name = entry.file
        if name == "solutions" and keys[0] != "back":
            yield source.problem(keys, "The solutions follow the puzzles.", "Move this to 'back'.")
        elif name in ONCE and "intro" in keys:
            mend = "Move it to 'front' or 'back'."
            yield source.problem(keys, f"'{name}' is a part of the whole book.", mend)
        elif name in ONCE and name in seen:
            yield source.problem(keys, f"'{name}' is listed twice.", "Keep one.")
        elif name == "title" and "title" not in source.data:
            mend = "Add a line like 'title: My Sudoku'."
            yield source.problem(keys, "A title page needs a title.", mend)
        seen.add(name)


def page_list_notes(settings: Settings, source: Source) -> Iterator[Problem]:
    """On settings that have no effect."""
    given = settings.model_fields_set
    if settings.pupils or settings.daily:
        what = "a class pack" if settings.pupils else "a daily feed"
        intros = [("sections", n, "intro") for n, own in enumerate(settings.sections) if own.intro]
        tops = [(key,) for key in OF_BOOKS if key in given]
        for keys in (*tops, *intros):
            yield source.problem(keys, f"'{keys[-1]}' has no effect in {what}.", "Remove it.")
        return
    if settings.intro and settings.sections:
        cause = "'intro' has no effect at the top of a book that has sections."
        yield source.problem(("intro",), cause, "Move it into a section, or into 'front'.")
    entries = all_entries(settings)
    for keys, entry in entries:
        usable = {"file", "title"} if entry.kind in SUFFIXES else {"file"}
        for key in sorted(entry.model_fields_set - usable) if entry.kind != "pdf" else ():
            cause = f"'{key}' has no effect on {entry.file}."
            yield source.problem((*keys, key), cause, "Remove it.")
    holders = {entry.file: keys[0] for keys, entry in entries if "intro" not in keys}
    yield from _overruled(settings, source, holders)


def _overruled(
    settings: Settings, source: Source, holders: dict[str, str | int]
) -> Iterator[Problem]:
    has_front = "front" in settings.model_fields_set
    for name, key in (SWITCHES | {"hints": "hints"}).items():
        switch = getattr(settings, key) if key in settings.model_fields_set else None
        if switch is False and name in holders:
            cause = f"'{key}: false' has no effect, since '{holders[name]}' lists '{name}'."
            yield source.problem((key,), cause, "Remove one of them.")
        elif switch and has_front and name in SWITCHES and name not in holders:
            cause = f"'{key}: true' has no effect, since 'front' does not list '{name}'."
            yield source.problem((key,), cause, f"Add '{name}' to 'front'.")
    is_left_out = has_front or settings.copyright_page is False
    if settings.copyright and is_left_out and "copyright" not in holders:
        mend = "Add 'copyright' to 'front'." if has_front else "Remove 'copyright_page'."
        cause = "'copyright' has no effect, since the book has no copyright page."
        yield source.problem(("copyright",), cause, mend)
