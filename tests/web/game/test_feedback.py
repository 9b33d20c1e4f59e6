"""What the game says, and what it must not give away."""

import pytest

from tests.web.game.desk import answers, blanks, held, route

SOLUTION_PARTS = ("hint", "reveal", "save-solution", "mistakes-box", "marking-box")


def quiet_mistake(desk):
    """A wrong entry that breaks no rule."""
    desk.press("fill")
    notes, answer = desk.notes(), desk.puzzle["answer"]
    desk.press("undo")
    return next(
        (cell, int(note))
        for cell, each in enumerate(notes)
        for note in each
        if int(note) != answer[cell]
    )


def repeat(puzzle):
    """A blank cell, and a given of its row."""
    across = puzzle["columns"]
    return next(
        (cell, given)
        for cell in blanks(puzzle)
        for given in range(cell - cell % across, cell - cell % across + across)
        if puzzle["cells"][given]
    )


def test_a_clash_is_marked_apart_from_a_mistake(desk, puzzles):
    puzzle = desk.open(puzzles["expert"])
    mistake = quiet_mistake(desk)
    desk.enter(mistake)
    assert (desk.having(".wrong"), desk.having(".clash")) == ([mistake[0]], [])
    desk.press("undo", "marking")
    cell, given = repeat(puzzle)
    desk.enter((cell, puzzle["cells"][given]))
    assert desk.having(".wrong") == [] and {cell, given} <= set(desk.having(".clash"))
    assert "twice" in desk.text("coach-text") and desk.label(cell).endswith("breaks a rule")
    desk.press("clashes")
    assert desk.having(".clash") == [] and desk.stored("settings")["clashes"] is False


def test_with_marking_off_nothing_tells_a_wrong_entry_from_a_right_one(desk, puzzles):
    desk.open(puzzles["expert"], marking=False)
    cell, wrong = quiet_mistake(desk)
    seen = []
    for value in (wrong, desk.puzzle["answer"][cell]):
        desk.enter((cell, value))
        texts = desk.run("[heading.innerText, coach.innerText]")
        seen.append((texts, desk.cell(cell).get_attribute("class"), desk.label(cell)[:-1]))
    assert seen[0] == seen[1]


def test_a_full_wrong_board_says_so(desk, puzzles):
    *moves, (cell, value) = answers(desk.open(puzzles["small"], marking=False, clashes=False))
    desk.enter(*moves, (cell, value % 4 + 1))
    assert desk.text("coach-text") == "Every cell is filled, but something is wrong."
    desk.enter((cell, value))
    assert desk.text("coach-title") == "Solved!" and desk.shown("mistakes-box")


def test_apart_shows_its_gap_and_marks_neighbours_that_are_too_close(desk, puzzles):
    puzzle = desk.open(puzzles["apart"], marking=False)
    assert f"differ by at least {puzzle['gap']}" in desk.text("coach-text")
    cell, given, value = next(
        (cell, given, value)
        for cell in blanks(puzzle)
        for given in puzzle["touching"][cell]
        for value in range(1, 17)
        if puzzle["cells"][given] == value + 1 and value not in puzzle["cells"]
    )
    desk.enter((cell, value))
    assert {cell, given} <= set(desk.having(".clash")) and "touch" in desk.text("coach-text")


@pytest.mark.parametrize("button", ["reveal", "save-solution"])
def test_the_solution_is_not_given_on_one_tap(desk, puzzles, button):
    desk.open(puzzles["shapes"])
    desk.press(button)
    desk.reply("no")
    desk.enter(*answers(desk.puzzle))
    assert "your best" in desk.text("coach-text")


def test_a_revealed_game_is_kept_and_sets_no_best_time(desk, puzzles):
    moves = answers(desk.open(puzzles["shapes"]))
    desk.enter(moves[0])
    desk.press("reveal")
    desk.reply("yes")
    assert len(desk.having(":has(svg)")) == 16
    desk.press("conceal")
    assert len(desk.having(":has(svg)")) == 17 - len(moves)
    desk.enter(*moves)
    assert "with help" in desk.text("coach-text") and desk.standing["best"] == 0
    assert len(desk.having(".ripple")) == 16
    assert desk.run("getComputedStyle(cells()[0]).animationName") == "none"  # motion is reduced


def test_an_unaided_replay_is_not_called_helped_and_sets_no_best_time(desk, puzzles):
    desk.open(puzzles["small"])
    desk.hint_until("#coach.solved")
    desk.press("restart")
    desk.reply("yes")
    desk.reopen()
    desk.wait(5)
    desk.enter(*answers(desk.puzzle))
    assert desk.text("coach-text") == "You finished in 0:05, on another try."
    assert (desk.standing["completed"], desk.standing["best"]) == (2, 0)


def test_pictures_are_shown_and_named(desk, puzzles):
    puzzle = desk.open(puzzles["animals"])
    desk.enter(*answers(puzzle))
    desk.run("Promise.all([...desk.querySelectorAll('img')].map((each) => each.decode()))")
    assert len(desk.having(":has(img)")) == 16 and "dog" in desk.label(puzzle["answer"].index(1))


@pytest.mark.parametrize("name", ["small", "apart", "maze"])
def test_a_held_puzzle_is_judged_by_the_rules(desk, puzzles, name):
    puzzle = puzzles[name]
    desk.open(held(puzzle))
    assert desk.shown("held", *SOLUTION_PARTS) == ["held"]
    desk.page.keyboard.press("h")
    if name == "maze":
        desk.tap(*route(puzzle))
    else:
        *moves, (cell, value) = answers(puzzle)
        desk.enter(*moves, (cell, value % 4 + 1))
        assert desk.text("coach-title") == "Not yet" and cell in desk.having(".clash")
        desk.enter((cell, value))
    assert "your best" in desk.text("coach-text")
