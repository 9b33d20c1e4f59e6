"""Loads that fail, and caches that are out of date, in a real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import DATA
from tests.web.sites import book, build


@pytest.fixture
def page(browser):
    """Not yet loaded, since these tests break the first load."""
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture(scope="module")
def site(host):
    folder = host.folder / "loading"
    return f"{host.url}loading/", build(book("One", seed="first"), folder).ids, folder


def refuse(route):
    route.abort()


def test_each_failed_load_is_named_and_can_be_tried_again(site, page):
    url, ids, _ = site
    faults = {
        "Part of the player": ("**/main.js", refuse),
        "list of puzzles": ("**/catalogue.json*", lambda route: route.fulfill(status=500)),
        "wording": ("**/files/*.json", refuse),
        f"puzzle {ids[0]}": ("**/puzzles/*", lambda route: route.fulfill(body="<html>")),
    }
    for pattern, answer in faults.values():
        page.route(pattern, answer)
    page.goto(url)
    for told, (pattern, _) in faults.items():
        expect(page.get_by_role("alert")).to_contain_text(told)
        page.unroute(pattern)
        page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("gridcell")).to_have_count(16)
    assert page.is_hidden("#failure")

    page.context.set_offline(True)
    page.get_by_role("link", name="2", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text(f"puzzle {ids[1]}")
    assert ids[0] in page.inner_text("#heading") and page.url == url
    page.select_option("#language", "de")
    expect(page.get_by_role("alert")).to_contain_text("wording")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#choose")).to_have_text("Auswahl")


def test_a_host_that_keeps_an_old_page_or_list_still_plays(site, page):
    url, ids, folder = site
    first = DATA / "first-site"
    current = (folder / "index.html").read_text()
    for stale in (
        re.sub(r"player/\w{12}", "player/gone", current),
        (first / "index.html").read_text(),
    ):
        page.route(
            url, lambda route, _, body=stale: route.fulfill(body=body, content_type="text/html")
        )
        page.goto(url, wait_until="commit")
        expect(page.locator("#heading")).to_contain_text(ids[0])
        assert page.url == url
        page.unroute(url)
    page.route("**/catalogue.json*", lambda route: route.fulfill(path=first / "catalogue.json"))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#home")).to_have_text("First Book")
    page.select_option("#language", "de")
    expect(page.locator("#choose")).to_have_text("Auswahl")
