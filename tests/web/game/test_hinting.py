"""How a hint is shown and played. What it finds is tested beside the hints."""

import re

import pytest

from tests.web.game.desk import STRIKE, blanks

TAP_HINT = """taps => taps.forEach(([id, value]) => window[id].dispatchEvent(
    Object.defineProperty(new MouseEvent("click", { detail: 1 }), "timeStamp", { value })))"""


@pytest.mark.parametrize("name", ["shapes", "jigsaw", "maze", "apart"])
def test_hints_alone_solve_it_and_set_no_best_time(desk, puzzles, name):
    desk.open(puzzles[name])
    desk.hint_until("#coach.solved")
    assert (desk.standing["completed"], desk.standing["best"], desk.text("mistakes")) == (1, 0, "0")


def test_a_hint_selects_its_cell_and_labels_its_row_and_column(desk, puzzles):
    puzzle = desk.open(puzzles["expert"])
    desk.press("notes", "hint")
    (cell,) = desk.having(".target")
    assert desk.having(".selected") == [cell]
    box = desk.cell(cell).bounding_box()
    for line, number, axis, side in (
        ("row", cell // 9 + 1, "y", "height"),
        ("column", cell % 9 + 1, "x", "width"),
    ):
        assert f"{line} {number}" in desk.text("coach-text")
        label = desk.page.locator(f"#rulers .{line}", has_text=str(number)).bounding_box()
        assert label[axis] + label[side] / 2 == pytest.approx(box[axis] + box[side] / 2, abs=1)
        assert label["x"] >= 0
    desk.page.keyboard.press(str(puzzle["answer"][cell]))
    assert desk.stored()["values"][cell] == puzzle["answer"][cell] and desk.text("rulers") == ""


def test_a_double_tap_or_a_held_key_does_not_play_it(desk, puzzles):
    desk.open(puzzles["expert"])
    desk.run(TAP_HINT, [["hint", 1e9], ["hint", 1e9 + 250], ["dismiss", 1e9 + 300]])
    desk.run(STRIKE, [["h", "KeyH", {"repeat": True}]])
    assert not desk.stored()["started"]
    desk.run(TAP_HINT, [["hint", 1e9 + 900]])
    assert desk.stored()["started"]


def test_a_struck_digit_is_legible_and_tapping_it_strikes_it(desk, puzzles, stalled):
    desk.open(puzzles["expert"], stalled)
    desk.press("hint")
    (cell,) = desk.having(".loses.selected")
    struck = desk.cell(cell).locator("s").first
    digit = struck.text_content()
    look = """mark => [getComputedStyle(mark).textDecorationLine,
        getComputedStyle(mark.closest(".cell")).backgroundImage,
        mark.getBoundingClientRect().height]"""
    line, hatching, height = struck.evaluate(look)
    assert (line, hatching) == ("none", "none") and height >= 12
    desk.page.locator("#keys .lost").first.tap()
    desk.press("fill")
    assert desk.text("mistakes") == "0" and re.fullmatch(f"[^{digit}]+", desk.notes()[cell])


def test_every_note_that_a_hint_strikes_can_be_tapped_in_turn(desk, puzzles, stalled):
    desk.open(puzzles["expert"], stalled)
    desk.hint_until("[role=row]:has(.loses) ~ [role=row] .loses, .loses ~ .loses")
    before = desk.stored()
    desk.press("hint")
    played = desk.stored()
    desk.open(puzzles["expert"], before)
    desk.press("hint")
    text, count = desk.text("coach-text"), desk.page.locator("#stage s").count()
    assert count > 1
    for _ in range(count):
        assert desk.text("coach-text") == text
        desk.run("keys.querySelector('.lost').click()")
    assert not desk.shown("dismiss") and desk.text("mistakes") == "0"
    assert desk.stored()["values"] == before["values"]
    losing = [cell for cell, own in enumerate(played["struck"]) if own != before["struck"][cell]]
    for cell in losing:
        assert desk.stored()["notes"][cell] == played["notes"][cell]


def test_a_mistake_and_a_deleted_right_note_are_pointed_out_and_mended(desk, puzzles):
    puzzle = desk.open(puzzles["expert"], marking=False)
    desk.press("fill")
    whole = desk.notes()
    first, second = [cell for cell in blanks(puzzle) if len(whole[cell]) > 1][-2:]
    desk.note((first, puzzle["answer"][first]))
    desk.enter((second, puzzle["answer"][second] % 9 + 1))
    desk.press("hint")
    assert desk.text("coach-title") == "A mistake" and desk.having(".wrong.selected") == [second]
    desk.press("hint", "hint")
    assert desk.text("coach-title") == "A lost note" and desk.having(".selected") == [first]
    desk.press("hint")
    assert desk.notes() == whole
