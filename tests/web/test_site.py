"""What a static site's folder holds, with no browser."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import pipeline
from pipeline.locales import LANGUAGES
from pipeline.products.player.playlist import PlayerPuzzle, Playlist
from pipeline.puzzles.registry import FAMILIES
from pipeline.web.data import Audience, puzzle_file
from tests.support import refusal, write
from tests.web.sites import book, build, first_site, read


def shelves():
    listed = read("catalogue.json")
    return {
        each["title"]: [
            puzzle["id"] for puzzle in listed["puzzles"] if puzzle["book"] == each["key"]
        ]
        for each in listed["books"]
    }


def test_books_join_a_folder_and_each_replaces_only_itself():
    Path("other").mkdir()
    one = build(write("book.yaml", json.dumps(book("One", theme="modern"))))
    two = build(write("other/book.yaml", json.dumps(book("Two"))))
    assert shelves() == {"One": one.ids, "Two": two.ids} and "'One'" in two.notes[-1]
    assert list(Path("site").rglob("*.ttf"))
    again = build(write("book.yaml", json.dumps(book("Renamed", count=1))))
    assert [*shelves().items()] == [("Renamed", again.ids), ("Two", two.ids)]
    assert Path(f"site/puzzles/{one.ids[1]}.json").exists(), "printed codes still lead there"
    assert not list(Path("site").rglob("*.ttf"))
    Path("other").rename("moved")
    build("moved/book.yaml")
    assert [*shelves()] == ["Renamed", "Two"]


def test_a_folder_of_the_first_release_keeps_its_list_until_its_book_is_rebuilt():
    old, new = first_site(), build(book("New")).ids
    assert shelves() == {"First Book": [old], "New": new}
    build(book("First Book", seed="first", volume=1))
    assert [*shelves()] == ["First Book · Volume 1", "New"]


def test_released_fields_stay_and_steps_are_in_one_language():
    old = first_site("old")
    build(book("First Book", seed="first", count=1, language="de"))
    before, now = read("catalogue.json", "old"), read("catalogue.json")
    assert before.keys() <= now.keys() and now["format"] == 1
    assert before["puzzles"][0].keys() <= now["puzzles"][0].keys()
    assert [*now["books"][0]["words"]] == sorted(LANGUAGES)
    before, now = (read(f"puzzles/{old}.json", each) for each in ("old", "site"))
    told = ("name", "rules", "steps", "frame")
    assert all(now[key] == before[key] for key in before.keys() - told)
    assert [*now["steps"][0]["text"]] == ["de"] and [*now["rules"]] == sorted(LANGUAGES)


def test_a_shared_puzzle_keeps_each_books_symbols_whichever_is_rebuilt():
    plain, shaped = book("Plain", count=1), book("Shapes", seed="Plain", count=1, symbols="shapes")
    for config in (plain, shaped, plain):
        (shared,) = build(config).ids
    first, second = read("catalogue.json")["puzzles"]
    assert not read(f"puzzles/{shared}.json")["pictograms"] and "copied" not in first
    assert read(f"puzzles/{second['book']}/{shared}.json")["pictograms"] and second["copied"]


def test_a_rebuild_touches_nothing_that_is_the_same_and_clears_only_its_own():
    build(book("One", count=1))
    dates = {path: path.stat().st_mtime_ns for path in Path("site").rglob("[!.]*.*")}
    Path("site/player/0123456789ab").mkdir()
    mine = write("site/player/mine.html", "")
    build(book("One", count=1))
    assert {path: path.stat().st_mtime_ns for path in dates} == dates
    assert mine.exists() and not Path("site/player/0123456789ab").exists()


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("{", "Delete it"),
        ("[]", "Delete it"),
        ('{"format": 1, "books": [{"key": "../x", "title": "", "language": "en"}]}', "Delete it"),
        ('{"format": 1, "books": [{"key": "x", "title": "", "language": "xx"}]}', "Delete it"),
        ('{"format": 2}', "Upgrade"),
    ],
)
def test_a_catalogue_that_cannot_be_read_is_left_as_it_is(text, mend):
    Path("site").mkdir()
    path = write("site/catalogue.json", text)
    message = refusal(build, book("One"))
    assert "catalogue.json" in message and mend in message and path.read_text() == text


def test_a_family_gives_its_own_fields_and_a_held_file_has_none_of_its_secrets(monkeypatch):
    class Own(type(FAMILIES["maze"].play)):
        def constraints(self, board):
            return {"walls": [1, 2], "frame": None}

        def secrets(self, board, solution):
            return {"way": list(solution)}

    monkeypatch.setitem(FAMILIES, "maze", replace(FAMILIES["maze"], play=Own()))
    (maze,) = build({"puzzle": "maze", "size": 5, "count": 1}).ids
    record = read(f"puzzles/{maze}.json")
    assert (record["walls"], record["frame"], record["way"][-1]) == ([1, 2], None, 12)
    held = PlayerPuzzle(pipeline.puzzle_from_id(maze), held=True)
    fields = json.loads(puzzle_file(held, ".json", Audience("book", Playlist().lettering, ["en"])))
    assert fields.keys() ^ record.keys() == {"held", "way", "steps"}
