"""A wall maze is traced with a finger or the arrow keys."""

import json
from itertools import pairwise

import pytest

import pipeline
from tests.web.game.player import held, route

SECTIONS = {
    "square": {"size": 6},
    "circle": {"size": 9, "variant": "circle"},
    "heart": {"size": 9, "variant": "heart"},
    "star": {"size": 9, "variant": "star"},
    "large": {"size": 40},
}
# A stroke through the middles of some cells, wherever the board is when it gets to each.
STROKE = """([plan, cells, pointerType]) => {
    const board = document.querySelector("#surface .traced");
    const send = (type, cell) => {
        const { x, y } = new DOMPoint(...plan.middles[cell]).matrixTransform(board.getScreenCTM());
        const fields = { clientX: x, clientY: y, isPrimary: true, pointerType, bubbles: true };
        board.dispatchEvent(new PointerEvent(type, fields));
    };
    send("pointerdown", cells[0]);
    for (const cell of cells.slice(1)) send("pointermove", cell);
    send("pointerup", cells.at(-1));
}"""
# The cells that no run of arrow keys reaches, and the lines that a wild finger makes unsound.
EXPLORE = """async (puzzle) => {
    const game = (await script("modes/index.js")).openGame(puzzle);
    const { maze } = game;
    const ways = [game.path], seen = new Set(game.path);
    for (const way of ways)
        for (const { to } of maze.keys(way).values())
            if (!seen.has(to) && seen.add(to)) ways.push([...way, to]);
    let [path, luck, unsound] = [game.path, 1, 0];
    const jolt = () => ((luck = (luck * 48271) % 2147483647) / 2147483647 - 0.5) * 4;
    for (let n = 0; n < 500; n++) {
        const spot = maze.plan.middles[path.at(-1)].map((at) => at + jolt() * maze.plan.corridor);
        path = maze.drawnTo(path, spot);
        unsound += !game.isSound({ path });
    }
    return [maze.doors.length - seen.size, unsound];
}"""


@pytest.fixture(scope="module")
def mazes(tmp_path_factory):
    config = {"puzzle": "wall-maze", "seed": "own", "count": 1, "motif": ["dog", "bone"]}
    folder = tmp_path_factory.mktemp("mazes")
    site = pipeline.build_site(config | {"sections": list(SECTIONS.values())}, folder, jobs=1)
    files = (site.folder / "puzzles" / f"{each}.json" for each in site.ids)
    return dict(zip(SECTIONS, (json.loads(file.read_bytes()) for file in files), strict=True))


def stroke(player, cells, pointer="mouse"):
    player.run(STROKE, [player.puzzle["maze"], cells, pointer])
    return (player.stored() or {}).get("path")


def exits(puzzle, cell):
    doors = puzzle["maze"]["doors"]
    return [one + other - cell for one, other, *_ in doors if cell in (one, other)]


def to_a_dead_end(puzzle):
    paths, goal = [route(puzzle)[:1]], route(puzzle)[-1]
    for path in paths:
        onward = [cell for cell in exits(puzzle, path[-1]) if cell not in path]
        if not onward and goal not in path:
            return path
        paths += [[*path, cell] for cell in onward]
    raise AssertionError("This maze has no dead end.")


@pytest.mark.parametrize("name", ["square", "circle", "heart", "star"])
def test_every_cell_has_its_keys_and_a_stroke_solves_a_held_maze(player, mazes, name):
    player.open(held(mazes[name]))
    assert player.run(EXPLORE, player.puzzle) == [0, 0]
    assert player.text("coach-title") == "Help the dog to the bone."
    assert player.page.locator("#surface image").count() == 2 and not player.shown("hint")
    stroke(player, route(mazes[name]))
    assert player.text("coach-title") == "Solved!"


def test_a_finger_stops_at_a_wall_and_backs_up_by_retracing(player, mazes):
    puzzle = player.open(mazes["square"])
    way = route(puzzle)[:5]
    beside = [way[-1] + step for step in (-6, 6, *([-1] * (way[-1] % 6 > 0)))]
    walled = next(c for c in beside if 0 <= c < 36 and c not in exits(puzzle, way[-1]))
    assert stroke(player, [*way, walled]) == way
    assert stroke(player, way[:1:-1]) == way[:3]
    player.press("undo")
    assert player.stored()["path"] == way


def test_a_dead_end_is_named_and_hints_lead_out_of_it(player, mazes):
    puzzle = player.open(mazes["square"])
    stroke(player, to_a_dead_end(puzzle))
    assert player.text("coach-title") == "Dead end"
    player.press("hint")
    assert player.text("coach-title") == "A wrong turn"
    player.hint_until("#game[data-state=solved]")
    assert player.stored()["path"] == route(puzzle)


def test_the_arrow_keys_solve_it(player, mazes):
    way = route(player.open(mazes["square"]))
    keys = {1: "ArrowRight", -1: "ArrowLeft", 6: "ArrowDown", -6: "ArrowUp"}
    player.page.keyboard.press("ArrowUp")
    assert player.text("coach-title") == "A wall"
    for here, there in pairwise(way):
        player.page.keyboard.press(keys[there - here])
    assert player.text("coach-title") == "Solved!"


def test_the_first_touch_enlarges_the_largest_on_a_phone(player, mazes):
    way = route(player.open(mazes["large"]))
    assert stroke(player, way[:2], "touch") is None
    width = player.page.locator("#surface .traced").bounding_box()["width"]
    assert width / 40 > 26
    assert stroke(player, way[:12], "touch") == way[:12]


def test_a_saved_line_through_a_wall_is_dropped(player, mazes):
    way = route(mazes["square"])
    player.open(mazes["square"], {"path": [way[0], way[-1]], "started": True})
    assert player.text("coach-title") != "Solved!"
    assert stroke(player, way[:3]) == way[:3]
