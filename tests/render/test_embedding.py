import io

import pikepdf
import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.ttLib import TTFont

from pipeline.figure import Text
from pipeline.render.pdf.truetype import glyph_of
from pipeline.text.fonts import Fonts
from tests.support import refusal
from tests.text.samples import cut, pdf_of


def embedded(*items):
    with pikepdf.open(io.BytesIO(pdf_of(Fonts(), *items))) as pdf:
        fonts = pdf.pages[0].Resources.get("/Font", {}).values()
        return [font.FontDescriptor.FontFile2.read_bytes() for font in fonts]


def area(font, glyph):
    pen = AreaPen(font.getGlyphSet())
    font.getGlyphSet()[glyph].draw(pen)
    return pen.value


def test_another_reader_finds_the_original_glyphs_at_their_ascii_codes():
    (program,) = embedded(Text(0, 50, "Big 8.", 12))
    font, original = TTFont(io.BytesIO(program), checkChecksums=2), cut()
    font.ensureDecompiled()
    mac, windows = (table.cmap for table in font["cmap"].tables)
    assert {0xF000 + code: name for code, name in mac.items()} == windows
    for char in "Big 8.":
        ours, theirs = mac[ord(char)], original.getBestCmap()[ord(char)]
        assert font["hmtx"][ours] == original["hmtx"][theirs]
        assert area(font, ours) == pytest.approx(area(original, theirs), rel=0.005)


def test_a_page_with_no_text_lists_no_font():
    assert not embedded()


def test_a_huge_outline_is_refused():
    assert "another font" in refusal(glyph_of, (("M", (0, 0)), ("L", (9, 0)), ("Z", ())))
