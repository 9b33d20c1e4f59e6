import io
import multiprocessing
import shutil
import zipfile
from pathlib import Path

import pytest

import pipeline
from pipeline.web.studio import finishing
from pipeline.web.studio.finishing_tasks import TASKS
from tests.support import write
from tests.web.studio.working import BOOK, SLOW, follow, is_making_puzzles, run, start

SMALL = f"{BOOK.replace('count: 2', 'count: 1')}page: {{size: a5}}\n"
DAILY = (
    "title: Tiny\nseed: tests\nsize: 4\ndaily: {start: 2026-01-05, week: {mon: {level: easy}}}\n"
)
DAY = "2026-01-05"
SAME_BYTES = {  # the config, the task's options, and the command
    "book": (SMALL, {"booklet": True}, ["--booklet"]),
    "cover": (SMALL, {}, []),
    "handoff": (SMALL, {}, []),
    "export": (SMALL, {"format": "svg"}, ["--format", "svg"]),
    "bundle": (SMALL, {}, []),
    "daily": (DAILY, {"date": DAY}, ["--date", DAY]),
}


@pytest.fixture
def in_this_process(monkeypatch):
    """Starting one for each task would take longer than the tasks."""

    def carry_out(order, progress, stopping):
        return TASKS[order.task](order.path, order.options, progress)

    monkeypatch.setattr(finishing, "carry_out", carry_out)


def written():
    return {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}


@pytest.mark.parametrize("task", SAME_BYTES)
def test_a_task_writes_what_its_command_does(client, cli, request, monkeypatch, task):
    """Less the pictures that take most of the time, which no task has a part in."""
    monkeypatch.setattr("pipeline.products.bundle.listing_pictures", lambda *_: [b"slow"] * 3)
    monkeypatch.setattr("pipeline.products.handoff.contact_sheet", lambda *_: b"slow")
    text, options, flags = SAME_BYTES[task]
    if task != "book":
        request.getfixturevalue("in_this_process")
    result = run(client, text, task, **options)["result"]
    offered = {
        Path(result["folder"], each["name"]): client.get(each["url"]).content
        for each in result["files"]
    }
    assert result["ok"]
    assert ("suit a print shop" in str(result["checks"])) == (task == "handoff")
    assert offered == written()
    with zipfile.ZipFile(io.BytesIO(client.get(result["zip"]).content)) as archive:
        assert [*map(archive.read, archive.namelist())] == [*offered.values()]
    shutil.rmtree("output")
    assert cli(task, "tiny.yaml", *flags).code == 0
    assert offered == written()


def test_publishing_freezes_the_last_build(client, in_this_process):
    run(client, BOOK, "book")
    assert "is frozen" in run(client, BOOK, "publish")["result"]["summary"]
    ledger = Path("tiny.ledger.jsonl")
    ours = ledger.read_bytes()
    ledger.unlink()
    pipeline.publish_edition("tiny.yaml")
    assert ledger.read_bytes() == ours
    jobs = client.get("api/jobs?path=tiny.yaml").json()["jobs"]
    assert [each["task"] for each in jobs] == ["book", "publish"]


def test_only_the_files_that_a_job_made_can_be_downloaded(client, in_this_process):
    url = run(client, BOOK, "book")["result"]["files"][0]["url"]
    write("output/tiny/other.txt", "Mine")
    assert client.get(url.replace("book.pdf", "other.txt")).status_code == 404
    write("output/tiny/book.pdf", "Another")
    assert client.get(url).status_code == 409


def test_a_daily_does_not_catch_up_unasked(client, in_this_process):
    job = run(client, DAILY, "daily", date="2026-06-01")
    assert "21 issues" in job["problems"][0]["cause"]
    assert list(Path().iterdir()) == [Path("tiny.yaml")]


@pytest.mark.parametrize("route", ["jobs", "preview"])
def test_an_old_revision_is_refused(client, route):
    write("tiny.yaml", BOOK)
    answer = client.post(f"api/{route}?path=tiny.yaml", json={"revision": "old", "task": "book"})
    assert answer.status_code == 409


def test_a_slow_task_holds_up_no_preview_and_is_cancelled_without_trace(client):
    pipeline.build_book(write("tiny.yaml", BOOK))
    before, others = written(), {*multiprocessing.active_children()}
    job = follow(client, start(client, SLOW, "book"), is_making_puzzles)
    assert "still being made" in start(client, SLOW, "cover")["problems"][0]["cause"]
    assert run(client, BOOK)["state"] == "done"
    assert follow(client, client.delete(f"api/jobs/{job['id']}").json())["state"] == "cancelled"
    assert (written(), {*multiprocessing.active_children()}) == (before, others)
