from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import pipeline
from pipeline.book.model import Chapter
from pipeline.book.parts.keepsakes import BelongsTo, Certificate
from pipeline.book.parts.progress import ProgressChart
from pipeline.catalog.workers import Workers
from pipeline.config.load import load_config
from pipeline.figure import Shape, Text, placed
from pipeline.products.design import page_setup
from pipeline.products.draft import Drafter
from pipeline.products.manifest import config_digest
from pipeline.products.styling import style_for
from pipeline.progress import quietly
from pipeline.themes import NAMES
from tests.book.reading import text_in
from tests.support import PDF, build, faults, page_texts, refusal, write

BOOK = {"title": "Owls", "size": 4, "level": "easy", "count": 2, "page": "A5"}


def draft(**settings):
    return Drafter(load_config(BOOK | settings), None, Workers(1), quietly).drawn()


def headings(**settings):
    return [page.heading for page in draft(**settings).pagination.pages]


def test_parts_come_in_the_order_written_and_are_listed_and_verified():
    Path("hi.md").write_bytes(
        "# Café\r\n\r\nSee [us](https://a.org).\r\n![](p.png)".encode("utf-16")
    )
    Image.new("RGB", (900, 900), "red").save("p.png")
    built = build(
        **BOOK,
        front=["Belongs to", "hi.md", "contents", "blank", "progress"],
        back=["certificate", "solutions", {"file": "p.png", "title": "Map"}, "notes"],
    )
    starts = ["This book", "Café", "Contents", "", "Progress", "Sudoku", "Certificate", "Solutions"]
    texts = page_texts(PDF)
    assert [text[: len(start)] for text, start in zip(texts, starts, strict=False)] == starts
    listed = [(row["title"].split()[0], row["page"]) for row in built.manifest["contents"]]
    assert listed == [
        ("Café", 2), ("Progress", 5), ("Sudoku", 6), ("Certificate", 7), ("Solutions", 8),
        ("Map", 9), ("Notes", 10),
    ]  # fmt: skip
    with pikepdf.open(PDF) as pdf, pdf.open_outline() as outline:
        assert {"Café", "Map"} <= {each.title for each in outline.root}
        assert [each.A.URI for each in pdf.pages[1].Annots] == ["https://a.org"]
    assert faults(built) == []


def test_what_back_lists_is_not_also_in_the_usual_front():
    assert headings(back="rules").count("How to play") == 1
    assert headings(front=[], hints=True, back=["hints"])[-2:] == ["Solutions", "Hints"]


@pytest.mark.parametrize("theme", ["classic", "elegant"])
def test_a_short_intro_is_on_the_opener_and_a_long_one_has_pages(theme):
    write("short.md", "Go gently.")
    write("long.md", "# Advice\n\n" + "Look twice before you write.\n\n" * 28)
    sections = [{"title": name, "intro": f"{name}.md"} for name in ("short", "long")]
    pages = draft(theme=theme, front="contents", right_hand_starts=True, sections=sections)
    pages = pages.pagination.pages
    (_, short, _), (_, long, _), _ = pages[0].pointers
    assert short % 2 == long % 2 == 1
    assert "Go gently." in text_in(pages[short - 1]) and pages[short].slots
    first_prose = pages[long - 1 + (theme == "elegant")]
    assert "Advice" in first_prose.heading + text_in(first_prose)
    assert sum(text_in(page).count("Look twice") for page in pages) == 28


def test_a_sections_certificate_bears_its_title_and_count():
    pages = draft(front=[], sections=[{}, {"title": "Hills", "intro": "certificate"}])
    certificate = next(page for page in pages.pagination.pages if page.heading == "Certificate")
    assert "all 2 puzzles in Hills" in text_in(certificate)


def test_a_built_in_part_of_an_intro_speaks_of_its_section():
    pages = draft(front=[], sections=[{}, {"intro": "progress"}]).pagination.pages
    chart = next(page for page in pages if page.heading == "Progress")
    assert [word for word in text_in(chart).split() if word.isdigit()] == ["3", "4"]


@pytest.mark.parametrize(
    ("text", "notices"), [("Pictures © Jo.\nCopy *freely*.", 2), ("© Jo.\nCopy freely.", 1)]
)
def test_free_copyright_text(text, notices):
    page = text_in(draft(author="Al", copyright=text).pagination.pages[1])
    assert "freely" in page and "reserved" not in page and page.count("©") == notices


