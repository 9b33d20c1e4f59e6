"""The studio as a person uses it, in Chromium."""

import io
import json
import re
import subprocess
from contextlib import contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect

import pipeline
from tests.support import COMMAND, DATA, ENVIRONMENT

pytestmark = pytest.mark.long
BOOK = """\
# Mine
title: Little Book  # its name
theme: modern
sections:
  - {title: One, size: 4, level: easy, count: 2}
"""
THUMBNAILS = re.compile("/(samples|themes|theme-covers|covers)/")  # slow, and tested apart
UNNAMED_CONTROLS = """[...document.querySelectorAll("input, select, textarea, button, a")]
  .filter((each) => !(each.ariaLabel || each.labels?.[0]?.textContent
    || (each.matches("button, a") && each.textContent)))
  .map((each) => each.outerHTML)"""


@contextmanager
def running(folder):
    """Given a config, it does not draw the whole gallery as it starts."""
    (folder / "first.yaml").write_text(BOOK, encoding="utf-8")
    command = [*COMMAND, "studio", "first.yaml", "--port", "0", "--no-browser"]
    options = {"stdout": subprocess.PIPE, "text": True, "env": ENVIRONMENT, "cwd": folder}
    with subprocess.Popen(command, **options) as process:
        try:
            yield next(
                found[0] for line in process.stdout if (found := re.search(r"http\S+", line))
            )
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("studio")


@pytest.fixture(scope="module")
def address(folder):
    with running(folder) as address:
        yield address


@pytest.fixture
def page(browser):
    """On a small laptop. A script error or an outside request fails the test."""
    trouble = []
    context = browser.new_context(viewport={"width": 1024, "height": 640}, reduced_motion="reduce")
    page = context.new_page()
    page.route(THUMBNAILS, lambda route: route.abort())
    page.on("pageerror", trouble.append)
    page.on("console", lambda said: "Content Security" in said.text and trouble.append(said.text))
    page.on("request", lambda asked: "//127.0.0.1:" in asked.url or trouble.append(asked.url))
    yield page
    context.close()
    assert trouble == []


def opened(page, address, config, text=BOOK):
    config.write_text(text, encoding="utf-8")
    page.goto(f"{address}#book={config.name}")
    expect(page.locator("#saved")).to_contain_text(config.name)
    settle(page)
    return config


def settle(page):
    expect(page.locator("#saved")).to_contain_text("Saved in")
    expect(page.get_by_role("main")).to_have_attribute("aria-busy", "false")


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def field(page, label):
    return page.get_by_role("tabpanel").get_by_label(label, exact=True)


def drawn(page):
    """The text of the pages in view."""
    settle(page)
    addresses = page.locator(".sheet img").evaluate_all("(all) => all.map((each) => each.src)")
    return " ".join(page.request.get(each).text() for each in addresses)


def test_a_newcomer_goes_from_nothing_to_a_checked_kdp_package(page, address, folder):
    page.goto(f"{address}#")
    page.get_by_role("button", name="A simple start").click()
    page.keyboard.type("<b>Tom & Jerry</b>")
    page.keyboard.press("Tab")
    page.keyboard.type("A. Press\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Tom & Jerry</b>")
    expect(page.locator(".figures")).to_contain_text("Pages")
    assert "A. Press" in drawn(page)

    for name in page.get_by_role("tab").all_inner_texts():
        tab(page, name)
        for fold in page.get_by_role("button", name="More options").all():
            fold.click()
        assert page.evaluate(UNNAMED_CONTROLS) == []
        assert page.evaluate("panel.scrollWidth <= panel.clientWidth"), name

    field(page, "Printer").select_option(label="Amazon KDP")
    page.get_by_role("button", name="Make the package").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="interior.pdf").click()
    (package,) = folder.glob("output/*tom*/handoff")
    assert download.value.path().read_bytes() == (package / "interior.pdf").read_bytes()
    assert "Amazon KDP" in (package / "preflight.txt").read_text(encoding="utf-8")
    expect(page.locator(".checks li")).not_to_have_count(0)
    expect(page.locator(".result .failed")).to_have_count(0)

    page.get_by_role("button", name="Publish").click()
    page.get_by_role("dialog").get_by_role("button", name="Publish").click()
    expect(page.get_by_role("alert")).to_contain_text("frozen")
    expect(page.locator(".outdated")).to_have_count(0)
    page.get_by_role("button", name="Start a new edition").click()
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.locator(".outdated")).to_have_count(1)


