import re

import pikepdf
import pytest
from PIL import ImageOps

import pipeline
from tests.support import (
    PDF,
    build,
    ids_of,
    page_image,
    page_texts,
    refusal,
    write,
)


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_layouts_keep_their_places_their_order_and_the_margins(per_page):
    records = build(count=7, layout=per_page).manifest["puzzles"]
    assert [each["page"] for each in records] == [1 + n // per_page for n in range(7)]
    assert all(each["box"] == records[n % per_page]["box"] for n, each in enumerate(records))
    assert records[0]["solution_page"] == records[-1]["page"] + 1 == records[6]["solution_page"] - 1
    assert [each["minutes"] for each in records] == sorted(each["minutes"] for each in records)
    image = page_image(PDF, 1, dpi=254)
    left, top, right, bottom = ImageOps.invert(image.convert("L")).getbbox()
    assert image.size == pytest.approx((2100, 2970), abs=1)
    assert min(left, top, 2100 - right, 2970 - bottom) >= 120


def test_captions():
    record = build(show_minutes=True).manifest["puzzles"][0]
    first = page_texts(PDF)[0]
    assert all(
        text in first
        for text in (record["id"], "Easy", "Solution: page 2", f"{round(record['minutes'])} min")
    )
    build(size=6, show_minutes=True, show_id=False, show_level=False)
    assert not re.search(r"min|Easy|6-1-", page_texts(PDF)[0])


def test_front_matter_comes_with_a_title_and_can_be_switched_off():
    parts = {
        "title": "My <b>Book</b> & Co",
        "sections": [{"title": "One"}, {"title": "Two", "size": 6}],
    }
    build(**parts)
    title, contents, rules, *_ = page_texts(PDF)
    assert "My <b>Book</b> & Co" in title and re.search(r"One .*4 .*Two .*5", contents)
    assert "A 6×6 grid uses 1 to 6" in rules and "A 9×9 grid uses 1 to 9" in rules
    switches = dict.fromkeys(
        ("title_page", "rules", "contents", "running_heads", "page_numbers"), False
    )
    assert build(**parts, **switches).manifest["pages"] == 4
    assert "Book" not in " ".join(page_texts(PDF))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"size": 16, "layout": 6, "page": "A5"}, "Set 'layout: 2'"),
        ({"large_print": True, "layout": 6, "page": "A5"}, "large print"),
        ({"large_print": True, "layout": {"solutions_per_page": 12}}, "solutions_per_page"),
        ({"page": {"margin": "100mm"}}, "no room"),
    ],
)
def test_a_layout_that_cannot_fit_is_refused_before_any_work(settings, words, monkeypatch):
    monkeypatch.setattr("pipeline.products.fit.stand_ins.MOST_MADE", 1)  # to try the advice with
    monkeypatch.setattr("pipeline.products.draft.select", None)
    assert words in refusal(build, **settings)


def test_large_print_has_nothing_under_16_points():
    build(
        title="Large",
        large_print=True,
        hints=True,
        level="hard",
        copyright_page=True,
        contents=True,
    )
    with pikepdf.open(PDF) as pdf:
        sizes = {
            float(each.operands[1])
            for page in pdf.pages
            for each in pikepdf.parse_content_stream(page, "Tf")
        }
    assert min(sizes) == 16


def test_hints_give_each_key_step_and_teach_only_what_is_needed():
    records = build(hints=True, level="very-hard", requires="x-wing", count=3).manifest["puzzles"]
    text = " ".join(page_texts(PDF)[records[-1]["page"] : records[0]["solution_page"] - 1])
    assert "Find two rows in which" in text and "Swordfish" not in text
    for record in records:
        steps = pipeline.explain(pipeline.puzzle_from_id(record["id"]))
        assert next(step.text for step in steps if step.technique == "x-wing") in text


def test_a_drill_opens_with_its_lesson():
    page = build(requires="hidden-pair", level="hard", lesson=True).manifest["puzzles"][0]["page"]
    assert "Hidden Pair The idea When two digits" in page_texts(PDF)[page - 2]


def test_a_booklet_is_imposed_for_folding():
    config = {"count": 6, "layout": 1, "page": "A5"}
    built = pipeline.build_book(config, booklet=True)
    assert built.manifest["pages"] == 7
    sides = [re.findall(r"9-3-\w{7}", text) for text in page_texts(PDF.with_name("booklet.pdf"))]
    ids = ids_of(built)
    assert [sides[0], sides[2], sides[3]] == [[ids[0]], [ids[5], ids[2]], [ids[3], ids[4]]]
    assert sorted(sides[1]) == sorted([ids[1], *ids])
    pipeline.build_book(config)
    assert not PDF.with_name("booklet.pdf").exists()


def test_a_section_that_cannot_take_the_books_layout_is_named():
    sections = [{"size": 4}, {"size": 16, "title": "Giants"}]
    assert "in the section 'Giants'." in refusal(build, page="A6", layout=4, sections=sections)


def test_a_column_that_is_too_narrow_names_the_day():
    week = "{monday: {size: 4}, saturday: {puzzle: samurai}}"
    feed = write("a.yaml", f"seed: s\ndaily: {{start: 2027-01-04, width: 85mm, week: {week}}}\n")
    assert "It is Saturday's (Samurai sudoku)." in refusal(pipeline.build_daily, feed)
