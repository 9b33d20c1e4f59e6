from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pipeline
from pipeline.decoding import decode_text
from tests.support import refusal

SAMPLES = {
    "cp1252": ["Grandma’s 9×9 Puzzles – £5", "Rätsel für Große", "Hélène", "Sudoku è più", "Zoë"],
    "mac_roman": ["Rätsel für Kinder", "Jeux d’été", "Grandma’s “Best”", "José Muñoz"],
    "cp1250": ["Łamigłówki dla dzieci", "Křížovky pro děti", "Ivana Kovačić"],
    "cp949": ["매일 스도쿠", "김민수", "어린이 퍼즐 1권"],
    "cp1251": ["Судоку для детей"],
    "cp1253": ["Σουντόκου για παιδιά"],
    "cp1254": ["Çocuklar için bulmaca kitabı: başlangıç"],
    "cp932": ["こどもの数独"],
    "gbk": ["儿童数独游戏"],
}


def load(text, encoding):
    Path("book.yaml").write_bytes(f"count: 1\n{text}".encode(encoding))
    return pipeline.load_config("book.yaml")


@pytest.mark.parametrize("encoding", SAMPLES)
def test_an_old_encoding_is_read_and_named(encoding):
    for title in SAMPLES[encoding]:
        config = load(f"title: {title}", encoding)
        (note,) = config.notes
        assert config.settings.title == title and "a guess" in note


def test_unicode_needs_no_note():
    assert not load("title: Zoë", "utf-8").notes and not load("title: Zoë", "utf-16").notes


def test_the_language_settles_a_doubt():
    message = refusal(load, "title: 봄", "cp949")
    assert "line 2" in message and "'봄'" in message and "UTF-8" in message
    assert load("title: 봄\nlanguage: Korean", "cp949").settings.title == "봄"
    assert decode_text("Pogačnik".encode("cp1250"), "", "sl").text == "Pogačnik"


def test_a_doubt_in_a_comment_does_not_matter():
    assert load("title: A  # 봄", "cp949").settings.title == "A"


def test_a_line_added_in_another_encoding():
    assert decode_text("Zoë Müller\n".encode() + b"Jos\xe9", "").text == "Zoë Müller\nJosé"


def test_garbage_is_refused():
    assert "encoding" in refusal(decode_text, bytes(range(129, 255, 3)), "")
    assert "cut short" in refusal(decode_text, "Zoë".encode("utf-16")[:-1], "")


def test_text_that_was_garbled_before_is_noted():
    (note,) = load("title: ZoÃ«", "utf-8").notes
    assert "line 2" in note and "garbled" in note


@settings(max_examples=60)
@given(st.binary(max_size=30))
def test_any_bytes_are_text_or_refused(data):
    try:
        assert not {"\0", "\r"} & set(decode_text(data, "file").text)
    except pipeline.InputError as error:
        assert error.problems[0].mend
