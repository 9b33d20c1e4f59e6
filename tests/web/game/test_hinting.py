"""How a hint is shown and played. What it finds is tested beside the hints."""

import re

import pytest

from tests.web.game.player import STRIKE, blanks

TAP_HINT = """taps => taps.forEach(([id, value]) => window[id].dispatchEvent(
    Object.defineProperty(new MouseEvent("click", { detail: 1 }), "timeStamp", { value })))"""


@pytest.mark.parametrize("name", ["shapes", "jigsaw", "maze", "apart"])
def test_hints_alone_solve_it_and_set_no_best_time(player, puzzles, name):
    player.open(puzzles[name])
    player.hint_until("#coach.solved")
    assert (player.standing["completed"], player.standing["best"], player.text("mistakes")) == (
        1,
        0,
        "0",
    )


def test_a_hint_selects_its_cell_and_labels_its_row_and_column(player, puzzles):
    puzzle = player.open(puzzles["expert"])
    player.press("notes", "hint")
    (cell,) = player.having(".target")
    assert player.having(".selected") == [cell]
    box = player.cell(cell).bounding_box()
    for line, number, axis, side in (
        ("row", cell // 9 + 1, "y", "height"),
        ("column", cell % 9 + 1, "x", "width"),
    ):
        assert f"{line} {number}" in player.text("coach-text")
        label = player.page.locator(f"#rulers .{line}", has_text=str(number)).bounding_box()
        assert label[axis] + label[side] / 2 == pytest.approx(box[axis] + box[side] / 2, abs=1)
        assert label["x"] >= 0
    player.page.keyboard.press(str(puzzle["answer"][cell]))
    assert player.stored()["values"][cell] == puzzle["answer"][cell] and player.text("rulers") == ""


def test_a_double_tap_or_a_held_key_does_not_play_it(player, puzzles):
    player.open(puzzles["expert"])
    player.run(TAP_HINT, [["hint", 1e9], ["hint", 1e9 + 250], ["dismiss", 1e9 + 300]])
    player.run(STRIKE, [["h", "KeyH", {"repeat": True}]])
    assert not player.stored()["started"]
    player.run(TAP_HINT, [["hint", 1e9 + 900]])
    assert player.stored()["started"]


def test_a_struck_digit_is_legible_and_tapping_it_strikes_it(player, puzzles, stalled):
    player.open(puzzles["expert"], stalled)
    player.press("hint")
    (cell,) = player.having(".loses.selected")
    struck = player.cell(cell).locator("s").first
    digit = struck.text_content()
    look = """mark => [getComputedStyle(mark).textDecorationLine,
        getComputedStyle(mark.closest(".cell")).backgroundImage,
        mark.getBoundingClientRect().height]"""
    line, hatching, height = struck.evaluate(look)
    assert (line, hatching) == ("none", "none") and height >= 12
    player.page.locator("#keys .lost").first.tap()
    player.press("fill")
    assert player.text("mistakes") == "0" and re.fullmatch(f"[^{digit}]+", player.notes()[cell])


def test_every_note_that_a_hint_strikes_can_be_tapped_in_turn(player, puzzles, stalled):
    player.open(puzzles["expert"], stalled)
    player.hint_until("[role=row]:has(.loses) ~ [role=row] .loses, .loses ~ .loses")
    before = player.stored()
    player.press("hint")
    played = player.stored()
    player.open(puzzles["expert"], before)
    player.press("hint")
    text, count = player.text("coach-text"), player.page.locator("#stage s").count()
    assert count > 1
    for _ in range(count):
        assert player.text("coach-text") == text
        player.run("keys.querySelector('.lost').click()")
    assert not player.shown("dismiss") and player.text("mistakes") == "0"
    assert player.stored()["values"] == before["values"]
    losing = [cell for cell, own in enumerate(played["struck"]) if own != before["struck"][cell]]
    for cell in losing:
        assert player.stored()["notes"][cell] == played["notes"][cell]


def test_a_mistake_and_a_deleted_right_note_are_pointed_out_and_mended(player, puzzles):
    puzzle = player.open(puzzles["expert"], marking=False)
    player.press("fill")
    whole = player.notes()
    first, second = [cell for cell in blanks(puzzle) if len(whole[cell]) > 1][-2:]
    player.note((first, puzzle["answer"][first]))
    player.enter((second, puzzle["answer"][second] % 9 + 1))
    player.press("hint")
    assert player.text("coach-title") == "A mistake" and player.having(".wrong.selected") == [
        second
    ]
    player.press("hint", "hint")
    assert player.text("coach-title") == "A lost note" and player.having(".selected") == [first]
    player.press("hint")
    assert player.notes() == whole
