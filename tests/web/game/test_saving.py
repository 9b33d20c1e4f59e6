"""No progress is lost: not to a second tab, a reload, a full store or a new release."""

import json

import pytest

import pipeline
from tests.support import DATA
from tests.web.game.desk import answers, blanks, held

HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def synced(desk, other):
    """Waits until what one tab wrote can be read in the other."""
    key = f"puzzlepress.game.{desk.puzzle['id']}"
    text = desk.run("key => localStorage.getItem(key)", key)
    other.page.wait_for_function("([k, t]) => localStorage.getItem(k) === t", arg=[key, text])


@pytest.fixture
def asleep(desk, other, puzzles):
    """The second tab, on the same puzzle, misses all news of the first, as a frozen tab does."""
    first = answers(desk.open(puzzles["small"]))[0]
    desk.enter(first)
    synced(desk, other)
    other.reopen(desk.puzzle)
    other.run("window.deaf = true")
    yield other
    other.run("window.deaf = false")


def test_a_stale_tab_builds_on_the_newer_game(desk, asleep):
    moves = answers(desk.puzzle)
    desk.enter(moves[1])
    synced(desk, asleep)
    assert asleep.cell(moves[1][0]).text_content() == ""
    asleep.enter(moves[2])
    assert [asleep.stored()["values"][cell] for cell, _ in moves[:3]] == [v for _, v in moves[:3]]


def test_a_stale_tab_neither_undoes_a_finish_nor_counts_it_again(desk, asleep):
    moves = answers(desk.puzzle)
    desk.enter(*moves)
    synced(desk, asleep)
    asleep.run("dispatchEvent(new Event('pagehide'))")
    asleep.enter(*moves)
    assert asleep.stored()["solved"] and asleep.text("coach-title") == "Solved!"
    assert asleep.standing["completed"] == 1


def test_an_open_tab_follows_the_other_and_its_fresh_start(desk, other, puzzles):
    moves = answers(desk.open(puzzles["small"]))
    desk.enter(moves[0])
    synced(desk, other)
    other.reopen(desk.puzzle)
    desk.enter(*moves)
    other.page.wait_for_selector("#coach.solved")
    desk.press("restart")
    desk.reply("yes")
    other.page.wait_for_selector("[data-state=playing]")
    assert other.cell(moves[0][0]).text_content() == ""


