import re

import pytest

from pipeline.book.style import Style
from pipeline.locales import LANGUAGES, Words, own_phrases, phrases_of, wording_files, words_in
from pipeline.puzzles.registry import FAMILIES
from tests.support import need_hangul


def blanks_by_key(language):
    return {
        key: {*re.findall(r"{(\w+)}", text)}
        for key, text in own_phrases(language).items()
        if "_one" not in key and key != "list_separator"
    }


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_every_language_has_every_phrase_with_the_same_blanks(language):
    assert blanks_by_key(language) == blanks_by_key("en")


def test_english_fills_a_gap_but_displaces_nothing(monkeypatch):
    english = {**own_phrases("en"), "new": "New", "book.hints_child": "Clues"}
    phrases = {"en": english, "ko": own_phrases("ko")}
    monkeypatch.setattr("pipeline.locales.own_phrases", phrases.get)
    words = Words("ko", "child")
    assert (words("new"), words("book.hints")) == ("New", "힌트")
    assert Words("en", "child")("book.hints") == "Clues"


def test_every_technique_has_a_name_and_a_lesson():
    english = own_phrases("en")
    for family in FAMILIES.values():
        assert all(
            f"{family.name}.technique.{name}" in english
            and f"{family.name}.lesson.{name}" in english
            for name in family.grader().techniques
        )


def test_every_phrase_can_be_printed():
    need_hangul()
    assert all(
        Style().text.width(text, 10) > 0
        for each in LANGUAGES
        for text in words_in(each).phrases.values()
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_family_has_the_language_and_no_phrase_is_in_two_files(language):
    assert {path.stem for path in wording_files(language)} == {language}
    keys = [key for path in wording_files(language) for key in phrases_of(path)]
    assert len(keys) == len({*keys})


@pytest.mark.parametrize(
    ("language", "counts", "lists"),
    [
        (
            "en",
            ["0 puzzles", "1 puzzle", "21 puzzles"],
            ["1", "1 and 2", "1, 2 and 3", "1, 2 or 3"],
        ),
        ("ko", ["0문제", "1문제", "21문제"], ["1", "1, 2", "1, 2, 3", "1, 2 또는 3"]),
    ],
)
def test_plurals_and_lists(language, counts, lists):
    words = words_in(language)
    assert [words("book.count", count=count) for count in (0, 1, 21)] == counts
    assert [*map(words.joined, ("1", "12", "123")), words.joined("123", "or")] == lists
