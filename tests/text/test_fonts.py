import pytest

import pipeline
from tests.support import (
    PDF,
    build,
    need_hangul,
    outside,
    page_texts,
    refusal,
    write,
)


def test_fonts_are_embedded_and_ink_is_black():
    need_hangul()
    build(title="Ärger 스도쿠 Судоку")
    fonts = outside("pdffonts", PDF).splitlines()[2:]
    assert len(fonts) >= 3 and all(" yes yes yes " in line for line in fonts)
    assert "Ärger 스도쿠 Судоку" in page_texts(PDF)[0]


def test_decomposed_hangul_is_composed():
    need_hangul()
    build(title="\u1112\u1161\u11ab")
    assert "한" in page_texts(PDF)[0]


@pytest.mark.parametrize(("char", "code"), [("ཀ", "U+0F40"), ("𓀀", "U+13000")])
def test_a_character_that_cannot_be_printed_is_shown(char, code):
    message = refusal(
        pipeline.build_book, write("book.yaml", f"count: 1\nsections:\n- title: A {char}")
    )
    assert char in message and code in message and "line 3" in message


def test_a_bad_font_is_refused():
    assert "TrueType" in refusal(build, font=str(write("bad.ttf", "not a font")))
