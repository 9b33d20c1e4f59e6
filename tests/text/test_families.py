import string
from pathlib import Path

import pytest
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from pipeline.figure import Row, Text, baseline
from pipeline.text.families import BODY, DIGITS, HEADINGS, user_faces
from pipeline.text.fonts import Fonts
from pipeline.text.sources import FAMILIES, FontFile, local_fonts
from tests.support import refusal, write
from tests.text.samples import as_cff, collection, cut, ink_of, saved

KINDS = {
    "static": lambda: saved(cut()),
    "static and bold": lambda: saved(cut("lato-bold")),
    "variable": lambda: saved(cut("playfair-display")),
    "CFF": lambda: as_cff(cut("lilita-one")),
    "CFF2": lambda: local_fonts().cjk[0].source,
    "collection": lambda: collection("lato", "lato-bold"),
    **{name: lambda name=name: name for name in FAMILIES},
}


@pytest.mark.parametrize("kind", KINDS)
def test_digits_are_centred_and_of_one_size_and_givens_are_darker(kind):
    fonts = Fonts(user_faces(KINDS[kind](), DIGITS))
    darkness = {}
    for role in DIGITS:
        ink = ink_of(fonts, Row(50, baseline(50, 60), 100, "479", 60, role))
        darkness[role] = ink.histogram()[255]
        for cell in range(3):
            left, top, right, bottom = ink.crop((200 * cell, 0, 200 * cell + 200, 200)).getbbox()
            assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((100, 100), abs=3)
            assert bottom - top == pytest.approx(120 * 0.725, abs=4)
    assert darkness["given"] > 1.2 * darkness["answer"]


def test_cubic_outlines_print_as_their_quadratic_originals():
    text = Text(10, 70, "Sg8", 70, "heading")
    cubic, quadratic = (
        ink_of(Fonts({"heading": FontFile(source, features=("-kern",))}), text).tobytes()
        for source in (as_cff(cut("lilita-one")), "lilita-one")
    )
    assert sum(a != b for a, b in zip(cubic, quadratic, strict=True)) < cubic.count(255) / 100


def test_one_file_gives_each_role_a_face_of_its_own():
    fonts = Fonts(user_faces(saved(cut()), BODY))
    assert len({ink_of(fonts, Text(9, 60, "Hill", 40, role)).tobytes() for role in BODY}) == 4


def test_real_styles_are_preferred_to_made_ones():
    faces = user_faces(collection("lato-bold", "lato-italic", "lato"), BODY)
    chosen = {
        role: (file.member, bool(file.embolden or file.slant)) for role, file in faces.items()
    }
    assert chosen == {
        "regular": (2, False),
        "bold": (0, False),
        "italic": (1, False),
        "bold-italic": (1, True),
    }


def test_a_file_named_for_a_role_is_used_as_it_is():
    files = {"regular": saved(cut()), "bold": saved(cut("atkinson-hyperlegible"), "other.ttf")}
    bold = user_faces(files, BODY)["bold"]
    assert (bold.source, bold.embolden) == (Path("other.ttf"), 0)


def test_weights_are_pinned_within_the_fonts_range():
    faces = user_faces("fredoka", (*HEADINGS, "regular"), {"heading": 900, "regular": 450})
    assert [dict(file.axes)["wght"] for file in faces.values()] == [700, 450]


def test_lato_by_name_is_the_default():
    assert Fonts(user_faces("lato", BODY + HEADINGS + DIGITS)).faces == {}


def test_a_replaced_file_is_read_again():
    before = Fonts(user_faces(saved(cut()), BODY)).width("Wide", 10)
    assert Fonts(user_faces(saved(cut("lilita-one")), BODY)).width("Wide", 10) != before


def cut_short():
    path = saved(cut())
    path.write_bytes(path.read_bytes()[:-3000])
    return path


def garbled_tag():
    path = saved(cut())
    path.write_bytes(path.read_bytes().replace(b"hmtx", b"hm\xfft", 1))
    return path


def restricted(rights):
    font = cut()
    font["OS/2"].fsType = rights
    return saved(font)


def without_outlines(*tables):
    font = cut()
    del font["glyf"], font["loca"]
    for tag in tables:
        font[tag] = DefaultTable(tag)
        font[tag].data = bytes(8)
    return saved(font)


BAD = {
    "no such file": lambda: Path("mine.ttf"),
    "This is no font": lambda: write("mine.ttf", ""),
    "it is damaged": cut_short,
    "WOFF": lambda: write("mine.ttf", "wOF2 and so on"),
    "bitmaps only": lambda: without_outlines("CBDT"),
    "a part of it is missing": without_outlines,
    "is damaged": garbled_tag,
    "forbids embedding": lambda: restricted(2),
    "allows embedding": lambda: restricted(0x100),
    "no 8 or 9": lambda: saved(cut(chars=string.octdigits)),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_font_is_refused_by_name(cause):
    path = BAD[cause]()
    for message in refusal(user_faces, path, DIGITS), refusal(Fonts, {"given": FontFile(path)}):
        assert message.startswith("mine.ttf: ") and cause in message


def test_a_heading_font_needs_no_digits():
    fonts = Fonts(user_faces(saved(cut(chars="AB")), HEADINGS))
    sources = [each.cluster.face.file.source for each in fonts.line("A1", "heading").clusters]
    assert sources == [Path("mine.ttf"), "lato-black"]


def test_a_mistyped_name_gets_a_suggestion():
    assert "Did you mean 'literata'?" in refusal(user_faces, "litterata", BODY)
