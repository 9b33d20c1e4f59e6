"""New puzzles and sheets to print, from the server."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pipeline
from pipeline.locales import words_in
from pipeline.products.player.playlist import PlayerPuzzle
from pipeline.products.player.sheets import SheetRequest, practice_sheets
from pipeline.puzzles.registry import KINDS
from pipeline.web.kinds import kind_menu
from tests.support import page_texts


def sheets(puzzle_id, *order):
    first = PlayerPuzzle(pipeline.puzzle_from_id(puzzle_id))
    Path("sheets.pdf").write_bytes(practice_sheets(first, SheetRequest(*order)))
    return page_texts("sheets.pdf")


@pytest.mark.parametrize(
    ("puzzle_id", "rule"), [("m5-1-a", "Start in a corner"), ("j6-1-a", "bold region")]
)
def test_every_page_of_puzzles_has_its_rules(puzzle_id, rule):
    assert [rule in text for text in sheets(puzzle_id, 2, 2, "en")] == [True, True, False]


def test_plain_sudoku_needs_no_rules_and_solutions_are_a_choice():
    (page,) = sheets("4-1-a", 2, 1, "en", False)
    assert "Fill" not in page and "Solution" not in page


def test_the_menu_has_every_kind_once_under_names_that_differ():
    menu = kind_menu(words_in("de"))
    variants = [[*family["variants"]] for family in menu]
    codes = [kind["code"] for each in variants for variant in each for kind in variant["kinds"]]
    assert sorted(codes) == sorted(KINDS) and len({each["name"] for each in menu}) == len(menu)
    assert all(len({(v["title"], v["label"]) for v in each}) == len(each) for each in variants)


def test_the_form_makes_puzzles_and_sheets_of_the_kind_and_level_beside_it(server, visit):
    page = visit(server, {"id": "4-1-k7m2xq4"}, locale="de-AT")
    expect(page.locator("#print")).to_have_text("Blätter drucken")
    page.select_option("#language", "en")
    expect(page.locator("#new-family option:checked")).to_have_text("Sudoku")

    def printed():
        with page.expect_download() as download:
            page.click("#print")
        return [re.findall(r"\w+-\d-\w{7}", text) for text in page_texts(download.value.path())]

    puzzles, solutions = printed()
    assert puzzles == solutions and len({*puzzles}) == 4 and puzzles[0] == "4-1-k7m2xq4"

    page.select_option("#new-variant", "jigsaw")
    page.select_option("#new-kind", label="6×6")
    page.select_option("#new-level", "hard")
    page.uncheck("#solutions")
    (puzzles,) = printed()
    assert [each[:5] for each in puzzles] == ["j6-3-"] * 4
    page.get_by_role("button", name="New puzzle").click()
    expect(page).to_have_url(re.compile("sudoku=j6-3-"))

    page.select_option("#new-family", "word-search")
    page.select_option("#new-kind", "ws25")
    page.click("#print")
    expect(page.locator("#print-note")).to_contain_text("do not fit")

    page.select_option("#new-family", "sudoku")
    page.select_option("#new-kind", "16")
    page.select_option("#new-level", "very-hard")
    page.fill("#pages", "10")
    page.click("#print")
    expect(page.locator("#progress-text")).to_contain_text("of 40")
    page.click("#cancel")
    expect(page.locator("#print")).to_be_focused()
    assert page.is_hidden("#printing") and page.is_hidden("#failure")
