"""Small feeds, for tests of which issues there are rather than of how they look."""

import datetime as dt
import json
from pathlib import Path

import pytest

import pipeline
from pipeline.products.dailies import reissue
from tests.support import write

# Issues on Mondays, Tuesdays and Thursdays: 4, 5, 7, 11, 12 and 14 January, and so on.
FEED = """title: Post
seed: own
size: 4
daily:
  start: 2027-01-04
  first_number: 100
  width: 40mm
  week:
    monday: [{name: easy, level: 1}, {name: Tough One, level: 2, title: Tough}]
    tuesday: [{name: maze, puzzle: maze, size: 5}, {name: easy, level: 1}]
    thursday: {level: 1}
"""
LEDGER, OUT = Path("feed.ledger.jsonl"), Path("output/feed")
quick = pytest.mark.usefixtures("undrawn")


def day(number):
    return dt.date(2027, 1, 1) + dt.timedelta(number - 1)


def noon(number):
    return dt.datetime.combine(day(number), dt.time(12), dt.UTC)


def with_setting(line, text=FEED):
    return text.replace("  week:", f"  {line}\n  week:")


def run(today, text=FEED, **options):
    """Days are given as numbers, counted from the start of 2027."""
    days = {key: day(value) for key, value in options.items() if type(value) is int}
    return pipeline.build_daily(write("feed.yaml", text), now=noon(today), **options | days)


@pytest.fixture
def undrawn(monkeypatch):
    """Drawing takes nearly all of a run's time."""

    def write_record(config, folder, issue):
        (folder := folder / str(issue.date)).mkdir(parents=True, exist_ok=True)
        write(folder / "issue.json", json.dumps(issue.record()))
        return folder

    monkeypatch.setattr(reissue, "write_issue", write_record)
    monkeypatch.setattr(reissue, "check_issues", lambda *_: None)
    for name in ("run.check_week", "redo.check_week", "run.needs_rewriting"):
        monkeypatch.setattr(f"pipeline.products.dailies.{name}", lambda *_: None)
    monkeypatch.setattr("pipeline.products.dailies.notes.file_notes", lambda *_: [])


def issues():
    """By the day of the month."""
    paths = sorted(OUT.glob("2027-01-*/issue.json"))
    return {int(path.parent.name[-2:]): json.loads(path.read_text()) for path in paths}


def ids(issue):
    return {each.get("name", ""): each["id"] for each in issue.get("puzzles") or [issue["puzzle"]]}


def state():
    paths = (path for path in Path().rglob("*") if path.suffix not in (".lock", ".yaml"))
    return {path: path.is_file() and path.read_bytes() for path in paths}
