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


def resumed(player, release, puzzle):
    """The saved game. The player holds all of it, and has dropped nothing else from storage."""
    stored = storage(release)
    game = stored[f"game.{puzzle['id']}"]
    player.reopen(puzzle, stored)
    assert player.text("time") == f"0:{int(game['seconds']):02}"
    player.reopen()
    assert game.items() <= player.stored().items()
    assert player.stored("record") == stored["record"]
    return game


def count(player, selector):
    return player.page.locator(selector).count()


@pytest.mark.parametrize(("release", "kind"), [("1", "9"), ("2", "k6"), ("2", "f4")])
def test_a_grid_has_its_entries_notes_and_mistakes(player, played, release, kind):
    game = resumed(player, release, played[kind])
    assert player.run(WRITTEN) == [
        "".join(map(str, [value] if value else notes))
        for value, notes in zip(game["values"], game["notes"], strict=True)
    ]
    assert player.text("mistakes") == str(game["mistakes"])


def test_a_setting_and_a_finish_are_kept(player, played):
    resumed(player, "2", played["4"])
    assert player.text("coach-title") == "Solved!" and not player.run("clashes.checked")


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
def test_a_game_goes_on_and_back_to_its_start(player, played, kind, position, filled, drawn):
    game = resumed(player, "2", played[kind])
    assert not drawn or count(player, drawn) == filled(game[position])
    player.press("redo")
    assert filled(player.stored()[position]) > filled(game[position])
    player.press("undo")
    assert player.stored()[position] == game[position]
    player.press(*["undo"] * len(game["undo"]))
    assert filled(player.stored()[position]) == (position == "path")  # which has its first cell
