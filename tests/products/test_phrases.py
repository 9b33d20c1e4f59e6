import datetime as dt
import json

import pytest

import pipeline
from pipeline.book.captions import Captions, level_span
from pipeline.book.cards import plan_card
from pipeline.book.style import Style
from pipeline.config.wording import listing
from pipeline.locales import words_in
from pipeline.locales.phrases import blanks_of
from tests.support import build, faults, page_texts, refusal, write

OWN = {"solutions": "Antworten", "card.solution_on": "→ {page} {{S}}", "player.hint": "Hilfe"}


def test_overrides_and_medium_are_printed_and_verified():
    built = build(title="T", level="medium", count=1, wording=OWN)
    text = " ".join(page_texts(built.files[0]))
    assert "Antworten" in text and "→ 4 {S}" in text and "Medium" in text
    assert "Normal" not in text and "Solutions" not in text
    assert built.manifest["puzzles"][0]["id"].startswith("9-3-")
    assert (faults(built), built.notes) == ([], [])


def test_a_book_can_be_printed_with_none_of_our_words():
    phrases = listing(words_in("en", "plain"))
    wording = {
        key: " ".join(["ж", *(f"{{{name}}}" for name in blanks_of(text))])
        for key, text in phrases.items()
        if key != "locale" and not key.startswith("date.")
    }
    sections = [{"size": 4}, {"puzzle": "maze"}, {"puzzle": "apart"}]
    built = build(
        title="Ж", author="Ж", year=2030, isbn="9780306406157", theme="modern", count=1,
        sections=sections, hints=True, show_id=False, copyright_page=True, wording=wording,
    )  # fmt: skip
    text = "".join(page_texts(built.files[0]))
    assert "ж" in text and not [char for char in text if char.isascii() and char.isalpha()]


def test_an_override_that_is_never_printed_gets_a_note():
    path = write("b.yaml", "count: 1\nsize: 4\nwording:\n  solution: Lösung\n  hints: Tipps\n")
    (note,) = pipeline.build_book(path).notes
    assert note.startswith("b.yaml, line 5: The phrase 'book.hints' is not printed")


def test_a_daily_takes_its_wording():
    day = dt.date(2030, 1, 7)
    feed = {"start": str(day), "week": {"monday": {"level": "medium"}}}
    wording = {"daily.number": "Nr {number}", "locale": "nl", "contents": "Inhoud"}
    path = write("feed.yaml", json.dumps({"daily": feed, "wording": wording}))
    run = pipeline.build_daily(path, date=day, now=dt.datetime(2030, 1, 7, tzinfo=dt.UTC))
    (text,) = page_texts(run.folders[0] / "puzzle.pdf")
    assert all(part in text for part in ("Nr 1", "Medium", "ma 7 jan"))
    assert "'book.contents' is not printed in a daily" in run.notes[0]
    assert not pipeline.verify(run.folders[0]).faults


@pytest.mark.parametrize(
    ("language", "offered"), [("en", "en ko"), ("en-US", "en-US ko"), ("de", "de en ko")]
)
def test_a_site_has_its_own_language_and_wording(language, offered):
    config = {"count": 1, "size": 4, "language": language}
    plain = pipeline.build_site(config, "plain", jobs=1)
    site = pipeline.build_site(config | {"wording": {**OWN, "normal": "Zäh"}}, "own", jobs=1)
    words = json.loads((site.folder / "words.json").read_bytes())
    puzzle = json.loads((site.folder / f"puzzles/{site.ids[0]}.json").read_bytes())
    assert ([*words], [*puzzle["steps"][0]["text"]]) == (offered.split(), [language])
    assert (words[language]["player.hint"], words["ko"]["player.hint"]) == ("Hilfe", "힌트")
    pictures = {(each.folder / f"puzzles/{site.ids[0]}.svg").read_bytes() for each in (plain, site)}
    assert len(pictures) == 2


@pytest.mark.parametrize(
    ("language", "span"),
    [("en", "Easy to expert"), ("de", "Leicht bis Experte"), ("es", "De fácil a experto")],
)
def test_a_range_of_levels_has_its_languages_capitals(language, span):
    puzzles = [pipeline.puzzle_from_id(f"9-{level}-k7m2xq4") for level in (6, 2)]
    assert level_span(puzzles, words_in(language)) == span


@pytest.mark.parametrize("least_type", [0, 16])
def test_medium_fits_wherever_normal_does(least_type):
    style = Style(drawing=Style().drawing._replace(min_type=least_type))

    def plans(level):
        captions = [Captions("100", "Diagonal", level, (3, 6))]
        return [plan_card((room, 999), 1, captions, style, solved=False) for room in range(70, 260)]

    assert plans("Medium") == plans("Normal") != plans("Very easy")


def test_a_label_too_long_for_the_barcode_is_refused():
    config = {"title": "T", "count": 1, "size": 4, "isbn": "9780306406157"}
    wording = {"barcode": "International Standard Book Number {isbn}"}
    assert "Shorten the phrase" in refusal(pipeline.build_handoff, config | {"wording": wording})


def test_a_phrase_that_does_not_fit_is_named():
    wording = {"hints": "Tipps", "card": {"solution_on": "Lösung " * 30 + "{page}"}}
    assert "shorten the phrase 'card.solution_on'" in refusal(build, count=1, wording=wording)


def test_the_wording_command_lists_a_languages_or_a_configs_phrases(cli):
    assert '  book.solutions: "Lösungen"\n' in cli("wording", "--language", "Deutsch").out
    path = write("b.yaml", "count: 1\ntheme: playful\nwording: {hints: Clues}\n")
    listed = cli("wording", path).out
    assert 'book.hints: "Clues"' in listed and 'book.solutions: "Answers"' in listed
