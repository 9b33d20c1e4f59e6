import json

import pytest

import pipeline
from tests.web.game.desk import held
from tests.word_checker import find

WORDS = ["ice cream", "level", "Straße", "plum"]
SECTIONS = [
    {"size": 10, "words": WORDS, "message": "Well done!"},
    {"size": 15, "words": "sea + space", "count": 1},
]


@pytest.fixture(scope="module")
def searches(tmp_path_factory):
    config = {"puzzle": "word-search", "level": "hard", "seed": "own", "sections": SECTIONS}
    site = pipeline.build_site(config, tmp_path_factory.mktemp("searches"), jobs=1)
    return [json.loads((site.folder / f"puzzles/{each}.json").read_bytes()) for each in site.ids]


def ends(puzzle):
    """Each word's first and last cell, by a search of our own."""
    columns, letters = puzzle["columns"], [*map(chr, puzzle["cells"])]
    rows = [letters[at : at + columns] for at in range(0, len(letters), columns)]
    found = find(rows, [word["letters"] for word in puzzle["words"]]).values()
    return [[row * columns + column for row, column in (own[0], own[-1])] for (own,) in found]


def middle(desk, cell):
    box = desk.cell(cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def texts(desk, selector):
    return desk.run("s => [...document.querySelectorAll(s)].map((e) => e.textContent)", selector)


def test_a_word_is_found_by_a_crooked_drag_by_two_taps_or_by_keys(desk, searches):
    dragged, tapped, typed, _ = ends(desk.open(searches[0]))
    page, (x, y) = desk.page, middle(desk, dragged[1])
    page.mouse.move(*middle(desk, dragged[0]))
    page.mouse.down()
    page.mouse.move(x + 7, y - 9)
    page.mouse.up()
    assert desk.text("coach-text") == "You found ICE CREAM: 1 of 4."
    for cell in reversed(tapped):
        page.touchscreen.tap(*middle(desk, cell))
    desk.tap(typed[0], typed[0])
    down, across = typed[1] // 10 - typed[0] // 10, typed[1] % 10 - typed[0] % 10
    arrows = ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across
    for key in ("Enter", "Escape", "Enter", *(f"Arrow{each}" for each in arrows), "Enter"):
        page.keyboard.press(key)
    assert texts(desk, ".word-list .found") == ["ICE CREAM", "LEVEL", "STRASSE"]
    assert len(texts(desk, ".rings rect")) == 3 and desk.label(typed[1]).endswith(", E, found")
    desk.press("undo")
    desk.reopen()
    assert texts(desk, ".word-list .found") == ["ICE CREAM", "LEVEL"]


def test_what_is_no_new_word_is_told_and_a_damaged_game_starts_afresh(desk, searches):
    first = ends(desk.open(searches[0], {"found": [0, 0, 9]}))[0]
    spelt = "".join(map(chr, desk.puzzle["cells"][:2]))
    for cells, told in (
        ((0, 1), f"{spelt} is not on the list."),
        ((0, 12), "A word runs in a straight line. Now choose the word’s other end."),
        ((12, *first), "You found ICE CREAM: 1 of 4."),
        (first, "You have found ICE CREAM already."),
    ):
        desk.tap(*cells)
        assert desk.text("coach-text") == told


def test_hints_point_to_each_word_and_the_message_comes_at_the_end(desk, searches):
    first = ends(desk.open(searches[0]))[0]
    desk.press("hint")
    assert desk.having(".target") == first[:1] and texts(desk, ".hinted") == ["ICE CREAM"]
    assert texts(desk, ".word-list p") == [""]
    desk.hint_until("[data-state=solved]")
    assert texts(desk, ".word-list p") == ["The hidden message: Well done!"]
    assert "".join(texts(desk, ".cell.told")) == "WELLDONE"


def test_a_held_daily_can_be_finished_without_hints(desk, searches):
    puzzle = {key: value for key, value in held(searches[0]).items() if key != "message"}
    desk.tap(*(cell for word in ends(desk.open(puzzle)) for cell in word))
    assert desk.text("coach-title") == "Solved!" and desk.shown("hint", "reveal") == []
    assert texts(desk, ".word-list p") == ["The hidden message: WELL DONE"]


def test_a_small_phone_shows_the_grid_and_every_word_at_once(desk, searches):
    desk.open(searches[1])
    desk.run("settled()")
    script = "s => [...document.querySelectorAll(s)].map((e) => e.getBoundingClientRect().toJSON())"
    (board, panel), words = desk.run(script, ".board, .word-list"), desk.run(script, "#panel li")
    assert board["width"] > 250 and board["top"] > 0 and board["bottom"] < panel["top"]
    assert len(words) == 18 and max(word["bottom"] for word in words) <= panel["bottom"] <= 560
