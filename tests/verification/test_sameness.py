"""A page is spared the comparison of pixels only while nothing that it uses has changed."""

import io
from pathlib import Path

import pikepdf
import pytest

import pipeline
from pipeline.figure import Figure, Group, Page, Shape, Text, polyline
from pipeline.render.pdf import Info, to_draft, to_pdf
from pipeline.render.pdf.truetype import font_of, glyphs_in
from pipeline.text.fonts import default_fonts
from pipeline.verification import pages
from pipeline.verification.sameness import copied_pages

RULE = Group(0, 0, (Shape(polyline((5, 5), (50, 5)), 1),), shared=True)
TITLE = Figure(90, 90, (Text(x=5, y=40, text="Title", size=12, role="bold"),))
FIGURE = Figure(90, 90, (RULE, Text(x=5, y=40, text="38", size=12)))


def reprogram(font, change):
    stream = font.FontDescriptor.FontFile2
    stream.write(change(stream.read_bytes()))


def three_as_eight(program):
    glyphs = glyphs_in(program)
    return font_of({**glyphs, ord("3"): glyphs[ord("8")]})[0]


def font(page):
    return page.Resources.Font.F2


def form(page):
    return page.Resources.XObject.X1


def rewrite(stream, old, new):
    assert old in stream.read_bytes()
    stream.write(stream.read_bytes().replace(old, new))


CHANGES = {
    "a digit": lambda page: rewrite(page.Contents, b"<33", b"<38"),
    "more ink": lambda page: rewrite(page.Contents, b"Tj ET", b"Tj ET 0 0 9 9 re f"),
    "another font": lambda page: rewrite(page.Contents, b"/F2", b"/F1"),
    "a glyph": lambda page: reprogram(font(page), three_as_eight),
    "the size of an em": lambda page: reprogram(
        font(page), lambda data: data.replace(b"\0\3\7\xd0", b"\0\3\3\xe8")
    ),
    "a width": lambda page: font(page).Widths.__setitem__(0, 9),
    "an encoding": lambda page: setattr(font(page), "Encoding", pikepdf.Name.MacRomanEncoding),
    "a font's flags": lambda page: setattr(font(page).FontDescriptor, "Flags", 32),
    "a form's line": lambda page: rewrite(form(page), b"1 w", b"2 w"),
    "a form's matrix": lambda page: setattr(form(page), "Matrix", [2, 0, 0, 2, 0, 0]),
    "a form's box": lambda page: setattr(form(page), "BBox", [0, 0, 1, 1]),
    "a colour space": lambda page: setattr(page.Resources, "ColorSpace", pikepdf.Dictionary()),
    "a rotation": lambda page: setattr(page, "Rotate", 180),
    "an inherited crop": lambda page: setattr(page.Parent, "CropBox", [0, 0, 9, 9]),
}


@pytest.fixture(scope="module")
def files():
    fonts = default_fonts()
    return to_pdf([Page(TITLE), Page(FIGURE)], fonts, Info("")), to_draft([FIGURE], fonts)


@pytest.mark.parametrize("name", [None, *CHANGES])
def test_only_an_unchanged_page_is_a_copy(files, name):
    book, draft = files
    with pikepdf.open(io.BytesIO(book)) as pdf:
        if name:
            CHANGES[name](pdf.pages[1].obj)
        pdf.save("book.pdf")
    assert copied_pages(Path("book.pdf"), 2, [2], draft) == (set() if name else {2})


def test_a_sound_book_is_all_copies_and_a_wrong_glyph_is_seen(monkeypatch):
    config = {"seed": "own", "count": 1, "size": 4, "page": "6x9in", "rules": False}
    pipeline.build_book(config, "out", jobs=1)
    with monkeypatch.context() as patch:
        patch.setattr(pages, "differences", lambda *_: pytest.fail("A drawing was rendered."))
        assert pipeline.verify("out", jobs=1).faults == []

    def swapped(program):
        glyphs = glyphs_in(program)
        one, two = ord("1"), ord("2")
        return font_of({**glyphs, one: glyphs[two]})[0] if {one, two} <= {*glyphs} else program

    with pikepdf.open("out/book.pdf", allow_overwriting_input=True) as pdf:
        for each in pdf.pages[0].Resources.Font.values():
            reprogram(each, swapped)
        pdf.save()
    assert {fault.check for fault in pipeline.verify("out", jobs=1).faults} == {"visible"}
