import pytest

from tests.web.game.player import STRIKE, answers, blanks, route


def test_keys_alone_solve_a_sudoku(player, puzzles):
    puzzle, keys = player.open(puzzles["small"]), player.page.keyboard
    keys.press("ArrowUp")
    for row in range(4):
        keys.press("Home")
        typed = [[str(value), "ArrowRight"] for value in puzzle["answer"][row * 4 : row * 4 + 4]]
        player.run(STRIKE, [[key, ""] for pair in typed for key in pair])
        keys.press("ArrowDown")
    assert "your best" in player.text("coach-text") and player.standing["best"] > 0


def test_numbers_of_two_digits_are_typed(player, puzzles):
    for cell, value in answers(player.open(puzzles["apart"])):
        player.tap(cell)
        player.page.keyboard.type(str(value))
    assert (player.text("coach-title"), player.text("mistakes")) == ("Solved!", "0")


def test_enter_jumps_and_backspace_goes_back(player, puzzles):
    path = route(player.open(puzzles["maze"]))
    player.tap(*path[:2])
    player.page.keyboard.press("Backspace")
    assert player.having(".head") == path[:1]
    player.cell(path[1]).focus()
    player.page.keyboard.press("Enter")
    assert player.having(".head") == path[1:2]


@pytest.mark.parametrize("letters", ["cnzh", "ㅊㅜㅋㅗ", ["Process"] * 4])
def test_keys_work_under_any_layout(player, puzzles, letters):
    cell = blanks(player.open(puzzles["large"]))[0]
    twelve, notes, undo, hint = zip(letters, ["KeyC", "KeyN", "KeyZ", "KeyH"], strict=True)
    player.run(STRIKE, [twelve])
    assert player.cell(cell).text_content() == "C"
    player.run(
        STRIKE, [[*undo, {"ctrlKey": True}], ["@", "Digit2", {"shiftKey": True}], notes, twelve]
    )
    assert player.notes()[cell] == "2C"
    player.run(STRIKE, [hint])
    assert player.having(".target")
