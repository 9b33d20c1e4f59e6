"""How the designed themes use the room on pages of grids."""

from collections import defaultdict

import pypdfium2 as pdfium
import pytest

import pipeline
from pipeline.book.cards.pieces import key_figure, number_piece
from pipeline.figure import Shape
from pipeline.products.styling import style_for
from tests.support import PDF, build, faults, page_texts

MIXED = [
    {"size": 4, "count": 3},
    {"size": 6, "count": 6},
    {"size": 9, "count": 5},
    {"puzzle": "maze", "size": 5, "count": 4},
    {"puzzle": "apart", "count": 2},
]


def solution_rows(built):
    rows = defaultdict(list)
    for each in built.manifest["puzzles"]:
        x, y, width, _ = each["solution_card"]
        rows[each["solution_page"], round(y)].append((x, x + width))
    return rows


def test_solutions_of_different_kinds_share_their_edges_and_leave_no_row_alone():
    built = build(theme="modern", page="A5", sections=MIXED)
    rows = solution_rows(built)
    assert len({round(row[0][0]) for row in rows.values()}) == 1
    assert len({round(row[-1][1]) for row in rows.values() if len(row) > 1}) == 1
    pages = [page for page, _ in rows]
    assert pages.count(pages[-1]) > 1


def test_compact_solutions_run_on_under_those_with_a_set_number():
    sections = [{"size": 4, "count": 1, "layout": {"solutions_per_page": 12}}, {"size": 6}]
    built = build(theme="modern", sections=sections)
    assert len({page for page, _ in solution_rows(built)}) == 1
    assert not faults(built)


def test_a_trade_paperback_has_six_solutions_a_page():
    built = build(theme="elegant", page="6x9in", size=9, count=6, title="Six")
    assert len({each["solution_page"] for each in built.manifest["puzzles"]}) == 1


@pytest.mark.parametrize(("settings", "columns"), [({}, 1), ({"layout": 4}, 2)])
def test_a_section_of_two_fills_its_page_unless_a_layout_is_set(settings, columns):
    records = build(theme="modern", size=6, count=2, **settings).manifest["puzzles"]
    assert len({each["box"][0] for each in records}) == columns


@pytest.mark.parametrize(
    ("settings", "has_notes"),
    [
        ({}, True),
        ({"count": 3}, False),
        ({"notes_pages": False}, False),
        ({"theme": "classic"}, False),
    ],
)
def test_empty_rows_after_a_section_are_ruled_for_notes(settings, has_notes):
    built = build(**{"theme": "modern", "size": 4, "count": 2, "layout": 4} | settings)
    assert not built.notes
    assert ("Notes" in page_texts(PDF)[0]) == has_notes


def test_a_card_without_a_key_keeps_its_captions_by_its_grid():
    sections = [{"size": 4, "count": 3, "symbols": "animals"}, {"size": 4, "count": 1}]
    built = build(theme="modern", sections=sections, **{"class": {"count": 1}})
    with pdfium.PdfDocument(PDF) as document:
        last, page = built.manifest["puzzles"][-1], document[0]
        x, y, width, height = last["box"]
        foot = page.get_height() - y - height
        assert last["id"] in page.get_textpage().get_text_bounded(x - 2, foot - 20, x + width, foot)


@pytest.mark.parametrize("theme", ["elegant", "modern", "playful"])
def test_a_daily_number_is_smaller_than_its_title(theme):
    style = style_for(pipeline.load_config({"theme": theme, "count": 1}))
    number = number_piece("No. 12", style, solved=False).items[-1]
    assert number.size < 0.75 * style.sizes.heading


def test_an_opener_keeps_a_kind_and_its_level_on_one_line():
    build(theme="elegant", page="6x9in", title="Two", front=[], sections=[MIXED[-1], MIXED[0]])
    with pdfium.PdfDocument(PDF) as document:
        lines = document[0].get_textpage().get_text_range().splitlines()
    assert "Apart, 16 cells · Easy" in lines


def test_large_print_solutions_keep_their_captions_upright():
    built = build(theme="modern", page="6x9in", size=9, count=2, title="Big", large_print=True)
    record = built.manifest["puzzles"][0]
    with pdfium.PdfDocument(PDF) as document:
        text = document[record["solution_page"] - 1].get_textpage()
        first, count = text.search(record["id"]).get_next()
        assert text.get_charbox(first + count - 1)[0] - text.get_charbox(first)[0] > 50


@pytest.mark.parametrize("ink", ["black", "colour"])
def test_a_key_on_a_pale_ground_has_an_outline(ink):
    config = {"theme": "elegant", "ink": ink, "size": 4, "count": 1, "symbols": "animals"}
    key = key_figure(("animals", 4), 100, 2, 40, style_for(pipeline.load_config(config)))
    assert any(isinstance(item, Shape) and item.line for item in key.items)
