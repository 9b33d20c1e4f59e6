import json

import pytest

import pipeline
from tests.web.game.player import held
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


def middle(player, cell):
    box = player.cell(cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def texts(player, selector):
    return player.run("s => [...document.querySelectorAll(s)].map((e) => e.textContent)", selector)


def test_a_word_is_found_by_a_crooked_drag_by_two_taps_or_by_keys(player, searches):
    dragged, tapped, typed, _ = ends(player.open(searches[0]))
    page, (x, y) = player.page, middle(player, dragged[1])
    page.mouse.move(*middle(player, dragged[0]))
    page.mouse.down()
    page.mouse.move(x + 7, y - 9)
    page.mouse.up()
    assert player.text("coach-text") == "You found ICE CREAM: 1 of 4."
    for cell in reversed(tapped):
        page.touchscreen.tap(*middle(player, cell))
    player.tap(typed[0], typed[0])
    down, across = typed[1] // 10 - typed[0] // 10, typed[1] % 10 - typed[0] % 10
    arrows = ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across
    for key in ("Enter", "Escape", "Enter", *(f"Arrow{each}" for each in arrows), "Enter"):
        page.keyboard.press(key)
    assert texts(player, ".word-list .found") == ["ICE CREAM", "LEVEL", "STRASSE"]
    assert len(texts(player, ".rings rect")) == 3 and player.label(typed[1]).endswith(", E, found")
    player.press("undo")
    player.reopen()
    assert texts(player, ".word-list .found") == ["ICE CREAM", "LEVEL"]


def test_what_is_no_new_word_is_told_and_a_damaged_game_starts_afresh(player, searches):
    first = ends(player.open(searches[0], {"found": [0, 0, 9]}))[0]
    spelt = "".join(map(chr, player.puzzle["cells"][:2]))
    for cells, told in (
        ((0, 1), f"{spelt} is not on the list."),
        ((0, 12), "A word runs in a straight line. Now choose the word’s other end."),
        ((12, *first), "You found ICE CREAM: 1 of 4."),
        (first, "You have found ICE CREAM already."),
    ):
        player.tap(*cells)
        assert player.text("coach-text") == told


def test_hints_point_to_each_word_and_the_message_comes_at_the_end(player, searches):
    first = ends(player.open(searches[0]))[0]
    player.press("hint")
    assert player.having(".target") == first[:1] and texts(player, ".hinted") == ["ICE CREAM"]
    assert texts(player, ".word-list p") == [""]
    player.hint_until("[data-state=solved]")
    assert texts(player, ".word-list p") == ["The hidden message: Well done!"]
    assert "".join(texts(player, ".cell.told")) == "WELLDONE"


def test_a_held_daily_can_be_finished_without_hints(player, searches):
    puzzle = {key: value for key, value in held(searches[0]).items() if key != "message"}
    player.tap(*(cell for word in ends(player.open(puzzle)) for cell in word))
    assert player.text("coach-title") == "Solved!" and player.shown("hint", "reveal") == []
    assert texts(player, ".word-list p") == ["The hidden message: WELL DONE"]


def test_a_small_phone_shows_the_grid_and_every_word_at_once(player, searches):
    player.open(searches[1])
    player.run("settled()")
    script = "s => [...document.querySelectorAll(s)].map((e) => e.getBoundingClientRect().toJSON())"
    (board, panel), words = (
        player.run(script, ".board, .word-list"),
        player.run(script, "#panel li"),
    )
    assert board["width"] > 250 and board["top"] > 0 and board["bottom"] < panel["top"]
    assert len(words) == 18 and max(word["bottom"] for word in words) <= panel["bottom"] <= 560
