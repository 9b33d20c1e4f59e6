from pathlib import Path

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image

import pipeline
from pipeline.figure import INCH
from tests.support import faults, page_texts, refusal

BOOK = {"title": "Harbour", "size": 4, "level": "easy", "count": 1, "seed": "own", "page": "5x8in"}


def test_the_guide_comes_before_the_art_and_has_the_covers_size():
    printing = {"profile": "kdp", "spine": "0.5in"}
    settings = BOOK | {"print": printing, "cover": {"wrap_image": "wrap.tif"}}
    built = pipeline.build_cover(settings, jobs=1)
    assert [path.name for path in built.files] == ["cover-guide.pdf"]
    assert any("no wrap.tif yet" in note for note in built.notes)
    assert "3225 x 2475 pixels" in page_texts(built.files[0])[0]
    with pdfium.PdfDocument(built.files[0]) as document:
        size, image = document[0].get_size(), document[0].render(2).to_pil().convert("RGB")
    assert size == (10.75 * INCH, 8.25 * INCH)

    def at(x, y):
        return image.getpixel((round(x * 2 * INCH), round(y * 2 * INCH)))

    assert at(0.1, 6) != at(0.15, 6) == at(0.35, 6) != at(0.4, 6) == (255, 255, 255)
    assert at(2.85, 7.8) == (255, 255, 255) != at(2.9, 7.8) == at(4.85, 6.7)
    assert at(5.125, 0.04) == at(5.625, 0.04) != at(5.3, 0.04)
    art = Image.new("CMYK", (215, 165), (255, 0, 0, 0))
    art.paste((0, 255, 255, 0), (111, 0, 215, 165))
    art.save("wrap.tif")
    _, proof, front = pipeline.build_cover(settings, jobs=1).files
    with pdfium.PdfDocument(proof) as document, Image.open(front) as png:
        assert document[0].get_size() == pytest.approx(size)
        assert png.convert("RGB").getchannel("R").crop((40, 0, 1599, 99)).getextrema()[0] > 200


def test_the_front_on_page_one_verifies_and_damage_to_it_fails():
    own = {"in_book": True, "template": "bold"}
    built = pipeline.build_book(BOOK | {"ink": "black", "rules": False, "cover": own}, jobs=1)
    texts, record = page_texts(built.files[0]), built.manifest["puzzles"][0]
    assert "Harbour" in texts[0]
    assert "Harbour" in texts[1]
    assert f"Solution: page {len(texts)}" in texts[record["page"] - 1]
    assert faults(built) == []
    with pikepdf.open(built.files[0], allow_overwriting_input=True) as pdf:
        for page in pdf.pages[:2]:
            page.contents_add(b"1 0 0 rg 50 50 9 9 re f")
        pdf.save()
    found = faults(built)
    assert any("page 1: Something is painted" in each for each in found)
    assert [each[:16] for each in found if "RGB" in each] == ["book.pdf, page 2"]


def test_a_front_needs_a_title_and_a_bound_book():
    own = {"cover": {"in_book": True}}
    assert "needs a title" in refusal(pipeline.build_book, BOOK | own | {"title": ""})
    assert "loose sheets" in refusal(pipeline.build_book, BOOK | own | {"class": 2})
    assert not Path("output").exists()
