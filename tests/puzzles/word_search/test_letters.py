import unicodedata

import pytest

from pipeline.puzzles.word_search.letters import as_turkish, capitals, letters_of
from tests.support import refusal


@pytest.mark.parametrize(
    ("word", "listed", "letters"),
    [
        ("ice cream", "ICE CREAM", "ICECREAM"),
        ("T-rex", "T-REX", "TREX"),
        ("o\u2019clock", "O\u2019CLOCK", "OCLOCK"),
        ("Apollo 11", "APOLLO 11", "APOLLO11"),
        ("Straße", "STRASSE", "STRASSE"),
        ("STRAẞE", "STRASSE", "STRASSE"),
        ("crème brûlée", "CRÈME BRÛLÉE", "CRÈMEBRÛLÉE"),
        ("Việt", "VIỆT", "VIỆT"),
        ("\ufb01sh", "FISH", "FISH"),
        ("ｃａｔ", "CAT", "CAT"),
        ("ήλιος", "ΗΛΙΟΣ", "ΗΛΙΟΣ"),
        ("πρωτεΐνη", "ΠΡΩΤΕΪΝΗ", "ΠΡΩΤΕΪΝΗ"),
        ("за\u0301мок", "ЗАМОК", "ЗАМОК"),
        ("чай ёж ѓ", "ЧАЙ ЁЖ Ѓ", "ЧАЙЁЖЃ"),
        ("한국 어", "한국 어", "한국어"),
        ("ｶﾞﾗｽ", "ガラス", "ガラス"),
        ("მზე", "მზე", "მზე"),  # later versions of Unicode give these capitals
    ],
)
def test_a_word_is_folded_alike_whether_composed_or_not(word, listed, letters):
    for form in (word, unicodedata.normalize("NFD", word)):
        assert (capitals(form), letters_of(form)) == (listed, letters)
    assert letters_of(letters) == letters


def test_turkish_keeps_its_two_letters_i_apart():
    assert [letters_of(as_turkish(word)) for word in ("kedi", "ılık")] == ["KEDİ", "ILIK"]


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("שלום", "Hebrew runs from right to left"),
        ("سلام", "Arabic runs from right to left"),
        ("हिन्दी", "Devanagari is not written a letter to a cell"),
        ("แมว", "Thai is not written a letter to a cell"),
        ("ẹ\u0301ja", "an accent that makes no single letter"),
        ("cat🐱", "'🐱' is not a letter"),
    ],
)
def test_what_cannot_go_in_cells_is_refused_with_its_cause(word, cause):
    assert cause in refusal(letters_of, word)
