from pathlib import Path

import pikepdf
import pytest

import pipeline
from pipeline.products.classes.notes import ignored_notes
from pipeline.products.classes.pages import pack_of, print_pack
from pipeline.products.output import write_build
from pipeline.products.styling import style_for
from tests.book.classroom.packs import config_of, handouts
from tests.support import page_texts


def test_halves_and_a_whole_page_of_large_print_are_read_back():
    ann, bo, cy = handouts(["Ann", "Bo", "Cy"], ("4",), group="red")
    config = config_of(halved=True)
    pack = pack_of(config, [ann, bo._replace(large_print=True), cy], 0)
    built = write_build(Path("pack"), *print_pack(config, pack, style_for(config)))
    records = built.manifest["puzzles"]
    assert [(each["sheet"], each["page"]) for each in records] == [(1, 1), (2, 2), (3, 1)]
    assert built.notes == ["Page 2 is in large print, and not to be cut in half."]
    with pikepdf.open(built.folder / "book.pdf") as pdf:
        assert [round(page.MediaBox[2]) for page in pdf.pages] == [842, 595]
    assert pipeline.verify(built.folder, jobs=1).faults == []


def test_a_plain_pack_prints_its_titles_and_stores_nothing_new():
    settings = {"subtitle": "Class 4B", "class": 1, "sections": [{"title": "Warm up", "size": 4}]}
    built = pipeline.build_book(settings, jobs=1)
    (sheet,) = page_texts(built.files[0])
    assert "Class 4B" in sheet and "Warm up" in sheet and not built.notes
    assert built.manifest["class"].keys() == {"key", "key_pages", "puzzles"}
    assert not {"sheet", "group", "large_print"} & built.manifest["puzzles"][0].keys()


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("author", {"author": "A"}),
        ("contents", {"contents": True}),
        ("cover", {"cover": {"blurb": "B"}}),
        ("show_level", {"show_level": True}),
        ("layout", {"sections": [{"count": 1}, {"count": 1, "layout": 2}]}),
        ("gutter", {"page": {"gutter": "20mm"}}),
        ("margin", {"page": {"margin": "4mm"}}),
    ],
)
def test_a_setting_that_a_pack_ignores_gets_a_note(key, settings):
    config = config_of(halved=True, show_id=False, **settings)
    (note,) = ignored_notes(config, pack_of(config, handouts(["A"], group="red"), 0))
    assert f"'{key}'" in note
