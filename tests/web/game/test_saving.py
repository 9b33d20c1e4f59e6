"""No progress is lost: not to a second tab, a reload, a full store or a new release."""

import json

import pytest

from tests.web.game.player import answers, blanks, held

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def synced(player, other):
    """Waits until what one tab wrote can be read in the other."""
    key = f"puzzlepress.game.{player.puzzle['id']}"
    text = player.run("key => localStorage.getItem(key)", key)
    other.page.wait_for_function("([k, t]) => localStorage.getItem(k) === t", arg=[key, text])


@pytest.fixture
def asleep(player, other, puzzles):
    """The second tab, on the same puzzle, misses all news of the first, as a frozen tab does."""
    first = answers(player.open(puzzles["small"]))[0]
    player.enter(first)
    synced(player, other)
    other.reopen(player.puzzle)
    other.run("window.deaf = true")
    yield other
    other.run("window.deaf = false")


def test_a_stale_tab_builds_on_the_newer_game(player, asleep):
    moves = answers(player.puzzle)
    player.enter(moves[1])
    synced(player, asleep)
    assert asleep.cell(moves[1][0]).text_content() == ""
    asleep.enter(moves[2])
    assert [asleep.stored()["values"][cell] for cell, _ in moves[:3]] == [v for _, v in moves[:3]]


def test_a_stale_tab_neither_undoes_a_finish_nor_counts_it_again(player, asleep):
    moves = answers(player.puzzle)
    player.enter(*moves)
    synced(player, asleep)
    asleep.run("dispatchEvent(new Event('pagehide'))")
    asleep.enter(*moves)
    assert asleep.stored()["solved"] and asleep.text("coach-title") == "Solved!"
    assert asleep.standing["completed"] == 1


def test_an_open_tab_follows_the_other_and_its_fresh_start(player, other, puzzles):
    moves = answers(player.open(puzzles["small"]))
    player.enter(moves[0])
    synced(player, other)
    other.reopen(player.puzzle)
    player.enter(*moves)
    other.page.wait_for_selector("#coach.solved")
    player.press("restart")
    player.reply("yes")
    other.page.wait_for_selector("[data-state=playing]")
    assert other.cell(moves[0][0]).text_content() == ""


