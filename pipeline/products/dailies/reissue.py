"""Changes issues that were made before, in the ledger and in their folders together."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from pathlib import Path

from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Ledgers
from pipeline.ledger.store import ISSUE, Ledger, Line
from pipeline.products.dailies.conflicts import check_days
from pipeline.products.dailies.files import write_issue
from pipeline.products.dailies.fit import check_issues
from pipeline.products.dailies.folders import contents_of, own_files, printed_on
from pipeline.products.dailies.issue import DayIssue, read_issue
from pipeline.products.editions.ledger_lookup import ledger_path
from pipeline.products.styling import style_for
from pipeline.progress import Progress
from pipeline.storage.changeover import Changeover

Snapshot = dict[str, list[str]]  # for each day that changes, what the ledger had


def finish_reissue(config: Config, folder: Path) -> None:
    """Complete or undo what a killed run began. The ledger must be locked."""
    _changeover(config, folder).finish()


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
    ledgers: Ledgers,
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
    check_days(config, ledgers, old, folder, (old.issues.keys() & days) - done)
    check_days(config, ledgers, new, folder, {*kept} - old.issues.keys())
    issues = [read_issue(config, new, day) for day in kept]
    check_issues(config, issues, style_for(config))

    def files(root: Path, days: Iterable[dt.date]) -> list[Path]:
        return [Path(str(day), name) for day in days for name in own_files(root / str(day))]

    def stage(root: Path) -> list[Path]:
        write_issues(config, root, issues, workers, progress)
        return files(root, kept)

    before, after = (_snapshot(x for own in each.issues.values() for x in own) for each in feeds)
    changed = (day for day in map(str, days) if before.get(day) != after.get(day))
    snapshot = {day: before.get(day, []) for day in changed}
    _changeover(config, folder).run(
        files(folder, sorted(days)), stage, snapshot, ledgers.ledger.save
    )
    return [folder / str(day) for day in kept]


def _changeover(config: Config, folder: Path) -> Changeover:
    def is_saved(snapshot: Snapshot) -> bool:
        now = _snapshot(Ledger(ledger_path(config)).of(config.edition, ISSUE))
        return not snapshot or any(now.get(day, []) != was for day, was in snapshot.items())

    return Changeover(folder, config.edition, is_saved)


def _snapshot(lines: Iterable[Line]) -> Snapshot:
    found: Snapshot = {}
    for line in lines:
        found.setdefault(line.record["date"], []).append(f"{line.number} {line.name} {line.id}")
    return found
