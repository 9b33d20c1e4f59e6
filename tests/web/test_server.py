"""The player's own server, with no browser."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("puzzles/9-9-a.json", 404),
        ("puzzles/..%2Fserver.py", 404),
        ("server.py", 404),
        ("api/new?kind=7", 400),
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


def test_a_slow_request_does_not_block_the_rest(server):
    get = partial(httpx.get, timeout=200, trust_env=False)
    get(server + "puzzles/9-1-a.json")
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(get, server + "api/sheets.pdf?id=16-6-a&per_page=2&pages=10")
        assert (
            all(get(f"{server}puzzles/9-1-{seed}.json").is_success for seed in "abc")
            and not slow.done()
        )
        assert slow.result().is_success
