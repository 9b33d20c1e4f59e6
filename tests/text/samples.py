"""Small fonts of each kind, made from the packaged ones, and pages to try them on."""

import io
import string
from functools import cache
from pathlib import Path

import pypdfium2 as pdfium
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont

from pipeline.figure import Figure, Page
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.sources import packaged_path

CHARS = string.ascii_letters + string.digits + " .,"


@cache
def _cut(name, chars):
    request = hb.SubsetInput()
    request.unicode_set.update(set(map(ord, chars)))
    return hb.subset(hb.Face(packaged_path(name).read_bytes()), request).blob.data


def cut(name="lato", chars=CHARS):
    return TTFont(io.BytesIO(_cut(name, chars)))


def saved(font, name="mine.ttf"):
    font.save(name)
    return Path(name)


def collection(*names):
    fonts = TTCollection()
    fonts.fonts = [cut(name) for name in names]
    return saved(fonts, "mine.ttc")


def as_cff(font):
    glyphs, strings = font.getGlyphSet(), {}
    for name, glyph in glyphs.items():
        pen = T2CharStringPen(glyph.width, glyphs)
        glyph.draw(pen)
        strings[name] = pen.getCharString()
    builder = FontBuilder(font["head"].unitsPerEm, isTTF=False)
    builder.setupGlyphOrder(font.getGlyphOrder())
    builder.setupCharacterMap(font.getBestCmap())
    builder.setupCFF("Mine", {}, strings, {})
    builder.setupHorizontalMetrics(font["hmtx"].metrics)
    builder.setupHorizontalHeader()
    builder.setupOS2(fsType=0)
    return saved(builder, "mine.otf")


def pdf_of(fonts, *items):
    return to_pdf([Page(Figure(300, 100, items))], fonts, Info(""))


def image_of(fonts, *items):
    """At two pixels a point."""
    with pdfium.PdfDocument(pdf_of(fonts, *items)) as document:
        return document[0].render(2, grayscale=True).to_pil().copy()


def ink_of(fonts, *items):
    return image_of(fonts, *items).point(lambda grey: 255 * (grey < 128))
