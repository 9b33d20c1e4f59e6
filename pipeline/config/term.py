"""What a class pack's sheets hold, for each group in each week."""

from collections.abc import Mapping
from typing import NamedTuple

from pipeline.config.class_settings import MAX_GROUPS, ClassSettings
from pipeline.config.resolve import Resolver, Variation
from pipeline.config.sections import Section
from pipeline.errors import Keys


class Round(NamedTuple):
    """One group's sheets of one week. A pack without groups or weeks has "" and 0 for them."""

    group: str
    week: int


def rounds_of(resolver: Resolver, pupils: ClassSettings) -> Mapping[Round, tuple[Section, ...]]:
    """Each group takes the word lists from the start, and so all have one theme a week."""
    if len(pupils.groups) > MAX_GROUPS:
        cause = f"A class may have {MAX_GROUPS} groups, and this has {len(pupils.groups)}."
        resolver.note(("class", "groups"), cause, "Join some of them.")
        return {}
    rounds: dict[Round, tuple[Section, ...]] = {}
    weeks = pupils.weeks or 0
    for name in pupils.groups or [""]:
        own = resolver.afresh() if rounds else resolver
        keys: Keys = ("class", "groups", name)
        for week in range(1, weeks + 1) or [0]:
            variation = Variation(pupils.groups.get(name), keys, week, weeks)
            rounds[Round(name, week)] = own.sections(variation)
    return rounds