def test_sections_pages_and_pictures_reach_the_file_and_the_preview(page, address, folder):
    config = opened(page, address, folder / "parts.yaml")
    tab(page, "Puzzles")
    page.get_by_role("button", name="Add a section").click()
    expect(page.locator(".card.open")).to_contain_text("Sudoku 4×4Easy")
    field(page, "Puzzle").select_option(label="Word search")
    field(page, "Words").select_option(label="Type your own…")
    page.keyboard.type("apple\npear\nplum")
    field(page, "How many").fill("1")
    page.get_by_role("button", name=re.compile("Move Word search .* up")).click()
    expect(page.locator(".card").first).to_contain_text("Word search")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("Move Word search"))
    assert "PLUM" in drawn(page).upper()
    first, second = pipeline.load_config(config).settings.sections
    assert (first.words, second.title) == (("apple", "pear", "plum"), "One")

    tab(page, "Pages")
    page.get_by_role("button", name="Add a page to Before").click()
    page.keyboard.type("Hello\n")
    page.get_by_label("hello.md", exact=True).fill("# Hello\n\nA word of welcome.")
    page.get_by_role("button", name="Back to the settings").click()
    expect(page.locator(".card").nth(3)).to_contain_text("hello.md")

    tab(page, "Design")
    page.get_by_label("Playful").check()
    Image.new("L", (600, 600)).save(picture := io.BytesIO(), "PNG")
    with page.expect_file_chooser() as chooser:
        field(page, "Logo").select_option(label="Add a file from this computer…")
    chooser.value.set_files(
        {"name": "my logo.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )
    expect(field(page, "Logo").locator(":checked")).to_have_text("my logo.png")
    settle(page)
    settings = pipeline.load_config(config).settings
    assert (settings.theme, settings.logo, settings.front[-1].file) == (
        "playful",
        "my logo.png",
        "hello.md",
    )
    assert (folder / "hello.md").read_text(encoding="utf-8").endswith("A word of welcome.")
    assert config.read_text(encoding="utf-8").startswith("# Mine\ntitle: Little Book  # its name\n")


def test_a_mistake_shows_beside_its_field_and_undo_outlives_a_reload(page, address, folder):
    config = opened(page, address, folder / "mistake.yaml")
    good = page.locator(".sheet img").get_attribute("src")
    page.get_by_role("button", name="More options").click()
    field(page, "ISBN").fill("978-0")
    expect(field(page, "ISBN")).to_have_accessible_description(re.compile("is not an ISBN"))
    expect(page.locator(".sheet img")).to_have_attribute("src", good)
    tab(page, "Cover")
    page.get_by_role("button", name="Show me").click()
    expect(field(page, "ISBN")).to_be_focused()

    page.reload()
    expect(field(page, "ISBN")).to_have_value("978-0")
    page.keyboard.press("Control+z")
    expect(field(page, "ISBN")).to_have_value("")
    assert config.read_text(encoding="utf-8") == BOOK

    words = """async () => (await import("./static/wording.js")).plainly(
        "a.yaml, line 2: 'size' is odd. Add 'page: {size: A4}', or set 'hints: false'.",
        [{ fields: [{ keys: ["page", "size"], label: "Size" },
            { keys: ["hints"], label: "Hints", control: "flag" }] }])"""
    assert page.evaluate(words) == "'size' is odd. Set “Size” to A4, or set “Hints” to off."

    tab(page, "YAML")
    page.get_by_label("The file's text").fill(BOOK.replace("easy", "eazy"))
    expect(page.locator(".source .faulty")).to_contain_text("eazy")
    tab(page, "Puzzles")
    expect(field(page, "Level")).to_have_accessible_description(re.compile("no level 'eazy'"))


def test_a_late_preview_never_replaces_a_newer_one(page, address, folder):
    opened(page, address, folder / "late.yaml")
    held = []
    page.route("**/api/preview?*", lambda route: held.append((route, route.fetch())), times=1)
    with page.expect_request("**/api/preview?*"):
        field(page, "Author").fill("Earlier")
    with page.expect_response("**/api/preview?*"):
        field(page, "Author").fill("Later")
    assert "Later" in drawn(page)
    ((route, answer),) = held
    with page.expect_response("**/api/preview?*"):
        route.fulfill(response=answer)
    with page.expect_response("**/revision?*"):
        pass
    assert "Later" in drawn(page)


def test_no_work_is_lost_to_another_editor_or_a_stopped_server(page, address, folder):
    config = opened(page, address, folder / "shared.yaml")
    config.write_text(BOOK + "subtitle: From outside\n", encoding="utf-8")
    expect(field(page, "Subtitle")).to_have_value("From outside")

    page.route("**/api/**", lambda route: route.abort())
    field(page, "Author").fill("Offline")
    field(page, "Subtitle").fill("Mine")
    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    config.write_text(BOOK + "subtitle: Theirs\n", encoding="utf-8")
    page.goto("about:blank")
    page.unroute("**/api/**")

    page.goto(f"{address}#book=shared.yaml")
    expect(page.get_by_role("alert")).to_contain_text("also changed elsewhere")
    expect(field(page, "Subtitle")).to_have_value("Theirs")
    page.get_by_role("button", name="Use my change").click()
    settle(page)
    settings = pipeline.load_config(config).settings
    assert (settings.author, settings.subtitle) == ("Offline", "Mine")


def test_a_class_pack_and_a_daily_are_edited_and_shown(page, address, folder):
    opened(page, address, folder / "pack.yaml", "size: 4\ncount: 1\nclass: {names: [Pupil A]}\n")
    field(page, "Pupils: your own, one on each line").fill("Pupil A\nPupil Z")
    assert "Pupil Z" in drawn(page)

    feed = "title: Daily\ndaily:\n  start: 2027-01-04\n  week:\n    monday: {size: 4}\n"
    config = opened(page, address, folder / "feed.yaml", feed)
    tab(page, "Puzzles")
    page.get_by_role("group", name="Monday").get_by_role("button", name="Add a puzzle").click()
    field(page, "Heading").fill("Second helping")
    settle(page)
    assert len(pipeline.load_config(config).week[0]) == 2
    assert not [*folder.glob("feed.ledger*")]


def test_what_a_release_left_unsaved_in_the_browser_is_saved(page, address, folder):
    config = opened(page, address, folder / "course.yaml")
    stored = json.loads((DATA / "released/2/studio-storage.json").read_bytes())
    left = {name.replace("FOLDER", str(folder)): text for name, text in stored.items()}
    page.evaluate("(left) => Object.assign(localStorage, left) && null", left)
    page.reload()
    expect(field(page, "Author")).to_have_value("Typed Meanwhile")
    settle(page)
    assert pipeline.load_config(config).settings.author == "Typed Meanwhile"
