import pytest

from tests.web.game.desk import STRIKE, answers, blanks, route


def test_keys_alone_solve_a_sudoku(desk, puzzles):
    puzzle, keys = desk.open(puzzles["small"]), desk.page.keyboard
    keys.press("ArrowUp")
    for row in range(4):
        keys.press("Home")
        typed = [[str(value), "ArrowRight"] for value in puzzle["answer"][row * 4 : row * 4 + 4]]
        desk.run(STRIKE, [[key, ""] for pair in typed for key in pair])
        keys.press("ArrowDown")
    assert "your best" in desk.text("coach-text") and desk.standing["best"] > 0


def test_numbers_of_two_digits_are_typed(desk, puzzles):
    for cell, value in answers(desk.open(puzzles["apart"])):
        desk.tap(cell)
        desk.page.keyboard.type(str(value))
    assert (desk.text("coach-title"), desk.text("mistakes")) == ("Solved!", "0")


def test_enter_jumps_and_backspace_goes_back(desk, puzzles):
    path = route(desk.open(puzzles["maze"]))
    desk.tap(*path[:2])
    desk.page.keyboard.press("Backspace")
    assert desk.having(".head") == path[:1]
    desk.cell(path[1]).focus()
    desk.page.keyboard.press("Enter")
    assert desk.having(".head") == path[1:2]


@pytest.mark.parametrize("letters", ["cnzh", "ㅊㅜㅋㅗ", ["Process"] * 4])
def test_keys_work_under_any_layout(desk, puzzles, letters):
    cell = blanks(desk.open(puzzles["large"]))[0]
    twelve, notes, undo, hint = zip(letters, ["KeyC", "KeyN", "KeyZ", "KeyH"], strict=True)
    desk.run(STRIKE, [twelve])
    assert desk.cell(cell).text_content() == "C"
    desk.run(
        STRIKE, [[*undo, {"ctrlKey": True}], ["@", "Digit2", {"shiftKey": True}], notes, twelve]
    )
    assert desk.notes()[cell] == "2C"
    desk.run(STRIKE, [hint])
    assert desk.having(".target")
