import multiprocessing
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pipeline.catalog import remembering, workers
from pipeline.products import preview
from pipeline.web.studio import gallery, previews
from pipeline.web.studio.stopping import BUG
from tests.support import write
from tests.web.studio.working import BOOK, SLOW, follow, run, start


def fetch(client, job, name):
    return client.get(f"api/previews/{job['result']['id']}/{name}")


def size_of(answer):
    assert answer.headers["content-type"] == "image/svg+xml"
    return [*map(float, ElementTree.fromstring(answer.text).get("viewBox").split()[2:])]


def test_pictures_have_the_measures_that_the_result_gives(client):
    job = run(client, f"{BOOK}print: {{profile: kdp}}\npage: {{size: 6x9in}}\n")
    result, cover = job["result"], job["result"]["cover"]
    assert (result["page_count"], result["puzzle_count"], result["spine"]) == (24, 2, 1.37)
    assert result["bound"]
    for name in ("pages/1", "pages/24", "themes/modern", "theme-covers/modern", "covers/bold"):
        assert size_of(fetch(client, job, f"{name}.svg")) == [432, 648]
    assert size_of(fetch(client, job, "cover.svg")) == pytest.approx(
        [cover["width"], cover["height"]], abs=0.001
    )
    for name in ("pages/0", "pages/25", "covers/other"):
        assert fetch(client, job, f"{name}.svg").status_code == 404
    assert list(Path().iterdir()) == [Path("tiny.yaml")]


def test_notes_that_need_every_page_come_later(client):
    job = run(client, f"{BOOK}wording: {{book.hints: Nudges}}\n")
    late = fetch(client, job, "notes").json()
    assert "book.hints" not in str(job["result"]["notes"])
    assert "book.hints" in str(late["notes"])


def test_a_mistake_names_its_setting_and_the_last_good_pages_stay(client, monkeypatch):
    monkeypatch.setattr(previews, "KEPT_OF_A_CONFIG", 1)
    good = run(client, BOOK)
    failed = run(client, f"{BOOK}layout: 5\n")
    assert (failed["state"], failed["problems"][0]["keys"]) == ("failed", ["layout", "per_page"])
    assert fetch(client, good, "pages/1.svg").status_code == 200
    run(client, BOOK)
    assert fetch(client, good, "pages/1.svg").status_code == 404


def test_a_file_outside_the_folder_is_not_shown(client):
    write("../private.md", "Not for the book")
    assert "outside" in run(client, f"{BOOK}front: [../private.md]\n")["problems"][0]["cause"]


def test_a_bug_fails_one_job(client, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(preview, "lay_out", lambda *_: 1 / 0)
        assert run(client, BOOK)["problems"][0]["cause"] == BUG.cause
    assert run(client, BOOK)["state"] == "done"


def test_a_slow_preview_shows_pages_meanwhile_and_gives_way_to_the_next(client, monkeypatch):
    monkeypatch.setattr(preview, "SLOW_SECONDS", 0)
    slow = follow(
        client,
        start(client, SLOW.replace("3000", "99").replace("title: Slow\n", "")),
        lambda job: job["result"],
    )
    assert (slow["state"], slow["result"]["provisional"]) == ("running", True)
    assert fetch(client, slow, "pages/2.svg").status_code == 200
    assert run(client, BOOK)["state"] == "done"
    assert follow(client, slow)["state"] == "cancelled"


def test_halted_workers_leave_no_process(monkeypatch):
    monkeypatch.setattr(workers, "core_count", lambda: 2)
    others, pool = {*multiprocessing.active_children()}, remembering.RememberingWorkers()
    pool.start()
    assert len({*multiprocessing.active_children()} - others) == 2
    pool.halt()
    assert {*multiprocessing.active_children()} <= others
    assert list(pool.each(abs, [-1])) == [1]


@pytest.fixture
def two_samples(monkeypatch, studio):
    texts = {"good": BOOK, "bad": f"{BOOK}font: absent.ttf\n"}
    files = {name: write(f"{name}.yaml", text) for name, text in texts.items()}
    monkeypatch.setattr(gallery, "sample_files", lambda: files)


def test_a_sample_without_its_font_spoils_no_other(two_samples, client):
    names = ("bad/0", "good/2", "good/0", "bad/1", "good/1", "good/3", "other/0")
    answers = [client.get(f"api/samples/{name}.svg") for name in names]
    assert [each.status_code for each in answers] == [404, 200, 200, 404, 200, 404, 404]
    assert len({each.text for each in answers if each.status_code == 200}) == 3
    Path("good.yaml").unlink()
    assert client.get("api/samples/good/0.svg").text == answers[2].text
