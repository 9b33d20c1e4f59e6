"""Rules, lessons and hints in the themes that work them."""

import re
from functools import cache

import pytest

import pipeline
from pipeline.book.frame import Frame, Furniture
from pipeline.book.model import Listing, Margins
from pipeline.book.parts.hints import Hints
from pipeline.book.parts.lessons import Lesson, Lessons, opening_lesson
from pipeline.book.parts.rules import Game, HowToPlay, brief_rules
from pipeline.book.style import Style
from pipeline.config.theme import read_theme
from pipeline.figure import Row, Shape, Text, flatten, placed
from pipeline.locales import words_in
from pipeline.puzzles.model import DrawingOptions
from pipeline.themes import Theme, theme_file
from tests.book.reading import text_in
from tests.support import build, faults, page_texts

A4, SMALL = (595, 842), (360, 576)
KINDS = {
    "small": {"size": 4},
    "classic": {"size": 9},
    "diagonal": {"size": 9, "variant": "diagonal"},
    "jigsaw": {"size": 6, "variant": "jigsaw"},
    "maze": {"puzzle": "maze", "size": 7},
    "apart": {"puzzle": "apart", "size": 12},
}


@cache
def listing(kind):
    puzzles = pipeline.generate(count=1, seed="rules", level="easy", **KINDS[kind])
    return Listing(next(iter(puzzles)), 1)


def game(kind):
    return Game([listing(kind).puzzle.board], listing(kind))


def frame(trim, display="poster", voice="plain", least=5):
    theme = Theme(display=display, instructions="worked")
    style = Style(
        words_in("en", voice), drawing=DrawingOptions(0.75, least, route=0.0), theme=theme
    )
    return Frame(trim, Margins(30, 30), style, Furniture("Title", has_head=True))


def check_filled(pages, own, share=0.7):
    body = own.body()
    for page in pages:
        points = []
        for item, place in placed(page.items):
            if isinstance(item, Shape):
                assert not 0 < item.line < own.style.drawing.min_line
                points += [place(*spots[-2:]) for _, spots in item.outline if spots]
            elif isinstance(item, Text | Row):
                assert item.size >= own.style.drawing.min_type
                spots = item.cells() if isinstance(item, Row) else [item]
                points += [place(x, y) for x, y, *_ in spots]
        xs, ys = zip(*points, strict=True)
        assert min(xs) >= 0 and max(xs) <= body.width and min(ys) >= 0
        assert share * body.height < max(ys) <= body.height


@pytest.mark.parametrize("display", ["framed", "poster", "pictures"])
@pytest.mark.parametrize(("trim", "least"), [(A4, 5), (SMALL, 5), (A4, 16)])
def test_rules_fill_their_pages_within_the_limits(display, trim, least):
    own = frame(trim, display, least=least)
    check_filled(HowToPlay([*map(game, KINDS)]).pages(own), own)


@pytest.mark.parametrize("kind", ["classic", "apart"])
def test_large_print_on_a_small_page_has_a_picture_on_its_first_page(kind):
    own = frame((432, 648), "pictures", least=16)
    pages = HowToPlay([game(kind)]).pages(own)
    assert any(isinstance(item, Row) for item in flatten(pages[0].items))


def test_one_game_takes_one_page_and_a_shared_rule_is_worked_once():
    assert len(HowToPlay([game("classic")]).pages(frame(A4))) == 1
    text = text_in(*HowToPlay([game("classic"), game("diagonal")]).pages(frame(A4)))
    assert [text.count(title) for title in ("Rows", "Diagonals", "The finished")] == [1, 1, 2]


@pytest.mark.parametrize("trim", [A4, SMALL])
def test_an_opening_lesson_fills_one_page(trim):
    pages = opening_lesson(Lesson("full-house", listing("classic")), "First", frame(trim))
    assert len(pages) == 1
    check_filled(pages, frame(trim))


@pytest.mark.parametrize(
    ("kind", "technique", "has_boxes"),
    [("small", "full-house", True), ("jigsaw", "full-house", False), ("maze", "jump", False)],
)
def test_introductions_speak_of_boxes_only_where_there_are_any(kind, technique, has_boxes):
    for part in (Lessons([Lesson(technique, listing(kind))]), Hints([listing(kind)])):
        assert ("reading order" in text_in(*part.pages(frame(A4)))) == has_boxes


@pytest.mark.parametrize(("trim", "columns"), [(A4, 2), (SMALL, 1)])
def test_hints_keep_their_order_in_columns(trim, columns):
    listings = [listing("small")._replace(number=number) for number in range(1, 61)]
    items = [item for page in Hints(listings).pages(frame(trim)) for item in page.items]
    numbers = [
        (item.text, round(place(item.x, item.y)[0]))
        for item, place in placed(items)
        if isinstance(item, Text) and item.role == "heading"
    ]
    assert [text for text, _ in numbers] == [str(number) for number in range(1, 61)]
    assert len({x for _, x in numbers}) == columns


def test_a_brief_rule_follows_the_voice():
    figure = brief_rules([listing("maze")], None, 900, frame(A4, voice="child").style)
    assert "Jump from a corner to the 0." in text_in(figure)


def test_a_childs_book_with_hints_verifies():
    sections = [KINDS["small"], KINDS["maze"], KINDS["apart"]]
    built = build(title="Mixed", theme="playful", hints=True, count=1, sections=sections)
    assert faults(built) == []
    assert "Gap" not in " ".join(page_texts(built.folder / "book.pdf"))


def test_seeing_is_defined_once_for_all_the_families_that_speak_of_it():
    (killer,) = pipeline.generate(count=1, seed="rules", puzzle="killer", size=6, level="hard")
    lessons = [Lesson("hidden-single", own) for own in (listing("classic"), Listing(killer, 1))]
    for own in (lessons, lessons[1:]):
        assert text_in(*Lessons(own).pages(frame(A4))).count("each other") == 1


def themed(name, trim, least=5, language="en"):
    theme = read_theme(theme_file(name))
    drawing = DrawingOptions(0.5, least)
    style = Style(words_in(language, theme.voice), drawing=drawing, theme=theme)
    return Frame(trim, Margins(34, 34), style, Furniture("Title", True, page_numbers=True))


@pytest.mark.parametrize(
    ("technique", "theme", "trim", "least", "language", "most"),
    [
        ("xy-chain", "classic", A4, 5, "de", 1),
        ("hidden-single", "playful", A4, 5, "fr", 1),
        ("hidden-single", "modern", (432, 648), 5, "es", 2),
        ("xy-chain", "elegant", (420, 595), 5, "pt", 2),
        ("x-wing", "friendly", A4, 16, "it", 4),
        ("xy-chain", "classic", (432, 648), 16, "en", 7),
    ],
)
def test_a_full_lesson_is_whole_and_within_its_pages(technique, theme, trim, least, language, most):
    own = themed(theme, trim, least, language)
    pages = opening_lesson(Lesson(technique, listing("classic")), "", own)
    assert len(pages) <= most
    check_filled(pages, own, share=0.7 if most == 1 else 0)
    words, text = own.style.words, text_in(*pages)
    parts = [words(f"book.{key}") for key in ("spotting", "before", "after", "to_try", "answer")]
    assert re.search(".*".join(parts), text)
    assert (words("legend.weak") in text) == (technique == "xy-chain")
    (answer,) = [item for item, _ in placed(pages[-1].items) if getattr(item, "turn", 0) == 180]
    assert text_in(answer).startswith(words("book.answer"))
