"""Changes issues that were made before, in the ledger and in their folders together."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.errors import InputError
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Shelf
from pipeline.ledger.store import EDITION, ISSUE, PUZZLE, Ledger, Line
from pipeline.products.dailies.annuals import drift_note, renumbering_note
from pipeline.products.dailies.figures import check_issues
from pipeline.products.dailies.files import puzzle_files, write_issue
from pipeline.products.dailies.folders import check_folders, contents_of, own_files, printed_on
from pipeline.products.dailies.issue import DayIssue, read_issue
from pipeline.products.editions.ledger_lookup import ledger_path
from pipeline.products.styling import style_for
from pipeline.progress import Progress
from pipeline.storage.changeover import Changeover

Witness = dict[str, list[str]]  # for each day that changes, what the ledger had


def finish_reissue(config: Config, folder: Path) -> None:
    """Complete or undo what a killed run began. The ledger must be locked."""
    _changeover(config, folder).finish()


def check_days(
    config: Config, shelf: Shelf, feed: Feed, folder: Path, days: Iterable[dt.date]
) -> None:
    """Refuse if the feed contradicts the folder of one of these days."""

    def drawings(day: dt.date) -> dict[str, bytes]:
        return puzzle_files(config, read_issue(config, feed, day))

    check_folders(config, shelf, feed, folder, days, drawings)


def write_issues(
    config: Config, folder: Path, issues: Sequence[DayIssue], workers: Workers, progress: Progress
) -> list[Path]:
    folders = []
    for written in workers.each(partial(write_issue, config, folder), issues):
        folders.append(written)
        progress("Writing issues", len(folders), len(issues))
    return folders


def reissue(
    config: Config,
    shelf: Shelf,
    feeds: tuple[Feed, Feed],
    days: Collection[dt.date],
    folder: Path,
    workers: Workers,
    progress: Progress,
) -> list[Path]:
    """Take these days from the old feed to the new, and save the ledger as it now stands."""
    old, new = feeds
    kept = [day for day in sorted(days) if day in new.issues]
    done = {day for day in kept if contents_of(folder / str(day)) == printed_on(new, day)}
    check_days(config, shelf, old, folder, (old.issues.keys() & days) - done)
    check_days(config, shelf, new, folder, {*kept} - old.issues.keys())
    issues = [read_issue(config, new, day) for day in kept]
    check_issues(config, issues, style_for(config))

    def files(root: Path, days: Iterable[dt.date]) -> list[Path]:
        return [Path(str(day), name) for day in days for name in own_files(root / str(day))]

    def stage(root: Path) -> list[Path]:
        write_issues(config, root, issues, workers, progress)
        return files(root, kept)

    before, after = (_witness(x for own in each.issues.values() for x in own) for each in feeds)
    changed = (day for day in map(str, days) if before.get(day) != after.get(day))
    witness = {day: before.get(day, []) for day in changed}
    _changeover(config, folder).run(files(folder, sorted(days)), stage, witness, shelf.ledger.save)
    return [folder / str(day) for day in kept]


def _changeover(config: Config, folder: Path) -> Changeover:
    def is_saved(witness: Witness) -> bool:
        now = _witness(Ledger(ledger_path(config)).of(config.edition, ISSUE))
        return not witness or any(now.get(day, []) != was for day, was in witness.items())

    return Changeover(folder, config.edition, is_saved)


def _witness(lines: Iterable[Line]) -> Witness:
    found: Witness = {}
    for line in lines:
        found.setdefault(line.record["date"], []).append(f"{line.number} {line.name} {line.id}")
    return found


def annual_warnings(config: Config, shelf: Shelf, old: Feed, new: Feed) -> list[str]:
    """For the published annuals beside the feed that have what it has just changed."""
    before, after = (
        {(str(day), x.key): x.number for day, own in feed.issues.items() for x in own}
        for feed in (old, new)
    )
    notes = []
    with suppress(InputError):  # another ledger's damage is for its own configs to report
        for origin in shelf.origins(config.folder):
            if origin.type != EDITION:
                continue
            ledger = shelf.open(origin)
            places = {x: (x.record.get("date"), x.key) for x in ledger.of(origin.edition, PUZZLE)}
            moved = [x for x, at in places.items() if at in before and after.get(at) != before[at]]
            if gone := [x for x in moved if places[x] not in after]:
                notes.append(drift_note(Shelf(ledger), gone))
            if renumbered := [x for x in moved if places[x] in after and "issue" in x.record]:
                notes.append(renumbering_note(renumbered))
    return notes