def test_an_older_game_written_over_a_solved_one_is_put_right(player, puzzles):
    moves = answers(player.open(puzzles["small"]))
    player.enter(moves[0])
    older = player.stored()
    player.enter(*moves)
    player.run(
        """([key, text]) => {
            localStorage.setItem(key, text);
            dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        [f"puzzlepress.game.{player.puzzle['id']}", json.dumps(older | {"at": 2**50})],
    )
    assert player.stored()["solved"]


def test_undo_and_redo_outlast_a_reload(player, puzzles):
    moves = answers(player.open(puzzles["small"]))
    player.press("fill")
    noted = player.notes()
    player.enter(*moves[:2])
    player.press("undo")
    player.page.reload()
    player.page.wait_for_selector("#surface > *")
    player.press("redo")
    assert player.stored()["values"][moves[1][0]] == moves[1][1]
    player.press("undo", "undo")
    assert player.notes() == noted and player.stored()["values"] == player.puzzle["cells"]


def test_history_walks_back_and_on_through_any_moves_within_a_bounded_size(player):
    found = player.run("""async () => {
        const { History, MAX_SAVED_CHARACTERS } = await script("game/history.js");
        let seed = 1;
        const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
        const [history, seen] = [new History(), [{ path: [], notes: Array(30).fill([]) }]];
        for (let move = 0; move < 1200; move++) {
            const next = structuredClone(seen.at(-1));
            next.path.splice(random(next.path.length + 1), random(4), move, random(9));
            next.path.length = Math.min(next.path.length, 5 + random(20));
            next.notes[random(30)] = [move];
            const stroke = move >> 1;
            history.record(seen.at(-1), next, stroke + 1);
            seen.splice(stroke + 1, 1, next);
        }
        const text = JSON.stringify(history.saved());
        const [again, kept] = [new History(JSON.parse(text)), JSON.parse(text).undo.length];
        let position = seen.at(-1);
        const walk = (way) => Array.from({ length: kept }, () =>
            JSON.stringify((position = again.travel(way, position, () => true))));
        const texts = seen.map((each) => JSON.stringify(each));
        return {
            kept, spare: MAX_SAVED_CHARACTERS + 30 - text.length,
            back: `${walk("undo")}` === `${texts.slice(-kept - 1, -1).reverse()}`,
            on: `${walk("redo")}` === `${texts.slice(-kept)}`,
        };
    }""")
    assert 100 < found["kept"] < 600 and found["spare"] >= 0 and found["back"] and found["on"]


def test_the_clock_runs_from_the_first_look_and_keeps_the_time_on_leaving(player, puzzles):
    player.open(puzzles["small"])
    player.wait(65)
    assert player.text("time") == "1:05"
    player.wait(3, ticking=False)
    player.run(HIDE, True)
    assert (player.stored()["seconds"], player.stored()["started"]) == (68, False)
    player.wait(100)
    player.run(HIDE, False)
    player.wait(2)
    player.reopen(puzzles["maze"])
    player.wait(30)
    player.reopen(puzzles["small"])
    assert player.text("time") == "1:10"


def test_a_pause_hides_the_board_and_stops_the_clock_and_the_keys(player, puzzles):
    player.open(puzzles["small"])
    player.press("pause")
    player.wait(30)
    player.page.keyboard.press("1")
    assert not player.cell(0).is_visible() and not player.stored()["started"]
    player.press("resume")
    player.wait(4)
    assert player.text("time") == "0:04" and player.cell(0).is_visible()


def test_a_game_begun_while_held_goes_on_with_its_answer(player, puzzles):
    moves = answers(puzzles["small"])
    player.open(held(puzzles["small"]))
    player.enter(moves[0], (moves[1][0], moves[1][1] % 4 + 1))
    assert player.having(".wrong") == []
    player.reopen(puzzles["small"])
    assert player.having(".wrong") == [moves[1][0]] and player.shown("hint", "held") == ["hint"]
    player.enter(*moves[1:])
    assert player.text("coach-title") == "Solved!"


@pytest.mark.parametrize(
    "damage",
    [
        {"values": [1]},
        {"notes": 3, "seconds": "x"},
        {"undo": [[["values", 0, 16, []]], 7], "redo": [[["nothing", 0]]], "at": "x", "round": []},
    ],
)
def test_a_damaged_save_does_not_break_play(player, puzzles, damage):
    player.open(puzzles["small"], damage)
    player.press("redo", "undo", "undo")
    player.enter(*answers(player.puzzle))
    assert (player.text("coach-title"), player.text("time")) == ("Solved!", "0:00")


def test_in_a_full_store_other_games_lose_their_undo_and_nothing_else(player, puzzles):
    player.open(puzzles["expert"])
    player.press("fill")
    player.press("undo", "redo", *["erase", "fill"] * 12)
    player.reopen(puzzles["small"])
    key = f"game.{puzzles['expert']['id']}"
    before = player.stored(key)
    player.run("""() => {
        for (let size = 1 << 22; size; size >>= 1)
            try { localStorage.setItem(`ballast${size}`, "x".repeat(size)) } catch {}
    }""")
    player.enter(answers(player.puzzle)[0])
    assert player.stored()["started"] and not player.shown("unsaved")
    assert player.stored(key) == {name: before[name] for name in before.keys() - {"undo", "redo"}}


def test_with_storage_blocked_play_goes_on_and_says_so(player, puzzles):
    player.open(puzzles["small"])
    player.run("""() => {
        window.real = Object.getOwnPropertyDescriptor(window, "localStorage");
        Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } });
    }""")
    try:
        player.reopen()
        player.note((blanks(player.puzzle)[0], 1))
        assert player.shown("unsaved")
        player.enter(*answers(player.puzzle))
        assert player.text("coach-title") == "Solved!"
    finally:
        player.run("void Object.defineProperty(window, 'localStorage', real)")
