"""What the game says, and what it must not give away."""

import pytest

from tests.web.game.player import answers, blanks, held, route

SOLUTION_PARTS = ("hint", "reveal", "save-solution", "mistakes-box", "marking-box")


def quiet_mistake(player):
    """A wrong entry that breaks no rule."""
    player.press("fill")
    notes, answer = player.notes(), player.puzzle["answer"]
    player.press("undo")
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


def test_a_clash_is_marked_apart_from_a_mistake(player, puzzles):
    puzzle = player.open(puzzles["expert"])
    mistake = quiet_mistake(player)
    player.enter(mistake)
    assert (player.having(".wrong"), player.having(".clash")) == ([mistake[0]], [])
    player.press("undo", "marking")
    cell, given = repeat(puzzle)
    player.enter((cell, puzzle["cells"][given]))
    assert player.having(".wrong") == [] and {cell, given} <= set(player.having(".clash"))
    assert "twice" in player.text("coach-text") and player.label(cell).endswith("breaks a rule")
    player.press("clashes")
    assert player.having(".clash") == [] and player.stored("settings")["clashes"] is False


def test_with_marking_off_nothing_tells_a_wrong_entry_from_a_right_one(player, puzzles):
    player.open(puzzles["expert"], marking=False)
    cell, wrong = quiet_mistake(player)
    seen = []
    for value in (wrong, player.puzzle["answer"][cell]):
        player.enter((cell, value))
        texts = player.run("[heading.innerText, coach.innerText]")
        seen.append((texts, player.cell(cell).get_attribute("class"), player.label(cell)[:-1]))
    assert seen[0] == seen[1]


def test_a_full_wrong_board_says_so(player, puzzles):
    *moves, (cell, value) = answers(player.open(puzzles["small"], marking=False, clashes=False))
    player.enter(*moves, (cell, value % 4 + 1))
    assert player.text("coach-text") == "Every cell is filled, but something is wrong."
    player.enter((cell, value))
    assert player.text("coach-title") == "Solved!" and player.shown("mistakes-box")


def test_apart_shows_its_gap_and_marks_neighbours_that_are_too_close(player, puzzles):
    puzzle = player.open(puzzles["apart"], marking=False)
    assert f"differ by at least {puzzle['gap']}" in player.text("coach-text")
    cell, given, value = next(
        (cell, given, value)
        for cell in blanks(puzzle)
        for given in puzzle["touching"][cell]
        for value in range(1, 17)
        if puzzle["cells"][given] == value + 1 and value not in puzzle["cells"]
    )
    player.enter((cell, value))
    assert {cell, given} <= set(player.having(".clash")) and "touch" in player.text("coach-text")


@pytest.mark.parametrize("button", ["reveal", "save-solution"])
def test_the_solution_is_not_given_on_one_tap(player, puzzles, button):
    player.open(puzzles["shapes"])
    player.press(button)
    player.reply("no")
    player.enter(*answers(player.puzzle))
    assert "your best" in player.text("coach-text")


def test_a_revealed_game_is_kept_and_sets_no_best_time(player, puzzles):
    moves = answers(player.open(puzzles["shapes"]))
    player.enter(moves[0])
    player.press("reveal")
    player.reply("yes")
    assert len(player.having(":has(svg)")) == 16
    player.press("conceal")
    assert len(player.having(":has(svg)")) == 17 - len(moves)
    player.enter(*moves)
    assert "with help" in player.text("coach-text") and player.standing["best"] == 0
    assert len(player.having(".ripple")) == 16
    assert player.run("getComputedStyle(cells()[0]).animationName") == "none"  # motion is reduced


def test_an_unaided_replay_is_not_called_helped_and_sets_no_best_time(player, puzzles):
    player.open(puzzles["small"])
    player.hint_until("#coach.solved")
    player.press("restart")
    player.reply("yes")
    player.reopen()
    player.wait(5)
    player.enter(*answers(player.puzzle))
    assert player.text("coach-text") == "You finished in 0:05, on another try."
    assert (player.standing["completed"], player.standing["best"]) == (2, 0)


def test_pictures_are_shown_and_named(player, puzzles):
    puzzle = player.open(puzzles["animals"])
    player.enter(*answers(puzzle))
    player.run("Promise.all([...game.querySelectorAll('img')].map((each) => each.decode()))")
    assert len(player.having(":has(img)")) == 16 and "dog" in player.label(
        puzzle["answer"].index(1)
    )


@pytest.mark.parametrize("name", ["small", "apart", "maze"])
def test_a_held_puzzle_is_judged_by_the_rules(player, puzzles, name):
    puzzle = puzzles[name]
    player.open(held(puzzle))
    assert player.shown("held", *SOLUTION_PARTS) == ["held"]
    player.page.keyboard.press("h")
    if name == "maze":
        player.tap(*route(puzzle))
    else:
        *moves, (cell, value) = answers(puzzle)
        player.enter(*moves, (cell, value % 4 + 1))
        assert player.text("coach-title") == "Not yet" and cell in player.having(".clash")
        player.enter((cell, value))
    assert "your best" in player.text("coach-text")
