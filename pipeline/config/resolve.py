"""A config's sections: a book's, a daily's on each weekday, and a class's in each round."""

from collections.abc import Mapping
from contextlib import suppress

from pipeline.config.class_settings import MAX_GROUPS, ClassSettings
from pipeline.config.context import Context
from pipeline.config.course import taught_in_order
from pipeline.config.daily_settings import MAX_A_DAY, DailySettings, Week
from pipeline.config.section_resolver import PLAIN, SectionResolver, Unresolved, Variation
from pipeline.config.section_settings import MAX_PUZZLES, Choice
from pipeline.config.sections import Round, Section
from pipeline.errors import Keys, quoted


def sections_of(context: Context, variation: Variation = PLAIN) -> tuple[Section, ...]:
    settings = context.settings
    parts: dict[Keys, Choice] = {("sections", n): s for n, s in enumerate(settings.sections)}
    if not parts and not settings.daily and not context.has_fault(("daily",), ("sections",)):
        parts = {(): settings}
    if parts and settings.daily:
        cause = "A config is a book or a daily feed, and this has both 'sections' and 'daily'."
        context.report(("daily",), cause, "Give each its own file, with the same 'series'.")
    found = tuple(_resolved(context, parts, variation).values())
    found = taught_in_order(found) if settings.course else found
    total = sum(section.count or 0 for section in found)
    if total > MAX_PUZZLES:
        cause = f"The sections add up to {total:,} puzzles; a book may have {MAX_PUZZLES:,}."
        context.report(("sections",), cause, "Split it into a series.")
    return found


def rounds_of(context: Context, pupils: ClassSettings) -> Mapping[Round, tuple[Section, ...]]:
    """Each group takes the word lists from the start, and so all have one theme a week."""
    if len(pupils.groups) > MAX_GROUPS:
        cause = f"A class may have {MAX_GROUPS} groups, and this has {len(pupils.groups)}."
        context.report(("class", "groups"), cause, "Join some of them.")
        return {}
    rounds: dict[Round, tuple[Section, ...]] = {}
    weeks = pupils.weeks or 0
    for name in pupils.groups or [""]:
        own = context.afresh() if rounds else context
        for week in range(1, weeks + 1) or [0]:
            variation = Variation(pupils.groups.get(name), ("class", "groups", name), week, weeks)
            rounds[Round(name, week)] = sections_of(own, variation)
    return rounds


def week_of(context: Context, daily: DailySettings) -> Mapping[int, tuple[Section, ...]]:
    puzzles = daily.week.puzzles()
    if not puzzles and not context.has_fault(("daily",)):
        context.report(("daily", "week"), "The week has no days.", "Add 'monday: {level: easy}'.")
    sections = _resolved(context, puzzles)
    week = {}
    for weekday, day in enumerate(Week.model_fields):
        own = {keys: each.name for keys, each in puzzles.items() if keys[2] == day}
        _check_names(context, own)
        if found := tuple(sections[keys] for keys in own if keys in sections):
            week[weekday] = found
    return week


def _check_names(context: Context, names: Mapping[Keys, str]) -> None:
    """Of one day's puzzles."""
    seen = set()
    for at, (keys, name) in enumerate(names.items()):
        if at == MAX_A_DAY:
            cause = f"A day may have {MAX_A_DAY} puzzles, and this has {len(names)}."
            context.report(keys, cause, "Put the others in a feed of their own.")
        elif not name and len(names) > 1 and not context.has_fault(keys):
            cause = "Each of a day's several puzzles needs a name."
            context.report(keys, cause, "Add one, like 'name: easy'.")
        elif name and name in seen:
            cause = f"This day has two puzzles named {quoted(name)}."
            context.report((*keys, "name"), cause, "Give each its own name.")
        seen.add(name)


def _resolved(
    context: Context, parts: Mapping[Keys, Choice], variation: Variation = PLAIN
) -> dict[Keys, Section]:
    found = {}
    for keys, part in parts.items():
        with suppress(Unresolved):
            if keys not in context.faulty:
                found[keys] = SectionResolver(context, keys, part, variation).section()
    return found
