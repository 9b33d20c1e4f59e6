import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from pipeline.figure import Figure, Row, Text
from pipeline.render.svg import to_svg
from pipeline.text.characters import drawn
from pipeline.text.fonts import Fonts
from pipeline.text.shaping import shape_line
from pipeline.text.sources import CJK_PACKAGE, LATO, LocalFonts, local_fonts
from tests.support import ROOT, need_hangul, outside, page_texts, refusal
from tests.text.samples import ink_of, pdf_of

FONTS = Fonts(local=LocalFonts(cjk=local_fonts().cjk))
SCRIPTS = [
    "AVATAR office Ärger",
    "سودوكو للأطفال لُغْز",
    "סוּדוֹקוּ לילדים",
    "किताब क्षत्रिय पहेलियाँ",
    "ซูโดกุ สำหรับเด็ก ที่น้ำ",
    "스도쿠 퍼즐",
    "数独パズル、直す。",
    "Fun 🧩🦊",
]


def clusters(text, fonts=FONTS):
    return [each.cluster for each in fonts.line(text, "regular").clusters]


@pytest.mark.parametrize("text", SCRIPTS)
def test_every_script_can_be_extracted(text):
    Path("a.pdf").write_bytes(pdf_of(FONTS, Text(9, 50, text, 14)))
    assert page_texts("a.pdf") == [text]
    assert drawn(outside("pdftotext", "a.pdf", "-")).split() == text.split()


@pytest.mark.parametrize("text", SCRIPTS)
def test_ink_is_where_the_line_says(text):
    left, bottom, right, top = FONTS.line(text, "regular").bounds()
    edges = [2 * (9 + 20 * left), 2 * (50 - 20 * top), 2 * (9 + 20 * right), 2 * (50 - 20 * bottom)]
    assert ink_of(FONTS, Text(9, 50, text, 20)).getbbox() == pytest.approx(edges, abs=2)
    svg = ET.fromstring(to_svg(Figure(300, 100, (Text(9, 50, text, 20),)), FONTS, ""))
    assert len(svg.findall(".//{*}use")) == len(clusters(text)) - text.count(" ")


def test_more_characters_than_one_font_of_a_pdf_holds():
    text = "".join(map(chr, range(0xAC00, 0xAC00 + 140)))
    Path("a.pdf").write_bytes(pdf_of(FONTS, Text(1, 50, text, 2)))
    assert page_texts("a.pdf") == [text]


def test_lato_is_drawn_kerned_but_measured_unkerned():
    letters = sum(FONTS.width(letter, 1) for letter in "AVATAR")
    assert FONTS.width("AVATAR", 1) == pytest.approx(letters)
    assert FONTS.line("AVATAR", "regular").width < letters - 0.2


def test_kerning_never_takes_more_than_the_measured_room():
    assert sum(advance for *_, advance in FONTS.face("regular").shape("fY")) > FONTS.width("fY", 1)
    assert FONTS.line("fY", "regular").width == FONTS.width("fY", 1)


def test_arabic_letters_join():
    assert len({cluster.glyphs for cluster in clusters("ععع ع") if cluster.text == "ع"}) == 4
    assert FONTS.width("ععع", 1, tracking=0.2) == FONTS.width("ععع", 1)


def test_a_devanagari_vowel_stands_before_its_consonant():
    (alone,), (syllable,) = clusters("क"), clusters("कि")
    assert [glyph for glyph, _, _ in syllable.glyphs][1:] == [alone.glyphs[0][0]]


def test_a_thai_tone_stands_above_its_vowel():
    assert FONTS.reach("ที่")[0] > FONTS.reach("ที")[0] + 0.1 > FONTS.reach("ท")[0] + 0.2


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב 12 ג", "ג 12 בא"),
        ("a אב, ג b", "a ג ,בא b"),
        ("א (ab) 12 ב", "ב 12 )ab( א"),  # brackets that run leftward are drawn mirrored
        ("a א (ב) c", "a )ב( א c"),
        ("\u200fab א", "א ab"),
    ],
)
def test_mixed_directions(text, seen):
    assert "".join(cluster.text for cluster in clusters(text)) == seen


def test_chinese_characters_take_the_languages_forms():
    ja, zh = (clusters("直", Fonts(language=language))[0].glyphs for language in ("ja", "zh"))
    assert ja != zh
    assert (clusters("直す")[0].glyphs, clusters("直们")[0].glyphs) == (ja, zh)


def test_an_installed_hangul_font_comes_before_the_extra():
    assert clusters("한", Fonts())[0].face.file.source in need_hangul().values()


def test_an_emoji_sequence_is_one_drawing():
    for emoji in "👨\u200d👩\u200d👧", "1\ufe0f\u20e3", "👍🏽":
        (cluster,) = clusters(emoji)
        assert (cluster.face.file.source, len(cluster.glyphs)) == ("noto-emoji", 1)


def test_tracking_spaces_letters_and_keeps_words_whole():
    plain, spaced = (FONTS.line("HILL TOP", "bold", tracking).width for tracking in (0, 0.2))
    assert spaced == pytest.approx(plain + 7 * 0.2)
    Path("a.pdf").write_bytes(pdf_of(FONTS, Text(9, 50, "HILL TOP", 14, "bold", tracking=0.2)))
    assert outside("pdftotext", "a.pdf", "-").split() == ["HILL", "TOP"]


def test_a_row_takes_any_text():
    Path("a.pdf").write_bytes(pdf_of(FONTS, Row(20, 50, 40, ["1", "Ж", "", "九", "12"], 14)))
    assert page_texts("a.pdf")[0].replace(" ", "") == "1Ж九12"


def test_the_mend_for_cjk_names_the_extras_package():
    assert f"pip install {CJK_PACKAGE}" in refusal(Fonts(local=LocalFonts()).width, "数", 1)
    assert f'cjk = ["{CJK_PACKAGE}"]' in (ROOT / "pyproject.toml").read_text()


def test_a_tower_of_marks_is_refused():
    assert "marks" in refusal(FONTS.width, "x" + "\u0301" * 200, 1)


@pytest.mark.parametrize("role", LATO)
def test_a_number_in_lato_is_the_same_with_no_shaping(role):
    every_three = "".join(f"{number:03}" for number in range(1000))
    assert FONTS.is_unjoined(every_three, role, 0)
    faces = [FONTS.face(role)] * len(every_three)
    assert FONTS.line(every_three, role) == shape_line(every_three, faces, "en", 0)
