import re
import shutil
import xml.etree.ElementTree as ET
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageOps

import pipeline
from pipeline.figure import MM
from pipeline.puzzles.registry import KINDS
from tests.support import (
    DATA,
    ROOT,
    SAMPLES,
    THREE_SOLUTIONS,
    ids_of,
    need_hangul,
    outside,
    page_image,
    page_texts,
    refusal,
    write,
)

PDF = Path("output/book/book.pdf")
BOOKS = sorted(
    path for path in (ROOT / "configs").glob("*.yaml") if path.stem not in ("daily", "kdp")
)


def build(**settings):
    return pipeline.build_book({"level": "easy", "count": 4, "seed": "tests"} | settings)


def faults(built):
    return [str(fault) for fault in pipeline.verify(built.folder).faults]


@pytest.mark.parametrize("path", BOOKS, ids=lambda path: path.stem)
def test_shipped_books_build_and_verify(path):
    if path.stem == "korean":
        need_hangul()
    assert faults(pipeline.build_book(path)) == []


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_kind_works_with_rules_hints_and_codes(language, large):
    if language == "ko":
        need_hangul()
    sections = [
        {"puzzle": k.family, "variant": k.variant, "size": k.size, "level": min(4, max(k.levels))}
        for k in KINDS.values()
    ]
    built = build(
        title="All",
        count=1,
        sections=sections,
        hints=True,
        language=language,
        large_print=large,
        player="https://example.org/",
    )
    assert faults(built) == []


def test_an_outside_reader_finds_each_grid_in_its_box():
    for record in build(level="hard", count=5).manifest["puzzles"]:
        for page, box, digits in (
            ("page", "box", "givens"),
            ("solution_page", "solution_box", "solution"),
        ):
            words = ET.fromstring(
                outside("pdftotext", "-bbox", "-f", record[page], "-l", record[page], PDF, "-")
            )
            (x, y, width, _), cells = record[box], ["."] * 81
            for word in words.findall(".//{*}word"):
                across = (float(word.get("xMin")) + float(word.get("xMax"))) / 2 - x
                down = (float(word.get("yMin")) + float(word.get("yMax"))) / 2 - y
                if 0 < across < width and 0 < down < width:
                    cells[int(down / width * 9) * 9 + int(across / width * 9)] = word.text
            assert "".join(cells) == record[digits]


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


def test_the_same_config_gives_the_same_bytes_with_any_number_of_workers():
    config = {"title": "Same", "level": "expert", "count": 24, "hints": True}
    one, two = (pipeline.build_book(config, f"out{jobs}", jobs=jobs) for jobs in (1, 2))
    assert [path.read_bytes() for path in one.files] == [path.read_bytes() for path in two.files]
    with pikepdf.open(one.files[0]) as first, pikepdf.open(build().files[0]) as other:
        assert first.trailer.ID[0] != other.trailer.ID[0]


def test_the_date_comes_from_the_config_or_the_environment(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    assert b"D:20270115" in build().files[0].read_bytes()
    assert b"D:20280203" in build(date="2028-02-03").files[0].read_bytes()


def test_a_larger_book_keeps_a_smaller_ones_ids():
    small = ids_of(build(sections=[{"count": 3}, {"size": 4, "count": 200}]))
    large = ids_of(
        build(sections=[{"level": "hard"}, {"count": 2}, {"size": 4, "count": 400}, {"count": 5}])
    )
    assert set(small) < set(large)
    assert len({str(pipeline.puzzle_from_id(each).board) for each in large}) == len(large)


def test_orders_and_ranges_of_minutes():
    orders = [ids_of(build(count=12, order=order)) for order in ("rising", "given", "shuffled")]
    assert len({*map(tuple, orders)}) == 3 and len({*map(frozenset, orders)}) == 1
    assert all(
        8 <= each["minutes"] <= 9
        for each in build(level="normal", minutes="8-9").manifest["puzzles"]
    )
    assert "They took" in refusal(build, minutes="50-60")


def test_fonts_are_embedded_and_ink_is_black():
    need_hangul()
    build(title="Ärger 스도쿠 Судоку")
    fonts = outside("pdffonts", PDF).splitlines()[2:]
    assert len(fonts) >= 3 and all(" yes yes yes " in line for line in fonts)
    assert "Ärger 스도쿠 Судоку" in page_texts(PDF)[0]


def test_decomposed_hangul_is_composed():
    need_hangul()
    build(title="\u1112\u1161\u11ab")
    assert "한" in page_texts(PDF)[0]


@pytest.mark.parametrize(("char", "code"), [("🧩", "U+1F9E9"), ("ש", "U+05E9")])
def test_a_character_that_cannot_be_printed_is_shown(char, code):
    message = refusal(
        pipeline.build_book, write("book.yaml", f"count: 1\nsections:\n- title: A {char}")
    )
    assert char in message and code in message and "line 3" in message


def test_a_bad_font_is_refused():
    assert "TrueType" in refusal(build, font=str(write("bad.ttf", "not a font")))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"size": 16, "layout": 6, "page": "A5"}, "Set layout to 1"),
        ({"large_print": True, "layout": 6}, "large print"),
        ({"large_print": True, "layout": {"solutions_per_page": 12}}, "solutions_per_page"),
        ({"page": {"margin": "100mm"}}, "no room"),
    ],
)
def test_a_layout_that_cannot_fit_is_refused_before_any_work(settings, words, monkeypatch):
    monkeypatch.setattr("pipeline.products.draft.choose", None)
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
        assert next(step.text for step in steps if step.technique == record["hardest"]) in text


