import shutil

import pikepdf
import pytest
from PIL import Image, ImageChops

import pipeline
from pipeline.figure import INCH
from pipeline.printers.checks import colour_notes
from pipeline.products.design import printer_for
from tests.support import outside, page_texts, refusal

BOOK = {"title": "Tints", "size": 4, "level": "easy", "count": 1, "seed": "own", "page": "5x8in"}
COLOUR = BOOK | {"ink": "colour", "colours": "#0e7c86", "shaded_boxes": True, "rules": False}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    settings = COLOUR | {"print": {"figures": {"max_ink": 150}}}
    return pipeline.build_handoff(settings, tmp_path_factory.mktemp("colour"), jobs=1)


def printer(**job):
    return printer_for(
        pipeline.load_config(COLOUR | {"page": job.pop("page", "6x9in"), "print": job})
    )


def test_ghostscript_finds_the_grid_on_the_black_plate_and_the_tint_on_the_others(built):
    record = built.manifest["puzzles"][0]
    pages = f"-sPageList={record['page']}"
    outside(
        "gs", "-q", "-r72", pages, "-o", "p.tif", "-sDEVICE=tiff32nc", built.folder / "interior.pdf"
    )
    x, y, width, height = record["box"]
    with Image.open("p.tif") as page:
        cyan, magenta, yellow, black = page.crop((x, y, x + width, y + height)).split()
    solid = black.point(lambda dot: 255 * (dot > 250))
    assert solid.histogram()[255] > 4 * width
    assert 10 < cyan.getextrema()[1] < 50
    for plate in (cyan, magenta, yellow):
        assert ImageChops.multiply(plate, solid).getbbox() is None


def test_the_papers_say_colour(built):
    assert "Interior: CMYK (4/4); text and grids" in page_texts(built.folder / "job-ticket.pdf")[0]
    preflight = (built.folder / "preflight.txt").read_text()
    assert "on the black plate" in preflight
    assert "black only" not in preflight
    assert "figures for colour are not known" in preflight


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (b"0 g BT", b".2 .1 .1 1 k BT", "Some text is not"),
        (b"0 G", b".2 .1 .1 1 K", "A black line"),
    ],
)
def test_a_black_of_four_inks_fails(built, old, new, says):
    shutil.copytree(built.folder, "copy")
    with pikepdf.open("copy/interior.pdf", allow_overwriting_input=True) as pdf:
        for stream in pdf.objects:
            if isinstance(stream, pikepdf.Stream) and old in stream.read_bytes():
                stream.write(stream.read_bytes().replace(old, new))
        pdf.save()
    assert any(says in str(fault) for fault in pipeline.verify("copy", jobs=1).faults)


def test_kdps_grades_have_their_own_spines_and_page_limits():
    premium, standard = printer(profile="kdp"), printer(profile="kdp", colour="standard")
    assert premium.spine(100) == pytest.approx(0.2347 * INCH)
    assert standard.spine(100) == pytest.approx(0.2252 * INCH)
    assert (premium.min_pages, premium.max_pages) == (24, 828)
    assert (standard.min_pages, standard.max_pages) == (72, 600)
    assert printer(profile="kdp", page="A4").max_pages == 590
    assert "premium colour" in colour_notes(premium)[0]
    assert "may not offer" in colour_notes(printer(profile="kdp", colour="standard", page="A4"))[1]
    assert "white paper only" in refusal(printer, profile="kdp", paper="cream")


def test_colour_that_does_nothing_gets_a_note():
    bare = BOOK | {"rules": False, "title_page": False}
    grade = pipeline.build_handoff(bare | {"print": {"colour": "premium"}}, jobs=1)
    assert any("no effect on a black interior" in note for note in grade.notes)
    ink = pipeline.build_handoff(bare | {"ink": "colour"}, jobs=1)
    assert any("have no colour" in note for note in ink.notes)
