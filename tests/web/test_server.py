"""The player's own server, with no browser."""

import json
from concurrent.futures import CancelledError
from functools import partial

import httpx
import pytest

from pipeline.web import pool
from pipeline.web.pool import MAX_WAITING, Ticket


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("puzzles/9-9-a.json", 404),
        ("puzzles/..%2Fserver.py", 404),
        ("server.py", 404),
        ("api/new?kind=7", 400),
        ("api/sheets?kind=9&level=impossible", 400),
        ("api/sheets?id=9-1-a&solutions=maybe", 400),
        ("api/sheets.pdf?id=9-1-a&per_page=3", 400),
        ("api/sheets.pdf?id=9-1-a&pages=11", 400),
        ("api/sheets.pdf?id=16-1-a&per_page=1&language=xx", 400),
    ],
)
def test_bad_requests_are_refused_in_words(server, path, status):
    response = httpx.get(server + path, timeout=60, trust_env=False)
    assert response.status_code == status and response.json()["error"]


def test_another_host_name_is_refused(server):
    assert httpx.get(server, headers={"Host": "example.org"}, trust_env=False).status_code == 400


def test_the_released_routes_answer_as_they_did(server):
    get = partial(httpx.get, timeout=60, trust_env=False)
    assert [*get(server + "puzzles/4-1-a.json").json()["steps"][0]["text"]] == ["en", "ko"]
    assert get(server + "words.json").json()["ko"]["technique.x-wing"]
    kinds = {each["code"]: each for each in get(server + "catalogue.json").json()["kinds"]}
    assert kinds["9"]["name"] == {"en": "Sudoku 9×9", "ko": "스도쿠 9×9"}
    assert get(server + "catalogue.json?kinds=0").json()["kinds"] == []
    assert get(server + "puzzles/4-1-a.json?steps=0").json()["steps"] == []


def test_a_long_job_holds_up_no_puzzle_and_frees_its_place_when_its_reader_leaves(server):
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        with client.stream("GET", "api/sheets?id=16-6-a&per_page=2&pages=10") as slow:
            reports = map(json.loads, slow.iter_lines())
            assert any(each["done"] for each in reports)
            assert client.get("puzzles/4-1-a.json").is_success and "done" in next(reports)
        for _ in range(MAX_WAITING):
            with client.stream("GET", "api/sheets?id=4-1-a") as left:
                assert "done" in next(left.iter_lines())


def test_a_job_stops_once_its_ticket_is_withdrawn(monkeypatch):
    tickets, counts = [7], [0]
    monkeypatch.setattr(pool, "_shared", [tickets, counts])
    Ticket(0, 7)("Making puzzles", 3, 9)
    tickets[0] = 0
    with pytest.raises(CancelledError):
        Ticket(0, 7)("Making puzzles", 4, 9)
    assert counts == [3]
