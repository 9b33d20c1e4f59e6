import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pipeline
from tests.support import refusal, write

TEXTS = [
    "The # 1 Book",
    "Sudoku #1",
    "&More Sudoku",
    "&More",
    "& More",
    "*Star* Sudoku",
    "*NSYNC",
    "!Wow Sudoku",
    "! Sudoku !",
    "Sudoku: Volume 1",
    "Sudoku Level: Easy",
    "Can You Solve It? Yes!",
    '"Best" Sudoku',
    '"Easy" and "Hard"',
    "'Tis the Season",
    "[Draft] Sudoku",
    "Sudoku [Large Print] {2}",
    "@Home",
    "% Fun",
    "> 100 Puzzles",
    "| Sudoku |",
    "`Tis",
    "? and !",
]
PLACES = {
    "title: TEXT": lambda read: read.title,
    "author: TEXT  # a comment": lambda read: read.author,
    "subtitle:\n  TEXT": lambda read: read.subtitle,
    "cover:\n  blurb: TEXT\n  barcode: no": lambda read: read.cover.blurb,
    "sections:\n- title: TEXT\n  size: 4": lambda read: read.sections[0].title,
    "sections: [{title: TEXT, size: 4}]": lambda read: read.sections[0].title,
    "sections:\n- {size: 4, title: TEXT}  # a comment": lambda read: read.sections[0].title,
    "class:\n  names:\n  - Ann\n  - TEXT\n  - Bo": lambda read: read.pupils.names[1],
    "class: {names: [Ann, TEXT, Bo]}": lambda read: read.pupils.names[1],
    "class: [TEXT, Bo]": lambda read: read.pupils.names[0],
}


def load(text):
    return pipeline.load_config(write("book.yaml", f"count: 1\n{text}\n"))


@pytest.mark.parametrize("place", PLACES)
def test_text_is_kept_whole(place):
    for text in TEXTS:
        config = load(place.replace("TEXT", text))
        assert (PLACES[place](config.settings), config.notes) == (text, ())


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("title: 'Kid's Sudoku'", "Kid's Sudoku"),
        ('title: "The "Best" Sudoku"', 'The "Best" Sudoku'),
        ('title: "Easy": A First Book', '"Easy": A First Book'),
        ('title: "Yes\\No"', "Yes\\No"),
        ('title: "Caf\\u00e9 \\"X\\""', 'Café "X"'),
        ("title: Two\n  Lines: One Title", "Two Lines: One Title"),
        ("title: >\n  A # B: &C", "A # B: &C"),
        ("author: &Me Ann Lee\ntitle: *Me", "Ann Lee"),
        ("title: &t 'A: B'", "A: B"),
        ("title: !!str 1984", "1984"),
        ("title: Sudoku  # the title: short", "Sudoku"),
        ("title: 'Sudoku' # 2 words at most", "Sudoku"),
        ("title: Sudoku\n  # under it", "Sudoku"),
        ("title: null", ""),
    ],
)
def test_yaml_keeps_its_meaning_where_that_is_plain(written, title):
    config = load(written)
    assert (config.settings.title, config.notes) == (title, ())


def test_shared_settings_and_commented_lists():
    read = load(
        "sections:\n- &first {title: A, size: 4}\n- {<<: *first, level: 2}\n"
        "class:\n  names: [  # 4B [new]\n    Ann,  # 1st row\n    Null\n  ]"
    ).settings
    assert [each.title for each in read.sections] == ["A", "A"]
    assert read.pupils.names == ["Ann", "Null"]


def test_file_names():
    read = load('font: "fonts\\new.ttf"\nfrom: Book #2.txt # 9 of them\nclass:\n names: a.csv #4')
    assert (read.settings.font, read.settings.source) == ("fonts/new.ttf", "Book #2.txt")
    assert read.settings.pupils.names == ["a.csv"]


@pytest.mark.parametrize(
    ("key", "written", "value", "left_out"),
    [
        ("title", "Press # to Start", "Press", "# to Start"),
        ("title", "Sudoku  # 2nd try", "Sudoku", "# 2nd try"),
        ("title", "&title Sudoku", "Sudoku", "&title"),
        ("title", "Null", "", "Null"),
        ("seed", "The # 1 Book", "The", "# 1 Book"),
        ("seed", "&More luck", "luck", "&More"),
        ("edition", "Volume #2", "Volume", "#2"),
    ],
)
def test_what_is_left_out_is_noted(key, written, value, left_out):
    config = load(f"{key}: {written}")
    (note,) = config.notes
    assert getattr(config.settings, key) == value
    assert note.startswith(f"book.yaml, line 2: '{left_out}'")


@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("title: TEXT", "Sudoku # 100 puzzles"),
        ("title: TEXT", "&more puzzles"),
        ("title: TEXT", "Sudoku size: 4"),
        ("title: TEXT", "[Draft]"),
        ("sections: [{title: TEXT, size: 4}]", "Tips, Hints"),
        ("class: [TEXT, Bo]", "&co Ann"),
    ],
)
def test_what_cannot_be_told_is_refused_and_quotes_mend_it(place, text):
    message = refusal(load, place.replace("TEXT", text))
    assert "line 2" in message and "quote" in message
    assert PLACES[place](load(place.replace("TEXT", f'"{text}"')).settings) == text


@pytest.mark.parametrize("line", ["subtitle: B", "subtitel: B"])
def test_a_setting_indented_by_mistake_is_not_printed(line):
    assert "line 3" in refusal(load, f"title: A\n  {line}")


WORDS = st.lists(st.sampled_from([*"#&*!:?-|>@%[]{},\"'\\", " ", " ", " ", "Ab", "cd", "1"]))


@settings(max_examples=150)
@given(st.sampled_from(list(PLACES)), WORDS.map(lambda parts: " ".join("".join(parts).split())))
def test_no_character_is_lost_in_silence(place, middle):
    text = f"{middle} Z".strip()
    try:
        config = load(place.replace("TEXT", text))
    except pipeline.InputError as error:
        assert all(each.line and each.mend for each in error.problems)
        config = load(place.replace("TEXT", json.dumps(text)))
    ends_early = ("Bo]" in place or "{" in place) and re.search(r"[,\]}]", text)
    is_comment_line = text.startswith("#") and "  TEXT" in place
    assert PLACES[place](config.settings) == text or config.notes or ends_early or is_comment_line