def test_an_older_game_written_over_a_solved_one_is_put_right(desk, puzzles):
    moves = answers(desk.open(puzzles["small"]))
    desk.enter(moves[0])
    older = desk.stored()
    desk.enter(*moves)
    desk.run(
        """([key, text]) => {
            localStorage.setItem(key, text);
            dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        [f"puzzlepress.game.{desk.puzzle['id']}", json.dumps(older | {"at": 2**50})],
    )
    assert desk.stored()["solved"]


def test_undo_and_redo_outlast_a_reload(desk, puzzles):
    moves = answers(desk.open(puzzles["small"]))
    desk.press("fill")
    noted = desk.notes()
    desk.enter(*moves[:2])
    desk.press("undo")
    desk.page.reload()
    desk.page.wait_for_selector("#surface > *")
    desk.press("redo")
    assert desk.stored()["values"][moves[1][0]] == moves[1][1]
    desk.press("undo", "undo")
    assert desk.notes() == noted and desk.stored()["values"] == desk.puzzle["cells"]


def test_history_walks_back_and_on_through_any_moves_within_a_bounded_size(desk):
    found = desk.run("""async () => {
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


def test_the_clock_runs_from_the_first_look_and_keeps_the_time_on_leaving(desk, puzzles):
    desk.open(puzzles["small"])
    desk.wait(65)
    assert desk.text("time") == "1:05"
    desk.wait(3, ticking=False)
    desk.run(HIDE, True)
    assert (desk.stored()["seconds"], desk.stored()["started"]) == (68, False)
    desk.wait(100)
    desk.run(HIDE, False)
    desk.wait(2)
    desk.reopen(puzzles["maze"])
    desk.wait(30)
    desk.reopen(puzzles["small"])
    assert desk.text("time") == "1:10"


def test_a_pause_hides_the_board_and_stops_the_clock_and_the_keys(desk, puzzles):
    desk.open(puzzles["small"])
    desk.press("pause")
    desk.wait(30)
    desk.page.keyboard.press("1")
    assert not desk.cell(0).is_visible() and not desk.stored()["started"]
    desk.press("resume")
    desk.wait(4)
    assert desk.text("time") == "0:04" and desk.cell(0).is_visible()


def test_a_game_saved_by_the_first_release_opens_whole(desk, puzzles):
    stored = json.loads((DATA / "released/1/storage.json").read_text())
    stored = {key.partition(".")[2]: json.loads(text) for key, text in stored.items()}
    game, made = stored["game.9-3-1cn"], pipeline.puzzle_from_id("9-3-1cn")
    own = {"id": made.id, "cells": list(made.board.cells), "answer": list(made.solution)}
    desk.reopen(puzzles["expert"] | own | {"steps": []}, stored)
    assert desk.run("cells().map((each) => each.textContent)") == [
        "".join(map(str, notes or [value or ""]))
        for value, notes in zip(game["values"], game["notes"], strict=True)
    ]
    assert (desk.text("mistakes"), desk.text("time")) == ("1", "0:42")
    desk.reopen()
    assert game.items() <= desk.stored().items() and desk.standing["best"] == 300


def test_a_game_begun_while_held_goes_on_with_its_answer(desk, puzzles):
    moves = answers(puzzles["small"])
    desk.open(held(puzzles["small"]))
    desk.enter(moves[0], (moves[1][0], moves[1][1] % 4 + 1))
    assert desk.having(".wrong") == []
    desk.reopen(puzzles["small"])
    assert desk.having(".wrong") == [moves[1][0]] and desk.shown("hint", "held") == ["hint"]
    desk.enter(*moves[1:])
    assert desk.text("coach-title") == "Solved!"


@pytest.mark.parametrize(
    "damage",
    [
        {"values": [1]},
        {"notes": 3, "seconds": "x"},
        {"undo": [[["values", 0, 16, []]], 7], "redo": [[["nothing", 0]]], "at": "x", "round": []},
    ],
)
def test_a_damaged_save_does_not_break_play(desk, puzzles, damage):
    desk.open(puzzles["small"], damage)
    desk.press("redo", "undo", "undo")
    desk.enter(*answers(desk.puzzle))
    assert (desk.text("coach-title"), desk.text("time")) == ("Solved!", "0:00")


def test_in_a_full_store_other_games_lose_their_undo_and_nothing_else(desk, puzzles):
    desk.open(puzzles["expert"])
    desk.press("fill")
    desk.press("undo", "redo", *["erase", "fill"] * 12)
    desk.reopen(puzzles["small"])
    key = f"game.{puzzles['expert']['id']}"
    before = desk.stored(key)
    desk.run("""() => {
        for (let size = 1 << 22; size; size >>= 1)
            try { localStorage.setItem(`ballast${size}`, "x".repeat(size)) } catch {}
    }""")
    desk.enter(answers(desk.puzzle)[0])
    assert desk.stored()["started"] and not desk.shown("unsaved")
    assert desk.stored(key) == {name: before[name] for name in before.keys() - {"undo", "redo"}}


def test_with_storage_blocked_play_goes_on_and_says_so(desk, puzzles):
    desk.open(puzzles["small"])
    desk.run("""() => {
        window.real = Object.getOwnPropertyDescriptor(window, "localStorage");
        Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } });
    }""")
    try:
        desk.reopen()
        desk.note((blanks(desk.puzzle)[0], 1))
        assert desk.shown("unsaved")
        desk.enter(*answers(desk.puzzle))
        assert desk.text("coach-title") == "Solved!"
    finally:
        desk.run("void Object.defineProperty(window, 'localStorage', real)")
