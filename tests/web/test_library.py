"""Finding a puzzle among several books, in a real Chromium."""

import pytest
from PIL import Image
from playwright.sync_api import expect

import pipeline
from tests.support import outside, page_image, page_texts
from tests.web.sites import book, build, first_site, module

PHONE = {"width": 360, "height": 560}
LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
TITLE = '<img src=x> & "Co" {guard}'


@pytest.fixture(scope="module")
def library(host):
    """A book of the first release, a plain one, and a themed one with the same puzzles."""
    folder, url = host.folder / "some/library", f"{host.url}some/library/"
    old = first_site(folder)
    plain = book(TITLE, count=3, player=url, title_page=False, rules=False)
    (logo := folder / "logo.svg").write_text(LOGO)
    themed = book("Tiere", seed=TITLE, theme="playful", language="de", symbols="animals")
    ids = build(plain, folder).ids
    build(themed | {"logo": str(logo), "wording": {"player.browse": "Mehr"}}, folder)
    return url, old, ids, plain


def search(page, text):
    page.fill("#open-id", text)
    page.keyboard.press("Enter")


def test_a_printed_code_opens_its_puzzle_to_share_and_save(library, visit):
    url, _, ids, plain = library
    pdf = pipeline.build_book(plain, jobs=1).files[0]
    page_image(pdf, 1, 150).save("page.png")
    addresses = outside("zbarimg", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", "page.png")
    assert sorted(addresses.split()) == sorted(f"{url}?sudoku={each}" for each in ids)
    assert f"{url}?sudoku=ID" in page_texts(pdf)[0]
    page = visit(url, {"id": ids[0]}, permissions=["clipboard-read", "clipboard-write"])
    cells = "".join(text or "." for text in page.get_by_role("gridcell").all_inner_texts())
    assert cells == pipeline.to_record(pipeline.puzzle_from_id(ids[0]))["givens"]
    assert page.inner_text("#home") == TITLE
    page.click("#copy")
    expect(page.locator("#toast")).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    with page.expect_download() as download:
        page.click("#save-puzzle")
    with Image.open(download.value.path()) as image:
        assert image.width == 1800 and sum(image.convert("L").histogram()[:100]) > 50_000

    page.keyboard.press("1")
    for answer, puzzle_id in (("Keep playing", ids[0]), ("Yes", ids[1])):
        page.get_by_role("link", name="2", exact=True).click()
        page.get_by_role("button", name=answer).click()
        expect(page).to_have_url(f"{url}?sudoku={puzzle_id}")
    expect(page.get_by_role("link", name="1, started")).to_be_visible()


def test_a_reader_on_a_phone_finds_any_puzzle_of_any_book(library, visit):
    url, old, ids, _ = library
    page = visit(url, {"id": "<b>../x"}, viewport=PHONE)
    assert "<b>../x" in page.get_by_role("alert").inner_text()
    loaded = "performance.getEntriesByType('resource').map((each) => each.name).join(' ')"
    assert page.evaluate(loaded).count(".json") == 2  # the catalogue, and one language
    search(page, f"{url}?sudoku={old}".upper())
    expect(page.locator("#heading")).to_contain_text(old)
    expect(page.locator("#choose")).to_be_in_viewport(ratio=1)
    expect(page.locator("#keys")).to_be_in_viewport(ratio=1)
    page.click("#choose")
    expect(page.locator("#open-id")).to_be_in_viewport(ratio=1)
    assert page.locator("summary").all_inner_texts() == ["First Book", TITLE, "Tiere"]

    for text, told in (("99", "Check the number"), ("9-3-nothere", "9-3-nothere")):
        search(page, text)
        expect(page.locator("#found")).to_contain_text(told)
    assert page.is_visible("#game") and page.url.endswith(old)
    search(page, "#3")
    expect(page).to_have_url(f"{url}?sudoku={ids[2]}")

    search(page, "2")
    page.get_by_role("link", name="Tiere · Puzzle 2").click()
    expect(page.locator("#choose")).to_have_text("Mehr")
    expect(page.locator("#keys img")).to_have_count(4)
    expect(page.locator("#keys")).to_be_in_viewport(ratio=1)
    assert "rgb(14, 124, 134)" in page.evaluate(
        "getComputedStyle(document.querySelector('header')).borderImageSource"
    )
    assert page.evaluate("document.fonts.load('1em \"Book heading-font\"').then(f => f.length)")
    page.wait_for_function("() => document.getElementById('logo').naturalWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    page.go_back()
    expect(page.locator("#choose")).to_have_text("Choose")
    assert not page.locator("#theme").count() and page.is_hidden("#logo")

    typed = {
        "17": "17", " #17 ": "17", "No. 17": "17", "Nr.17.": "17", "제17호": "17", "＃１７": "17",  # noqa: RUF001
        "1,017": "1017", "2027-01-04": "17", "18": "", "": "", "<b>../x": "", "9-3": "9-3",
        "9–3–K7M2XQ4 ": "9-3-k7m2xq4", "ID: 9 - 3 - k7m2xq4.": "9-3-k7m2xq4",
        "See https://a.org/2027/?x=1&sudoku=m7-1-ab#top!": "m7-1-ab",
        "a.org/?sudoku=17": "17", "https://a.org/puzzles/4-1-a-solution.svg": "4-1-a",
    }  # fmt: skip
    found = page.evaluate(
        f"""async (texts) => {{
            const {{ find }} = {module("site/find.js")};
            const puzzles = [{{ number: 17, date: "2027-01-04" }}, {{ number: 1017 }}];
            return texts.map((text) => find(text, puzzles))
                .map(({{ id, matches }}) => id || matches.map((each) => each.number).join());
        }}""",
        [*typed],
    )
    assert dict(zip(typed, found, strict=True)) == typed