@pytest.mark.parametrize("theme", NAMES)
@pytest.mark.parametrize(
    "more", [{"page": "A4"}, {"page": "5x8in", "ink": "black", "large_print": True}]
)
def test_designed_pages_fill_the_page_and_keep_the_rules(theme, more):
    config = load_config(BOOK | more | {"theme": theme})
    frame = page_setup(config).frame(style := style_for(config))
    one = draft(front=[], count=1).selection.listings[0]
    parts = [(Certificate("Owls", 12), 0), (BelongsTo(), 0)]
    for count in (2, 150):
        listings = [one._replace(number=number + 1) for number in range(count)]
        parts.append((ProgressChart([Chapter(listings[:1]), Chapter(listings[1:])]), count))
    for part, count in parts:
        pages = part.pages(frame)
        room = frame.live() if pages[0].bare else frame.body()
        marks = [pair for page in pages for pair in placed(page.items)]
        points = [
            place(*values[-2:])
            for item, place in marks
            if isinstance(item, Shape)
            for _, values in item.outline
            if values
        ]
        xs, ys = zip(*points, strict=True)
        assert min(xs) >= 0 and min(ys) >= 0 and max(xs) <= room.width + 0.01
        assert room.height * 0.8 < max(ys) <= room.height + 0.01
        shown = [item for item, _ in marks if isinstance(item, Text)]
        assert min(item.size for item in shown) >= style.drawing.min_type
        if count:
            numbers = sorted(int(each.text) for each in shown if each.text.isdigit())
            assert numbers == list(range(1, count + 1))


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("front: [title, contnets]", "line 4: front: 'contnets' is not a built-in"),
        ("front: title, rules", "Put the list in [ ]"),
        ("back:\n  - notes\n  - a.docx", "line 6: back: 'a.docx' is not a kind of file"),
        ("back: https://a.org/a.pdf", "Nothing is fetched"),
        ("back: [{pages: 2}]", "names no file"),
        ("back: [{file: a.pdf, pages: 3-2}]", "not a choice of pages"),
        ("front: [solutions]", "Move this to 'back'"),
        ("front: [contents]\nback: [contents]", "line 5: 'contents' is listed twice"),
        ("intro: contents", "a part of the whole book"),
        ("back:\n  - notes\n  - gone.md", "line 6: gone.md: There is no such file"),
        ("back: gone.png", "line 4: gone.png: There is no such file"),
        ("back: empty.md", "line 4: empty.md: This file is empty"),
        ("back: web.md", "web.md, line 3: Nothing is fetched"),
        ("back: lost.md", "lost.md, line 1: cat.png: There is no such file"),
        ("back: odd.md", "odd.md, line 3:"),
        ("back: tiny.png\nprint: shop", "line 4: tiny.png: It is coarse"),
    ],
)
def test_mistakes_are_named_with_their_lines(lines, says):
    write("empty.md", "\n")
    write("web.md", "a\n\n![](https://example.org/a.png)")
    write("lost.md", "![](cat.png)")
    write("odd.md", "a\n\n\U00013000\ue123")
    Image.new("L", (200, 200)).save("tiny.png")
    config = write("a.yaml", f"title: Owls\nsize: 4\ncount: 1\n{lines}\n")
    assert says in refusal(pipeline.build_book, config, jobs=1)
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"front": ["rules"], "rules": False}, "'rules: false' has no effect"),
        ({"front": ["rules"], "contents": True}, "'front' does not list 'contents'"),
        ({"front": ["rules"], "copyright": "Mine"}, "has no copyright page"),
        ({"back": [{"file": "a.md", "fit": True}]}, "'fit' has no effect on a.md"),
        ({"intro": "a.md", "sections": [{}]}, "'intro' has no effect at the top"),
        ({"back": "notes", "class": 3}, "'back' has no effect in a class pack"),
    ],
)
def test_a_setting_with_no_effect_gets_a_note(settings, says):
    (note,) = load_config(BOOK | settings).notes
    assert says in note


def test_the_digest_follows_files_and_their_pictures_but_not_line_ends():
    config = load_config(BOOK | {"intro": "a.md", "back": "b.pdf", "copyright": "c.md"})
    digests = []
    for name, data in [
        ("a.md", b"a\n![](p.png)"), ("p.png", b"1"), ("p.png", b"2"), ("b.pdf", b"1"),
        ("b.pdf", b"2"), ("c.md", b"c"), ("a.md", b"b\n![](p.png)"), ("a.md", b"b\r\n![](p.png)"),
    ]:  # fmt: skip
        Path(name).write_bytes(data)
        digests.append(config_digest(config))
    assert len(set(digests)) == len(digests) - 1 and digests[-1] == digests[-2]


def test_publish_refuses_a_stale_build_and_replace_keeps_working():
    write("a.md", "# One")
    config = write("a.yaml", "size: 4\ncount: 2\nfront: [a.md, progress]\n")
    pipeline.build_book(config, jobs=1)
    write("a.md", "# Two")
    assert "as they are now" in refusal(pipeline.publish_edition, config)
    before = pipeline.build_book(config, jobs=1).manifest["puzzles"]
    pipeline.publish_edition(config)
    pipeline.replace_puzzle(config, 2)
    after = pipeline.build_book(config, jobs=1).manifest["puzzles"]
    assert [a["id"] == b["id"] for a, b in zip(before, after, strict=True)] == [True, False]
