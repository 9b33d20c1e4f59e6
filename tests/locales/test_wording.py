import pickle
import re
from datetime import date

import pytest

import pipeline
from pipeline.errors import InputError
from pipeline.locales import LANGUAGES, Words, find_language, words_in
from pipeline.locales.phrases import (
    FORMS,
    VOICES,
    blanks_of,
    has_stray_brace,
    own_phrases,
    phrases_of,
    voiced,
    wording_files,
)
from pipeline.puzzles.registry import FAMILIES
from pipeline.text.fonts import Fonts
from tests.support import need_hangul

TRANSLATED = [each for each in LANGUAGES if not each.startswith("en")]
BRITISH = re.compile(r"(?i)our(s|ed|ing|ite)?\b(?<!four)(?<!your)(?<!hour)|centre|grey|practis")


def blanks_by_key(language, voice):
    """A language chooses for itself which forms it needs, and where a voice differs."""
    return {
        key: {*blanks_of(text)}
        for key, text in voiced(own_phrases(language), voice).items()
        if not key.endswith((*FORMS, *VOICES["child"])) and not key.startswith("article.")
    }


@pytest.mark.parametrize("language", [*TRANSLATED, "en-US"])
def test_every_language_has_every_phrase_with_the_same_blanks(language):
    for voice in VOICES:
        assert blanks_by_key(language, voice) == blanks_by_key("en", voice)
    own = own_phrases(language)
    assert [key for key in own_phrases("en") if not key.endswith(FORMS) and key not in own] == []
    for key, text in own.items():
        stem = re.sub(f"({'|'.join(FORMS)})$", "", key)
        assert not has_stray_brace(text) and {*blanks_of(text)} <= {*blanks_of(own[stem])}


def test_english_fills_a_gap_but_displaces_nothing(monkeypatch):
    english = {**own_phrases("en"), "new": "New", "book.hints_child": "Clues"}
    monkeypatch.setattr(
        "pipeline.locales.own_phrases", {"en": english, "ko": own_phrases("ko")}.get
    )
    words = Words("ko", "child")
    assert (words("new"), words("book.hints")) == ("New", "힌트")
    assert words.inline("level.hard") == "어려움"
    assert Words("en", "child")("book.hints") == "Clues"


def test_every_technique_has_a_name_and_a_lesson():
    for family in FAMILIES.values():
        for tell in (family.technique_name, family.lesson):
            told = {tell(name, words_in()) for name in family.grader().techniques}
            assert len(told) == len(family.grader().techniques)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_can_be_printed(language):
    if language in ("ja", "ko"):
        need_hangul()
    words = words_in(language)
    dates = (words.date(date(2030, month, month)) for month in range(1, 13))
    characters = {*"".join([*words.phrases.values(), *dates])}
    assert Fonts(language=language).width("".join(sorted(characters)), 10) > 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_is_in_two_files(language):
    keys = [key for path in wording_files(language) for key in phrases_of(path)]
    assert keys and len(keys) == len({*keys})


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_pictures_share_a_name_and_all_or_none_have_articles(language):
    phrases = own_phrases(language)
    keys = [key for key in own_phrases("en") if key.startswith("picture.")]
    assert len({phrases[key] for key in keys}) == len(keys)
    assert {f"{key}_definite" in phrases for key in keys} == {"article.other" in phrases}


def test_us_english_has_no_british_spelling():
    assert any(map(BRITISH.search, own_phrases("en").values()))
    assert [text for text in own_phrases("en-US").values() if BRITISH.search(text)] == []


def test_french_keeps_its_spaces_before_punctuation():
    texts = own_phrases("fr").values()
    assert [text for text in texts if re.search("[^\u00a0][:;?!»]|«[^\u00a0]", text)] == []


