"""A number maze answers every tap."""

from tests.web.game.player import route


def to_a_dead_end(puzzle):
    paths = [[corner] for corner in puzzle["moves"][-1]]
    for path in paths:
        onward = [cell for cell in puzzle["moves"][path[-1]] if cell not in path]
        if not onward and puzzle["cells"][path[-1]]:
            return path
        paths += [[*path, cell] for cell in onward]
    raise AssertionError("This maze has no dead end.")


def test_it_is_solved_by_touch(player, puzzles):
    first, *between, last = route(player.open(puzzles["maze"]))
    player.cell(first).tap()
    player.tap(*between)
    player.cell(last).tap()
    assert player.text("coach-title") == "Solved!"
    assert player.having(".goal") == [last]
    assert player.run("getComputedStyle(stage.querySelector('.goal')).padding") == "0px"


def test_a_cell_out_of_reach_and_a_dead_end_are_explained(player, puzzles):
    puzzle = player.open(puzzles["maze"])
    player.tap(8)
    assert player.text("coach-text") == "The route starts in a corner."
    path = to_a_dead_end(puzzle)
    player.tap(path[0], 8)
    assert f"exactly {puzzle['cells'][path[0]]}" in player.text("coach-text")
    player.tap(*path[1:])
    assert player.text("coach-title") == "Dead end" and player.having(".stuck") == path[-1:]
    player.press("erase")
    assert player.text("coach-title") == "" and player.having(".head") == [path[-2]]


def test_a_stray_or_double_tap_on_a_corner_keeps_the_route(player, puzzles):
    puzzle = player.open(puzzles["maze"])
    path = route(puzzle)[:4]
    player.tap(*path)
    corners = [cell for cell in puzzle["moves"][-1] if cell not in puzzle["moves"][path[-1]]]
    assert path[0] in corners
    for corner in corners:
        player.tap(corner, corner)
        player.wait(1)
        assert player.having(".walked") == sorted(path) and "once more" in player.text("coach-text")
    player.tap(corners[-1])
    assert player.having(".walked") == corners[-1:]
    player.press("undo")
    assert player.having(".walked") == sorted(path)
