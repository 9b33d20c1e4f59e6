"""A number maze answers every tap."""

from tests.web.game.desk import route


def to_a_dead_end(puzzle):
    paths = [[corner] for corner in puzzle["moves"][-1]]
    for path in paths:
        onward = [cell for cell in puzzle["moves"][path[-1]] if cell not in path]
        if not onward and puzzle["cells"][path[-1]]:
            return path
        paths += [[*path, cell] for cell in onward]
    raise AssertionError("This maze has no dead end.")


def test_it_is_solved_by_touch(desk, puzzles):
    first, *between, last = route(desk.open(puzzles["maze"]))
    desk.cell(first).tap()
    desk.tap(*between)
    desk.cell(last).tap()
    assert desk.text("coach-title") == "Solved!"
    assert desk.having(".goal") == [last]
    assert desk.run("getComputedStyle(stage.querySelector('.goal')).padding") == "0px"


def test_a_cell_out_of_reach_and_a_dead_end_are_explained(desk, puzzles):
    puzzle = desk.open(puzzles["maze"])
    desk.tap(8)
    assert desk.text("coach-text") == "The route starts in a corner."
    path = to_a_dead_end(puzzle)
    desk.tap(path[0], 8)
    assert f"exactly {puzzle['cells'][path[0]]}" in desk.text("coach-text")
    desk.tap(*path[1:])
    assert desk.text("coach-title") == "Dead end" and desk.having(".stuck") == path[-1:]
    desk.press("erase")
    assert desk.text("coach-title") == "" and desk.having(".head") == [path[-2]]


def test_a_stray_or_double_tap_on_a_corner_keeps_the_route(desk, puzzles):
    puzzle = desk.open(puzzles["maze"])
    path = route(puzzle)[:4]
    desk.tap(*path)
    corners = [cell for cell in puzzle["moves"][-1] if cell not in puzzle["moves"][path[-1]]]
    assert path[0] in corners
    for corner in corners:
        desk.tap(corner, corner)
        desk.wait(1)
        assert desk.having(".walked") == sorted(path) and "once more" in desk.text("coach-text")
    desk.tap(corners[-1])
    assert desk.having(".walked") == corners[-1:]
    desk.press("undo")
    assert desk.having(".walked") == sorted(path)