@pytest.mark.parametrize(
    ("language", "counts", "lists", "day"),
    [
        ("en", "1 puzzle/21 puzzles", "1 and 2/1, 2 and 3/1, 2 or 3", "Sunday 1 September 2030"),
        (
            "en-US",
            "1 puzzle/21 puzzles",
            "1 and 2/1, 2 and 3/1, 2 or 3",
            "Sunday, September 1, 2030",
        ),
        (
            "de",
            "1 Rätsel/21 Rätsel",
            "1 und 2/1, 2 und 3/1, 2 oder 3",
            "Sonntag, 1. September 2030",
        ),
        (
            "es",
            "1 pasatiempo/21 pasatiempos",
            "1 y 2/1, 2 y 3/1, 2 o 3",
            "domingo, 1 de septiembre de 2030",
        ),
        ("fr", "1 grille/21 grilles", "1 et 2/1, 2 et 3/1, 2 ou 3", "dimanche 1er septembre 2030"),
        ("it", "1 schema/21 schemi", "1 e 2/1, 2 e 3/1, 2 o 3", "domenica 1º settembre 2030"),
        ("pt", "1 jogo/21 jogos", "1 e 2/1, 2 e 3/1, 2 ou 3", "domingo, 1º de setembro de 2030"),
        ("ja", "全1問/全21問", "1、2/1、2、3/1、2または3", "2030年9月1日 日曜日"),
        ("ko", "1문제/21문제", "1, 2/1, 2, 3/1, 2 또는 3", "2030년 9월 1일 일요일"),
    ],
)
def test_plurals_lists_and_dates(language, counts, lists, day):
    words = words_in(language)
    assert "/".join(words("book.count", count=count) for count in (1, 21)) == counts
    assert "/".join([words.joined("12"), words.joined("123"), words.joined("123", "or")]) == lists
    assert (words.joined("1"), words.date(date(2030, 9, 1))) == ("1", day)


def test_short_dates_are_as_released():
    assert words_in().date(date(2030, 9, 1), "short") == "Sun 1 Sep 2030"


@pytest.mark.parametrize(
    ("language", "names", "spoken"),
    [
        ("en", "5 A circle", "5, A, circle"),
        ("de", "5 A Kreis Herz Bello", "die 5, das A, der Kreis, das Herz, „Bello“"),
        ("fr", "5 étoile", "le 5, l’étoile"),
        ("it", "5 8 11 A stella", "il 5, l’8, l’11, la A, la stella"),
    ],
)
def test_a_symbol_takes_its_own_article(language, names, spoken):
    assert ", ".join(map(words_in(language).definite, names.split())) == spoken


def test_a_hint_has_its_articles_and_contractions():
    puzzle = pipeline.puzzle_from_id("4-1-k7m2xq4")
    first = pipeline.explain(puzzle, "it", "shapes")[0].text
    assert re.match(r"Nel(la)? \w+ \d .* (il|la) (cerchio|quadrato|triangolo|cuore)", first)


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", "EN|English|en-GB|en_AU|English (UK)|e-n"),
        ("en-US", "en-US|en_us|EN US|American English|English (US)|en_US.UTF-8"),
        ("de", "German|deutsch|de-AT"),
        ("es", "Español|espanol|Spanish|es-419"),
        ("fr", "Français|francais|fr-CA"),
        ("pt", "Português|pt-BR"),
        ("ja", "日本語|Japanese|ja-JP"),
        ("ko", "ko-KR|한국어|Korean"),
    ],
)
def test_languages_by_name(code, names):
    assert {find_language(name) for name in names.split("|")} == {code}


@pytest.mark.parametrize(
    ("name", "mend"), [("Germna", "'german'"), ("nl", "en-US, de"), ("", "de")]
)
def test_an_unknown_language(name, mend):
    with pytest.raises(InputError, match=mend):
        find_language(name)


def test_an_override_wins_over_voices_and_forms_and_survives_a_worker():
    own = (("book.count", "{count} {{Rätsel}}"), ("book.lessons", "Tipps"), ("level.hard", "Zäh"))
    words = pickle.loads(pickle.dumps(Words("en", "child", own)))
    assert words("book.count", count=1) == "1 {Rätsel}"
    assert (words("book.lessons"), words.inline("level.hard")) == ("Tipps", "Zäh")


@pytest.mark.parametrize("text", ["{count.real}", "{count!r}", "{count:>9}", "{0}", "{}", "{count"])
def test_braces_hold_only_names(text):
    with pytest.raises(ValueError, match="blank"):
        Words("en", overrides=(("book.count", text),))
