import datetime as dt
import io
import json
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageDraw

import pipeline
from pipeline.config.load import load_config
from pipeline.figure import Group, Shape
from pipeline.pictures.gallery import Gallery
from pipeline.products.styling import style_for
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.registry import family_of
from pipeline.render.ink import peak_ink
from pipeline.symbols import entries_of
from tests.pictures.samples import disc, own_files, svg
from tests.support import build, faults, page_texts, refusal, write

SMALL = {"size": 4, "count": 1, "page": {"size": "A5"}}


def images_in(path):
    with pikepdf.open(path) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        found = [each for each in streams if each.get("/Subtype") == "/Image"]
        assert not any("/SMask" in each for each in found)
        return [Image.open(io.BytesIO(each.read_raw_bytes())) for each in found]


@pytest.mark.parametrize(("ink", "mode"), [("colour", "RGB"), ("black", "L")])
def test_a_book_of_own_pictures_verifies_without_their_files(ink, mode):
    built = build(**SMALL, symbols=own_files(), ink=ink, shaded_boxes=True)
    Path("sun.svg").unlink()
    Path("moon.png").unlink()
    assert faults(built) == []
    assert [image.mode for image in images_in(built.files[0])] == [mode]


def test_a_press_gets_cmyk_within_its_limit():
    files = own_files()
    moon = Image.open("moon.png")
    ImageDraw.Draw(moon).ellipse((40, 140, 140, 300), "gold", "navy", 12)  # hard to record small
    moon.save("moon.png")
    job = {"profile": "shop", "figures": {"max_ink": 180}}
    config = SMALL | {"title": "Sky", "symbols": files, "ink": "colour", "print": job}
    built = pipeline.build_handoff(config)
    (image,) = images_in(built.folder / "interior.pdf")
    assert image.mode == "CMYK"
    assert 1.5 < peak_ink(image) <= 1.8


def test_verify_reads_each_picture_by_its_look():
    built = build(**SMALL | {"size": 6}, symbols="christmas")
    assert faults(built) == []
    with pikepdf.open(built.files[0], allow_overwriting_input=True) as pdf:
        forms = pdf.pages[0].Resources.XObject
        one, other = (forms[name] for name in sorted(forms.keys())[1:3])
        one.write(other.read_bytes())
        pdf.save()
    assert "solution" in {fault.check for fault in pipeline.verify(built.folder).faults}


def test_rules_are_given_once_and_hints_name_the_pictures():
    sections = [{"symbols": "animals"}, {"symbols": "sea", "size": 6}]
    text = " ".join(page_texts(build(**SMALL, sections=sections, rules=True, hints=True).files[0]))
    assert text.count("Sudoku with pictures") == 1
    assert "such as dog, cat, frog and turtle" in text
    assert any(f"the {name}" in text or f"missing {name}" in text for name in entries_of("sea"))


def test_answers_are_smaller_than_givens_and_underlined():
    puzzle = pipeline.puzzle_from_id("4-1-tests")
    options = DrawingOptions(symbols="animals", pictures=Gallery().pictures("animals"))
    _, *marks = (
        family_of(puzzle.board).drawing.draw(puzzle.board, 200, options, puzzle.solution).items
    )
    scales = [each.scale for each in marks if isinstance(each, Group)]
    assert [each == max(scales) for each in scales] == list(map(bool, puzzle.board.cells))
    assert sum(isinstance(each, Shape) for each in marks) == puzzle.board.cells.count(0)


@pytest.mark.parametrize(
    ("fourth", "cause"),
    [
        ("🐶", "'🐶' is listed twice"),
        ("dog", "'dog' is the same as '🐶'"),
        ("😃", "'😃' and '😀' look too alike"),
        ("lost.svg", "lost.svg: There is no such file"),
        ("tiny.png", "only 20 pixels"),
        ("white.svg", "too pale"),
        ("dog.png", "Hints would call both"),
        ("turtel", "Did you mean 'turtle'?"),
        ("∰", "There is no drawing of"),
    ],
)
def test_a_fault_in_a_list_is_placed_on_its_line(fourth, cause):
    disc("tiny.png", side=20), disc("dog.png"), svg('<circle r="9" fill="#fff"/>', "white.svg")
    config = write("b.yaml", f"size: 4\ncount: 1\nsymbols:\n- 🐶\n- 😀\n- ⭐\n- {fourth}\n")
    message = refusal(pipeline.build_book, config)
    assert message.startswith("b.yaml, line 7: ")
    assert cause in message


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("symbols: [🐶, ⭐, 🌈]\nsize: 4", "needs 4 pictures, but this lists 3"),
        ("symbols: animals\nsize: 12", "cannot be printed with pictures"),
        ("symbols: anmals", "Did you mean 'animals'?"),
        ("symbols: sun.svg", "One picture cannot fill a grid"),
        ("symbols: [[a]]", "a set's name or a list"),
        ("motif: anmals", "Did you mean 'animals'?"),
        ("motif: [⭐, lost.png]", "lost.png: There is no such file"),
        ("logo: lost.png", "lost.png: There is no such file"),
    ],
)
def test_a_wrong_choice_is_placed_on_its_line(lines, cause):
    message = refusal(pipeline.build_book, write("b.yaml", f"count: 1\n{lines}\n"))
    assert message.startswith("b.yaml, line 2: ")
    assert cause in message


