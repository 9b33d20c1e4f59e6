from pathlib import Path

import pytest

import pipeline
from pipeline.errors import InputError
from pipeline.products.phrases import phrase_list
from pipeline.products.styling import style_for, words_for


def load(text, encoding="utf-8"):
    Path("w.yaml").write_text(f"count: 1\n{text}\n", encoding=encoding)
    return pipeline.load_config("w.yaml")


def overrides(text):
    return {each.key: each.text for each in load(text).overrides}


@pytest.mark.parametrize(
    ("text", "key", "phrase"),
    [
        ("wording: {solutions: Antworten}", "book.solutions", "Antworten"),
        ("wording: {notes: Null}", "book.notes", "Null"),
        ("wording: {player.notes: yes}", "player.notes", "yes"),
        ("wording: {Book: {Contents: Inhalt}}", "book.contents", "Inhalt"),
        ("wording: {medium: Mittel}", "level.normal", "Mittel"),
        ("wording: {level.medium: Mittel}", "level.normal", "Mittel"),
        ("wording: {solution-on: S. {page}}", "card.solution_on", "S. {page}"),
        ("wording: {sheet: {number}}", "class.sheet", "{number}"),
        ('wording: {proved: ""}', "copyright.proved", ""),
        ("wording:\n  level:\n    Very Easy: Kinderleicht", "level.very-easy", "Kinderleicht"),
        ("wording:\n  maze.corner:\n    1: oben", "maze.corner.1", "oben"),
        (
            "wording:\n  solution_on: Lösung: Seite { Page }",
            "card.solution_on",
            "Lösung: Seite {page}",
        ),
        (
            "wording:\n  player.left: {symbol}, {count} übrig",
            "player.left",
            "{symbol}, {count} übrig",
        ),
        ("wording:\n  daily.number: Puzzle #{number}", "daily.number", "Puzzle #{number}"),
        ("wording:\n  hints: *Tips* & {{more}}  # mine", "book.hints", "*Tips* & {{more}}"),
        ("wording:\n  hints: Tips\n    and tricks", "book.hints", "Tips and tricks"),
        ("wording:\n  count_one: One puzzle", "book.count_one", "One puzzle"),
        ("wording:\n  sudoku.title: {name}", "sudoku.title", "{name}"),
        ("wording:\n  date.short: d 'de' MMM", "date.short", "d 'de' MMM"),
        ("wording:\n  locale: pt-PT", "locale", "pt_PT"),
    ],
)
def test_phrases_are_read_as_typed(text, key, phrase):
    assert overrides(text) == {key: phrase}


def test_settings_after_the_wording_are_settings_again():
    config = load("wording:\n  hints: Tips\nhints: yes\npage: {size: A5}\ntitle: A # b")
    assert (config.settings.hints, config.settings.title) == (True, "A")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solutoins: A", "Did you mean 'solutions'"),
        ("How to play: A", "Did you mean 'book.rules'"),
        ("zzzzzz: A", "'puzzlepress wording' lists"),
        ("puzzles: A", "'book.puzzles' or 'cover.puzzles'"),
        ("solution_on: Seite", "lacks its blank {page}"),
        ("solution_on: Seite {seite}", "no blank '{seite}'. It takes {page}"),
        ("solution_on: S. {page.__class__}", "brace that is not part of a blank"),
        ("solution_on: S. {page:>999}", "brace that is not part of a blank"),
        ("solution_on: S. {page", "type it twice"),
        ("solutions: A {0}", "takes no blanks"),
        ("solutions: [A, B]", "single text"),
        ("solutions:", "has no text"),
        ("solutions: " + "a" * 4000, "4,000 characters"),
        ("book.hints: A", "already set on line 3"),
        ("date.full: Today is d", "not a pattern"),
        ("locale: xx", "not a locale"),
        ("solutions: A\ue000", "U+E000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_names_its_line(line, message):
    with pytest.raises(InputError) as caught:
        style_for(load(f"wording:\n  hints: Tips\n  {line}"))
    (problem,) = caught.value.problems
    assert problem.line == 4 and message in str(problem)


def test_wording_must_be_a_table():
    with pytest.raises(InputError, match="must hold phrases"):
        load("wording: German")


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_the_list_of_phrases_reads_back_as_it_is(language):
    config = load(f"language: {language}")
    listed = phrase_list(config)
    again = load(f"language: {language}\n{listed}")
    assert len(again.overrides) == listed.count("\n") > 200
    assert sorted(phrase_list(again).split("\n")) == sorted(listed.split("\n"))


@pytest.mark.parametrize(
    ("text", "printed", "noted"),
    [
        ("level: Medium", "Medium", False),
        ("level: normal", "Normal", False),
        ("level: medium\nsections: [{}]", "Medium", False),
        ("level: medium\nsections: [{level: normal}]", "Normal", False),
        ("sections: [{level: normal}, {level: medium}]", "Medium", True),
        ("daily: {start: 2030-01-01, week: {monday: {level: medium}}}", "Medium", False),
        ("level: medium\nwording: {normal: Fair}", "Fair", False),
        ("language: de\nsections: [{level: normal}, {level: medium}]", "Mittel", False),
    ],
)
def test_a_level_is_printed_as_it_is_named(text, printed, noted):
    config = load(text)
    assert (words_for(config)("level.normal"), bool(config.notes)) == (printed, noted)


@pytest.mark.parametrize(
    ("name", "title", "encoding"), [("Français", "Été", "cp1252"), ("日本語", "数字", "cp932")]
)
def test_a_languages_own_name_in_an_old_encoding(name, title, encoding):
    assert load(f"language: {name}\ntitle: {title}", encoding).settings.title == title
