"""The player in a real Chromium, from a static host and from its own server."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

import pipeline
from tests.support import DATA


class Site(NamedTuple):
    url: str
    book: Path
    records: list


@pytest.fixture(scope="module")
def site(host):
    folder, url = host.folder / "player", f"{host.url}player/some/folder/"
    sections = [
        {"level": "expert", "count": 2},
        {"size": 4, "symbols": "shapes"},
        {"puzzle": "maze"},
        {"puzzle": "apart", "level": "hard"},
        {"size": 12, "level": 1},
        {"variant": "jigsaw", "level": 4},
        {"size": 4, "symbols": "animals"},
    ]
    config = {
        "title": "<img src=x> & Co",
        "seed": "own",
        "count": 1,
        "player": url,
        "sections": sections,
    }
    built = pipeline.build_book(config, folder / "book", jobs=1)
    pipeline.build_site(config, folder / "some/folder", jobs=1)
    return Site(url, built.files[0], built.manifest["puzzles"])


def cell(page, index):
    return page.get_by_role("gridcell").nth(index)


def stored(page, key):
    return page.evaluate("key => JSON.parse(localStorage.getItem('puzzlepress.' + key))", key)


def hint_until(page, words):
    press = """words => {
        const matches = () => document.getElementById("coach-title").textContent.match(words);
        for (let n = 0; n < 600 && !matches(); n++) document.getElementById("hint").click();
    }"""
    page.evaluate(press, words)
    assert re.search(words, page.inner_text("#coach-title"))


@pytest.mark.parametrize(
    "index", [0, 2, 3, 4, 6], ids=["expert", "shapes", "maze", "apart", "jigsaw"]
)
def test_hints_alone_solve_it_and_set_no_best_time(site, visit, index):
    page = visit(site.url, site.records[index])
    hint_until(page, "Solved")
    (standing,) = stored(page, "record")["levels"].values()
    assert (standing["completed"], standing["best"], page.text_content("#mistakes")) == (1, 0, "0")


def test_a_hint_marks_the_board_before_it_plays(site, visit):
    page = visit(site.url, site.records[0])
    page.click("#hint")
    expect(page.locator(".target")).to_have_text("")
    page.click("#hint")
    hint_until(page, "Wing|Swordfish")
    assert page.locator(".evidence").count() >= 3 and page.locator(".loses s").count() >= 1
    index = page.evaluate(
        "[...document.querySelectorAll('.cell')].findIndex(c => c.matches('.loses'))"
    )
    struck = cell(page, index).locator("s").inner_text()
    page.click("#hint")
    page.click("#fill")
    assert struck not in cell(page, index).inner_text()


def test_the_keyboard_solves_an_expert_across_a_reload(site, visit):
    record = site.records[1]
    page, size = visit(site.url, record), record["size"]
    for row in range(size):
        if row in (0, size // 2):
            page.reload()
            cell(page, row * size).click()
        for column in range(size):
            if record["givens"][row * size + column] == ".":
                page.keyboard.press(record["solution"][row * size + column].lower())
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Home")
        page.keyboard.press("ArrowDown")
    expect(page.locator("#coach")).to_contain_text("your best")
    page.reload()
    (standing,) = stored(page, "record")["levels"].values()
    assert standing["completed"] == 1 and standing["best"] > 0


def test_letters_are_digits_on_a_big_board(site, visit):
    record = site.records[5]
    page = visit(site.url, record)
    page.keyboard.press("c")
    expect(cell(page, record["givens"].index("."))).to_have_text("C")


def test_notes_mistakes_and_undo(site, visit):
    record = site.records[0]
    page = visit(site.url, record)
    first, second = next(
        (a, b)
        for a in range(81)
        for b in range(a + 1, a // 9 * 9 + 9)
        if record["givens"][a] == record["givens"][b] == "."
    )
    digit, left = record["solution"][first], 9 - record["givens"].count(record["solution"][first])
    cell(page, second).click()
    page.keyboard.press(f"Shift+Digit{digit}")
    expect(cell(page, second)).to_have_attribute("aria-label", re.compile(f"empty, notes {digit}"))
    cell(page, first).click()
    page.get_by_label(f"{digit}, {left} left").click()
    expect(cell(page, second)).to_have_text("")
    expect(page.get_by_label(f"{digit}, {left - 1} left")).to_be_visible()
    page.click("#undo")
    expect(cell(page, second)).to_have_text(digit)
    page.keyboard.press("Control+y")
    cell(page, second).click()
    page.keyboard.press(digit)
    page.click("#hint")
    assert (page.inner_text("#mistakes"), page.inner_text("#coach-title")) == ("1", "A mistake")
    expect(cell(page, second)).to_have_attribute("aria-invalid", "true")
    page.click("#hint")
    expect(cell(page, second)).to_have_text("")


def test_the_timer_waits_for_the_first_entry(site, visit):
    page = visit(site.url, site.records[0])
    page.clock.install()
    page.reload()
    page.wait_for_selector("#library")
    page.clock.run_for(60_000)
    assert page.inner_text("#time") == "0:00"
    page.keyboard.press("1")
    page.clock.run_for(65_000)
    assert page.inner_text("#time").startswith("1:")


def test_a_maze_by_touch_and_apart_by_typing(site, visit):
    page = visit(site.url, site.records[3], has_touch=True, viewport={"width": 360, "height": 700})
    for row, column in site.records[3]["solution"]:
        cell(page, row * 7 + column).tap()
    expect(page.locator("#coach-title")).to_have_text("Solved!")
    page = visit(site.url, site.records[4])
    for index, number in enumerate(number for row in site.records[4]["solution"] for number in row):
        cell(page, index).click()
        page.keyboard.type(str(number))
    expect(page.locator("#coach-title")).to_have_text("Solved!")
    assert page.inner_text("#mistakes") == "0"


def test_a_revealed_game_sets_no_best_time_and_a_unit_ripples(site, visit):
    record = site.records[2]
    page = visit(site.url, record, reduced_motion="reduce")
    page.click("#reveal")
    assert page.locator(".cell svg").count() == 16
    page.click("#reveal")
    assert page.locator(".cell svg").count() == 8
    for index, digit in enumerate(record["solution"]):
        cell(page, index).click()
        page.keyboard.press(digit)
    assert page.locator(".ripple").count() == 16
    assert cell(page, 0).evaluate("cell => getComputedStyle(cell).animationName") == "none"
    assert [each["best"] for each in stored(page, "record")["levels"].values()] == [0]


def test_pictures_are_shown_named_and_played(site, visit):
    record = site.records[7]
    page = visit(site.url, record)
    page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")
    assert page.locator("#keys img").count() == 4
    for index, digit in enumerate(record["solution"]):
        cell(page, index).click()
        page.keyboard.press(digit)
    assert page.locator(".cell img").count() == 16
    assert "dog" in cell(page, record["solution"].index("1")).get_attribute("aria-label")
    expect(page.locator("#coach-title")).to_contain_text("Solved")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.getItem = () => '{broken'",
        "Storage.prototype.getItem = () => JSON.stringify("
        "{format: 1, values: [1], notes: 3, levels: {a: 1}, seconds: 'x', language: []})",
    ],
)
def test_bad_storage_does_not_break_play(site, visit, script):
    page = visit(site.url, site.records[2], script)
    hint_until(page, "Solved")
    assert re.fullmatch(r"\d+:\d\d", page.inner_text("#time"))


def test_a_game_saved_by_the_first_release_opens(server, visit):
    saved = (DATA / "released/1/storage.json").read_text()
    page = visit(server, {"id": "9-3-1cn"}, f"Object.assign(localStorage, {saved})")
    game = json.loads(json.loads(saved)["puzzlepress.game.9-3-1cn"])
    texts = page.get_by_role("gridcell").all_inner_texts()
    assert ["".join(text.split()) for text in texts] == [
        "".join(map(str, notes or [value or ""]))
        for value, notes in zip(game["values"], game["notes"], strict=True)
    ]
    assert page.inner_text("#mistakes") == "1" and page.locator("#record-rows tr").count() == 1


def test_it_fits_a_phone_and_follows_dark_mode_and_korean(site, visit):
    page = visit(
        site.url, site.records[5], viewport={"width": 320, "height": 640}, color_scheme="dark"
    )
    page.select_option("#language", "ko")
    page.reload()
    expect(page.locator("#hint")).to_have_text("힌트")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 22, 26)"
    assert page.get_by_role("grid").get_by_role("row").count() == 12
