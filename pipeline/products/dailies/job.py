"""What a run of a daily feed is given, and what it reports."""

import datetime as dt
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.files import Folder
from pipeline.ledger.feed import DAY
from pipeline.products.dailies.changes import IssueChange
from pipeline.progress import Progress

LONG_RANGE = 400 * DAY  # a mistyped year is longer


@dataclass
class DailyRun:
    """The folders that were written, in date order, and the date of the issue after them."""

    folders: list[Path]
    next_date: dt.date
    notes: list[str] = field(default_factory=list)
    changes: list[IssueChange] = field(default_factory=list)  # by `redo_from`
    ready_through: dt.date | None = None  # of a plain run with `ahead`


class Job(NamedTuple):
    config: Config
    out: Folder | None
    folder: Path
    style: Style
    now: dt.datetime
    workers: Workers
    progress: Progress

    @property
    def ahead(self) -> int | None:
        return self.config.settings.daily.ahead if self.config.settings.daily else None
