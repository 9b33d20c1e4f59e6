"""Small books and feeds, and what their sites hold."""

import datetime as dt
import json
import re
import shutil
from pathlib import Path

import pipeline
from tests.support import DATA, write

# Issues on Monday 4, Tuesday 5, Saturday 9, then after a day off on Tuesday 12 January.
FEED = """title: The Daily
seed: own
daily:
  timezone: Pacific/Auckland
  start: 2027-01-04
  width: 40mm
  skip: [2027-01-11]
  reveal: next-issue
  week: {monday: {size: 4}, tuesday: {size: 4}, saturday: {size: 4}}
"""


def on(day, hour=0):
    """In UTC, which is 13 hours behind the feed."""
    return dt.datetime(2027, 1, day, hour, tzinfo=dt.UTC)


def make_feed(path, text=FEED, last=dt.date(2027, 1, 12)):
    """Gives the IDs of its issues. Only the last is drawn, since a site needs just the ledger."""
    pipeline.build_daily(write(path, text), date=last, jobs=1)
    lines = Path(path).with_suffix(".ledger.jsonl").read_text()
    return re.findall(r'"(4-2-\w{7})"', lines)


def book(title, **settings):
    return {"title": title, "seed": title, "size": 4, "count": 2, **settings}


def build(config, folder="site", now=None):
    return pipeline.build_site(config, folder, now=now, jobs=1)


def read(path, folder="site"):
    return json.loads(Path(folder, path).read_bytes())


def first_site(folder="site"):
    """The list, the page and a puzzle as the first release wrote them. Gives the puzzle's ID."""
    shutil.copytree(DATA / "first-site", folder)
    return read("catalogue.json", folder)["puzzles"][0]["id"]


def module(name):
    """A JavaScript expression for one of the page's own modules."""
    return f"await import(new URL('{name}', document.querySelector('script[type=module]').src))"