def test_a_drill_opens_with_its_lesson():
    page = build(requires="hidden-pair", level="hard", lesson=True).manifest["puzzles"][0]["page"]
    assert "Hidden Pair When two digits" in page_texts(PDF)[page - 2]


def test_the_screen_pdf_has_bookmarks_and_links_both_ways():
    record = build(title="Linked").manifest["puzzles"][0]
    with pikepdf.open(PDF) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == [
            "How to play",
            "Sudoku 9×9 · Easy",
            "Solutions",
        ]
        for here, there in (("page", "solution_page"), ("solution_page", "page")):
            assert pdf.pages[record[here] - 1].Annots[0].Dest[0] == pdf.pages[record[there] - 1].obj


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


def test_own_puzzles_are_proved_graded_and_found_again():
    shutil.copy(DATA / "formats/bank.sdm", "mine.sdm")
    built = pipeline.build_book({"sections": [{"from": "mine.sdm", "order": "given"}]})
    assert [(each["givens"], str(each["level"])) for each in built.manifest["puzzles"]] == [
        (s[0], s[3]) for s in SAMPLES
    ]
    assert faults(built) == []
    assert (
        "puzzle 2 " in pipeline.find_puzzle(ids_of(built)[1].upper(), built.folder)[0].description
    )


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (THREE_SOLUTIONS, "more than one solution"),
        (SAMPLES[0][0][::-1], "repeats the one in mine.txt, line 1"),
        (SAMPLES[1][0][1:], "80 cells"),
        (SAMPLES[1][1], "no blanks"),
    ],
)
def test_a_bad_import_stops_the_build_and_keeps_the_last_book(second, words):
    before = build().files[0].read_bytes()
    write("mine.txt", f"{SAMPLES[0][0]}\n{second}\n")
    message = refusal(pipeline.build_book, {"from": "mine.txt"})
    assert "mine.txt, line 2" in message and words in message
    assert PDF.read_bytes() == before


@pytest.mark.parametrize("puzzle_id", ["9-3-1cn", "j6-1-a", "16-1-a", "m11-1-a", "a25-1-a"])
def test_show_makes_pictures(cli, puzzle_id):
    for name in ("a.svg", "a.png", "a.pdf"):
        assert (
            cli("show", puzzle_id, "--out", name).code
            == cli("show", puzzle_id, "--solution", "--out", f"s{name}").code
            == 0
        )
        assert Path(name).read_bytes() != Path(f"s{name}").read_bytes()
    svg = ET.parse("a.svg").getroot()
    assert (
        svg.get("width") == "120mm" and not svg.findall(".//{*}text") and svg.findall(".//{*}use")
    )
    with Image.open("a.png") as image:
        assert image.width == 1800 and image.info["dpi"][0] == pytest.approx(
            1800 / (120 * MM / 72), abs=0.1
        )
    assert puzzle_id in page_texts("a.pdf")[0]
