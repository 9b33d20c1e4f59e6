"""A game that a release saved opens whole, in each mode of play, and can be played on."""

import json

import pytest

import pipeline
from tests.support import DATA

RELEASED = DATA / "released"
# What each cell shows, less a cage's total.
WRITTEN = """cells().map((cell) => [...cell.childNodes]
    .filter((each) => each.nodeName !== "SMALL").map((each) => each.textContent).join(""))"""


def storage(release):
    texts = json.loads((RELEASED / release / "storage.json").read_bytes())
    return {key.partition(".")[2]: json.loads(text) for key, text in texts.items()}


@pytest.fixture(scope="module")
def played(tmp_path_factory, puzzles):
    """The puzzles of the saved games, by their kind."""
    site = pipeline.build_site(RELEASED / "2/games.yaml", tmp_path_factory.mktemp("site"), jobs=1)
    files = [json.loads((site.folder / f"puzzles/{each}.json").read_bytes()) for each in site.ids]
    made = pipeline.puzzle_from_id("9-3-1cn")
    own = {"id": made.id, "cells": list(made.board.cells), "answer": list(made.solution)}
    files.append(puzzles["expert"] | own | {"steps": []})
    return {each["id"].partition("-")[0]: each for each in files}


def resumed(desk, release, puzzle):
    """The saved game. The player holds all of it, and has dropped nothing else from storage."""
    stored = storage(release)
    game = stored[f"game.{puzzle['id']}"]
    desk.reopen(puzzle, stored)
    assert desk.text("time") == f"0:{int(game['seconds']):02}"
    desk.reopen()
    assert game.items() <= desk.stored().items()
    assert desk.stored("record") == stored["record"]
    return game


def count(desk, selector):
    return desk.page.locator(selector).count()


@pytest.mark.parametrize(("release", "kind"), [("1", "9"), ("2", "k6"), ("2", "f4")])
def test_a_grid_has_its_entries_notes_and_mistakes(desk, played, release, kind):
    game = resumed(desk, release, played[kind])
    assert desk.run(WRITTEN) == [
        "".join(map(str, [value] if value else notes))
        for value, notes in zip(game["values"], game["notes"], strict=True)
    ]
    assert desk.text("mistakes") == str(game["mistakes"])


def test_a_setting_and_a_finish_are_kept(desk, played):
    resumed(desk, "2", played["4"])
    assert desk.text("coach-title") == "Solved!" and not desk.run("clashes.checked")


@pytest.mark.parametrize(
    ("kind", "position", "filled", "drawn"),
    [
        ("k6", "values", lambda values: sum(map(bool, values)), None),
        ("m5", "values", max, "#stage .turn"),
        ("ws8", "found", len, ".word-list .found"),
        ("mzc5", "path", len, None),
    ],
    ids=["fill", "route", "select", "trace"],
)
def test_a_game_goes_on_and_back_to_its_start(desk, played, kind, position, filled, drawn):
    game = resumed(desk, "2", played[kind])
    assert not drawn or count(desk, drawn) == filled(game[position])
    desk.press("redo")
    assert filled(desk.stored()[position]) > filled(game[position])
    desk.press("undo")
    assert desk.stored()[position] == game[position]
    desk.press(*["undo"] * len(game["undo"]))
    assert filled(desk.stored()[position]) == (position == "path")  # which has its first cell
