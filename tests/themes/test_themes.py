"""Themes, inks, and the settings that change them."""

import json

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

import pipeline
from pipeline.config.theme import read_theme
from pipeline.themes import NAMES, Theme, theme_file
from tests.support import DATA, PDF, build, faults, page_texts, refusal, write

RELEASED = json.loads((DATA / "released/sample-pages.json").read_text())
BOOK = {"title": "T", "author": "A", "size": 4, "count": 2, "rules": False, "contents": True}


def has_colour(path):
    with pdfium.PdfDocument(path) as document:
        planes = (page.render(0.4).to_pil().convert("RGB").split() for page in document)
        return any(ImageChops.difference(red, blue).getbbox() for red, _, blue in planes)


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_sample_keeps_its_puzzles_on_their_pages(name):
    manifest = pipeline.build_book(RELEASED[name]["config"]).manifest
    pages = " ".join(f"{each['page']}/{each['solution_page']}" for each in manifest["puzzles"])
    assert (manifest["pages"], pages) == (RELEASED[name]["pages"], RELEASED[name]["puzzles"])


def test_the_classic_file_is_the_default():
    assert read_theme(theme_file("classic")) == Theme()


@pytest.mark.parametrize("theme", ["elegant", "modern", "playful"])
def test_a_theme_verifies_in_both_inks_on_the_same_pages(theme):
    places = []
    for ink in ("black", "colour"):
        built = build(**BOOK, theme=theme, ink=ink, openers=True, page="A5")
        assert (faults(built), built.notes, has_colour(PDF)) == ([], [], ink == "colour")
        places.append([(each["page"], each["box"]) for each in built.manifest["puzzles"]])
    assert places[0] == places[1]


def test_a_printed_theme_gives_the_same_pages_until_it_is_edited(cli):
    assert all(name in cli("themes").out for name in NAMES)
    text = cli("themes", "modern").out
    original = page_texts(build(**BOOK, theme="modern").files[0])
    assert page_texts(build(**BOOK, theme=str(write("mine.yaml", text))).files[0]) == original
    write("mine.yaml", text.replace("time_line: false", "time_line: true"))
    assert "Time" in " ".join(page_texts(build(**BOOK, theme="mine.yaml").files[0]))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("heads: curly", "ruled"),
        ("line_weight: 9", "0.5"),
        ("colors: {shade: '#334455'}", "paler"),
        ("fonts: {body: lost.ttf}", "lost.ttf"),
    ],
)
def test_a_mistake_in_a_theme_names_its_file_and_line(line, words):
    write("mine.yaml", f"corners: round\n{line}\n")
    message = refusal(build, theme="mine.yaml")
    assert "mine.yaml, line 2" in message and words in message


def test_the_paler_shade_that_is_advised_is_accepted():
    advised = refusal(build, colours={"shade": "navy"}).split('"')[-2]
    assert build(colours={"shade": advised}, shaded_boxes=True).notes == []


def test_the_switches_change_the_pages():
    sections = [{"title": "One"}, {"title": "Two"}]
    usual = " ".join(page_texts(build(**BOOK, sections=sections).files[0]))
    switches = {"footer": "Our press", "page_references": False, "right_hand_starts": True}
    built = build(**BOOK, **switches, sections=sections, time_line=True)
    text = " ".join(page_texts(PDF))
    for words in ("Our press", "Time", "Notes"):
        assert words in text and words not in usual
    assert "Solution: page" in usual and "Solution: page" not in text
    assert [each["page"] for each in built.manifest["puzzles"]] == [3, 3, 5, 5]
    build(**BOOK, **switches, sections=sections, notes_pages=False)
    assert page_texts(PDF)[3] == ""


@pytest.mark.parametrize(
    ("key", "idle", "cure"),
    [
        ("colours", {"colours": "red", "theme": "modern", "ink": "black"}, {"ink": "colour"}),
        ("ink", {"ink": "colour"}, {"theme": "modern"}),
        ("shaded_boxes", {"shaded_boxes": True, "puzzle": "maze"}, {"puzzle": "sudoku"}),
        ("notes_pages", {"notes_pages": False}, {"right_hand_starts": True}),
        ("motif", {"motif": "sea"}, {"theme": "playful"}),
        ("openers", {"openers": True, "class": 2}, {"class": None}),
    ],
)
def test_a_setting_with_no_effect_gets_a_note(key, idle, cure):
    (note,) = build(title="T", rules=False, count=1, **idle).notes
    assert f"'{key}' has no effect" in note
    assert build(title="T", rules=False, count=1, **idle | cure).notes == []