@pytest.mark.parametrize(
    "typed", ["[🐶, ☀️, 🧑‍🚀, 🇫🇷]", "🐶☀️🧑‍🚀🇫🇷", "🐶 ☀️ 🧑‍🚀 🇫🇷", "dog, sun, 🧑‍🚀, 🇫🇷"]
)
def test_a_list_is_read_however_it_is_typed(typed):
    config = load_config(write("b.yaml", f"size: 4\ncount: 1\nsymbols: {typed}\nmotif: {typed}\n"))
    style = style_for(config)
    assert [each.name for each in style.motif] == ["dog", "sun", "🧑‍🚀", "🇫🇷"]
    assert style.drawing_with(config.sections[0].symbols).pictures == style.motif


def test_a_coarse_or_flattened_file_gets_a_note():
    own_files(side=80)
    svg('<circle cx="50" cy="50" r="40" opacity=".5"/>', "sun.svg")
    config = write("b.yaml", "size: 4\ncount: 1\nsymbols:\n- sun.svg\n- moon.png\n- ⭐\n- 🌈\n")
    flattened, coarse = (note for note in pipeline.build_book(config).notes if "b.yaml" in note)
    assert flattened.startswith("b.yaml, line 4: sun.svg: Its see-through parts")
    assert coarse.startswith("b.yaml, line 5: moon.png has only")


def test_a_feeds_own_pictures_reach_its_annual_and_its_site():
    symbols, day = json.dumps(own_files(), ensure_ascii=False), dt.date(2020, 1, 1)
    Path("feed").mkdir()
    for name in ("sun.svg", "moon.png"):
        shutil.move(name, "feed")
    daily = f"{{start: {day}, week: {{wednesday: {{size: 4}}}}}}"
    feed = write("feed/d.yaml", f"seed: s\nsymbols: {symbols}\ndaily: {daily}\n")
    (folder,) = pipeline.build_daily(feed, date=day).folders
    assert (folder / "puzzle.svg").read_text("utf-8").count("data:image/jpeg") == 1
    assert not pipeline.verify(folder).faults
    dailies = f"{{config: feed/d.yaml, from: {day}, through: {day}}}"
    annual = pipeline.build_book(write("a.yaml", f"sections:\n- dailies: {dailies}\n"))
    assert annual.manifest["puzzles"][0]["symbols"] == "feed/sun.svg | feed/moon.png | ⭐ | 🌈"
    pipeline.publish_edition("a.yaml", annual.folder)
    assert pipeline.build_book("a.yaml").manifest["pictures"] == annual.manifest["pictures"]
    site = pipeline.build_site(feed)
    record = json.loads((site.folder / f"puzzles/{site.ids[0]}.json").read_text("utf-8"))
    assert [each["name"]["en"] for each in record["pictures"]] == ["sun", "moon", "star", "rainbow"]


def test_imported_puzzles_that_the_list_does_not_suit_get_a_note():
    grids = (
        pipeline.render_puzzle(pipeline.puzzle_from_id(f"{n}-1-tests"), "json") for n in (4, 6)
    )
    Path("own.jsonl").write_bytes(b"".join(grids))
    built = pipeline.build_book({"from": "own.jsonl", "symbols": "🐶⭐🌈🍕"})
    assert ["symbols" in record for record in built.manifest["puzzles"]] == [True, False]
    assert any("do not suit the size of 1 " in note for note in built.notes)


def test_a_class_pack_has_pictures():
    built = build(**SMALL, symbols="farm", **{"class": ["Ann", "Bo"]})
    assert {record["symbols"] for record in built.manifest["puzzles"]} == {"farm"}
    assert faults(built) == []


@pytest.mark.parametrize(("ink", "mode"), [("colour", "RGB"), ("black", "L")])
def test_show_draws_pictures(cli, ink, mode):
    options = "--symbols", "🐶,cat,⭐,🌈", "--ink", ink, "--width", 200
    assert cli("show", "4-1-tests", *options, "--out", "p.png").code == 0
    with Image.open("p.png") as image:
        assert image.mode == mode
