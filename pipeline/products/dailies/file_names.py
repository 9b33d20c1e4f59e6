"""The names of an issue's files."""

import datetime as dt
from collections.abc import Iterable

from pipeline.book.column import PUZZLE, parts_of
from pipeline.config.filenames import USUAL, Values, check_stem, has_field, stem_of
from pipeline.config.plan import Config
from pipeline.errors import quoted, refuse
from pipeline.products.dailies.issue import DayIssue, Slot
from pipeline.puzzles.model import CLASSIC
from pipeline.puzzles.registry import level_name
from pipeline.storage.single import as_compared

KEYS = "daily", "filename"
DAYS_COMPARED = 2 * 366


def file_stems(config: Config, issue: DayIssue) -> dict[tuple[str, str], str]:
    """Without extensions, by the slot's name and the part. Refuses any that cannot be used."""
    pattern, stems, seen = _pattern(config), {}, dict[str, tuple[str, str]]()
    with config.blaming(*KEYS):
        for slot in issue.slots:
            for part in parts_of(slot.puzzle, slot.previous):
                check_stem(stem := stem_of(pattern, _values(issue, slot, part)))
                other, its_part = seen.setdefault(as_compared(stem), (slot.name, part))
                if (other, its_part) != (slot.name, part):
                    raise refuse(
                        f"The files of {quoted(other)} and {quoted(slot.name)} would both be"
                        f" named {quoted(stem)}, on some drives at least.",
                        "Rename one of those puzzles."
                        if has_field(pattern, "name")
                        else "Add {name} to the pattern.",
                    )
                stems[slot.name, part] = stem
    return stems


def check_names(config: Config, issues: Iterable[DayIssue]) -> None:
    for issue in issues:
        file_stems(config, issue)


def name_notes(config: Config) -> list[str]:
    """Each day has its own folder, but a production system may gather their files in one."""
    daily, seen = config.settings.daily, dict[str, dt.date]()
    if not (daily and daily.filename) or has_field(daily.filename, "number"):
        return []
    for days in range(min(DAYS_COMPARED, (dt.date.max - daily.start).days)):
        day = daily.start + dt.timedelta(days)
        if day.weekday() not in config.week:
            continue
        first = seen.setdefault(stem_of(daily.filename, Values(day, 0, "", PUZZLE)), day)
        if first != day:
            cause = (
                f"These names repeat, as on {first} and {day}, so a later issue's files would"
                " replace an earlier one's if they were copied to one folder."
            )
            return [config.note(KEYS, cause, "Add {date} or {number}.")]
    return []


def _pattern(config: Config) -> str:
    return (config.settings.daily and config.settings.daily.filename) or USUAL


def _values(issue: DayIssue, slot: Slot, part: str) -> Values:
    """A slot's files all tell of its puzzle, or where it has none, of its solution."""
    _, board, _, grade = next(each for each in (slot.puzzle, slot.previous) if each).puzzle
    kind = board.family if board.variant == CLASSIC else board.variant
    return Values(issue.date, issue.number, slot.name, part, level_name(board, grade), kind)
