"""A feed that holds each solution back until the next issue."""

import asyncio
import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx

from pipeline.catalog.workers import Workers
from pipeline.products.player.playlist import follow_playlist, make_playlist
from pipeline.web.pool import WorkerPool
from pipeline.web.server import Player, make_app
from tests.support import page_texts, write
from tests.web.sites import FEED, build, make_feed, on, read


def solved(ids):
    """For each puzzle, whether any file of the site tells its solution."""

    def tells(path):
        return "solution" in path.name or any(
            field in path.read_bytes() for field in (b'"answer"', b'"steps"')
        )

    return [any(map(tells, Path("site").rglob(f"*{each}*"))) for each in ids]


def test_the_newest_is_held_until_the_next_issues_day():
    make_feed("feed.yaml")
    for now, held in (
        (on(4, 10), [True]),  # still Monday in Auckland
        (on(4, 11), [True, False]),
        (on(8), [True, False]),  # no issue since Tuesday
        (on(11), [True, False, False]),  # a day off, and Tuesday's is made ahead
        (on(15), [True, False, False, False]),
        (on(16), [False] * 4),  # the next one's day, though it is not made
    ):
        entries = make_playlist("feed.yaml", Workers(1), now=now).entries
        assert [each.held for each in entries] == held, now


def test_no_file_of_any_build_keeps_a_held_solution_and_a_rebuild_reveals_it():
    ids = make_feed("feed.yaml", FEED.replace("reveal: next-issue", ""))
    annual = "sections: [{dailies: {config: feed.yaml, from: 2027-01-04, through: 2027-01-09}}]"
    build("feed.yaml", now=on(12))
    build(write("year.yaml", annual), now=on(12))
    write(f"site/puzzles/.{ids[1]}.json.0a1b2c3d.part", '{"answer": []}')
    assert solved(ids) == [True] * 4

    write("feed.yaml", FEED)
    for config in ("feed.yaml", "year.yaml"):
        assert "held back" in build(config, now=on(5)).notes[-2]
        assert solved(ids) == [True, False, False, False]
        assert read(f"puzzles/{ids[1]}.json")["held"] and read(f"puzzles/{ids[2]}.json")["held"]
    assert not list(Path("site").rglob(f"*{ids[3]}*"))

    build("feed.yaml", now=on(9))
    assert solved(ids) == [True, True, False, False]
    assert "held" not in read(f"puzzles/{ids[1]}.json")


def test_another_feed_with_the_same_puzzles_does_not_reveal_them():
    ids = make_feed("feed.yaml")
    assert make_feed("open.yaml", FEED.replace("reveal: next-issue", "")) == ids
    for config in ("feed.yaml", "open.yaml"):
        build(config, now=on(4))
    assert solved(ids[:1]) == [False]


def ask(app, path):
    """In a thread, since the browser's driver may be running this one's event loop."""
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, client.get(path)).result()


def test_the_server_holds_it_too_and_follows_the_ledger(monkeypatch):
    async def at_once(self, job, *arguments):
        return job(*arguments)

    monkeypatch.setattr(WorkerPool, "run", at_once)
    today = dt.datetime.now(dt.UTC).date()
    days = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
    week = ", ".join(f"{day}: {{size: 4}}" for day in days)
    start = today - dt.timedelta(1)
    text = f"daily: {{start: {start}, reveal: next-issue, week: {{{week}}}}}"
    make_feed("feed.yaml", text, start)
    app = make_app(Player(follow_playlist("feed.yaml", Workers(1))))
    get = partial(ask, app)
    assert len(get("catalogue.json?kinds=0").json()["puzzles"]) == 1

    old, *held = make_feed("feed.yaml", text, today + dt.timedelta(1))
    assert [each["id"] for each in get("catalogue.json?kinds=0").json()["puzzles"]] == [
        held[0],
        old,
    ]
    assert get(f"puzzles/{old}-solution.svg").is_success
    respelt = "-0".join(held[0].upper().rsplit("-", 1))
    for each in (*held, respelt):
        record = get(f"puzzles/{each}.json").json()
        assert record["held"] and not {"answer", "steps"} & record.keys()
        assert get(f"puzzles/{each}-solution.svg").status_code == 404
    Path("sheets.pdf").write_bytes(get(f"api/sheets.pdf?id={respelt}&per_page=2").content)
    puzzles, solutions = page_texts("sheets.pdf")
    assert held[0] in puzzles and held[0] not in solutions and "Solution" in solutions
