import random
from dataclasses import replace
from itertools import chain, pairwise

import pytest

from pipeline.book.prose import parse_markdown, set_markdown
from pipeline.book.prose.galley import Galley
from pipeline.book.prose.strips import height_of, joined, paged
from pipeline.book.style import Style
from pipeline.figure import WHITE, Figure, Group, Text, placed
from pipeline.puzzles.model import DrawingOptions
from tests.book.reading import texts_in
from tests.support import refusal

STYLE = Style()


def printed(markdown):
    return " ".join(item.text.strip() for item in texts_in(set_markdown(markdown, 900, STYLE)))


def pages_of(markdown, height, **pictures):
    prose = parse_markdown(markdown)._replace(pictures=pictures)
    return paged(Galley(prose, STYLE, 200, 10, height=height).strips(), height)


def test_emphasis_sets_roles_and_large_print_has_no_italics():
    markdown = "plain **bold** *italic* ***both***"
    roles = {item.text.strip(): item.role for item in texts_in(set_markdown(markdown, 900, STYLE))}
    assert [roles[word] for word in ("plain", "bold", "italic", "both")] == [
        "regular", "bold", "italic", "bold-italic",
    ]  # fmt: skip
    large = replace(STYLE, drawing=DrawingOptions(min_type=16))
    shown = texts_in(set_markdown(f"{markdown}\n\n> quoted\n\n1. [a](https://a.org)", 400, large))
    assert {item.role for item in shown} == {"regular", "bold"}
    assert min(item.size for item in shown) >= 16


def test_lists_nest_and_count_from_their_first_number():
    figure = set_markdown("3. one\n   - inner\n4. two", 300, STYLE, ink=WHITE)
    lefts = {
        item.text: place(item.x, 0)[0]
        for item, place in placed(figure.items)
        if isinstance(item, Text)
    }
    assert list(lefts) == ["3.", "one", "inner", "4.", "two"]
    assert lefts["one"] == lefts["two"] < lefts["inner"]
    assert {item.ink for item in texts_in(figure)} == {WHITE}


@pytest.mark.parametrize(
    ("markdown", "shown", "note"),
    [
        ("x\n\n<script>alert(1)</script>", "x <script>alert(1)</script>", "line 3: HTML"),
        ("~~gone~~", "~~gone~~", "struck through"),
        ("a[^1] b", "a[^1] b", "footnote"),
        ("[next](two.md)", "next (two.md)", "not a web address"),
        ("[x](javascript:run())", "[x](javascript:run())", ""),
        ("![a](my cat.png)", "![a](my cat.png)", "name cannot be read"),
        ("a\n\n[b]: https://b.org", "a", "line 3: Nothing refers to 'https://b.org'"),
        ("[a][b]\n\n[b]: https://b.org", "a b.org", ""),
        ("```\na *b*\nc\n```", "a *b* c", ""),
        ("\tan **indented** start", "an indented start", ""),
        ("|a|b|\n|-|-|\n|1|2|", "a b 1 2", ""),
        ("![A cat](cat.png)", "A cat", ""),
        ("a  \nb &amp; c", "a b & c", ""),
    ],
)
def test_nothing_is_dropped_unnamed(markdown, shown, note):
    notes = " ".join(map(str, parse_markdown(markdown, "a.md").notes))
    assert printed(markdown) == shown
    assert note in notes if note else not notes


def test_a_link_gets_a_code_and_stays_live_inside_a_list():
    (page,) = pages_of("- See [the shop](www.example.org/shop).", 500)
    column = joined(page, 200)
    labels = [item.label for item, _ in placed(column.figure.items) if isinstance(item, Group)]
    assert ("code", "https://www.example.org/shop") in labels
    ((box, address),) = column.links
    assert address == "https://www.example.org/shop"
    assert (box.right, box.bottom) == pytest.approx(column.figure[:2]) and box.x > 0


def test_the_first_heading_leaves_the_text_only_if_it_leads():
    assert [(name, len(rest.blocks)) for name, rest in (
        parse_markdown(text).headed() for text in ("## *Hi*\n\na", "a\n\n# Hi", "a")
    )] == [("Hi", 1), ("Hi", 2), ("", 1)]  # fmt: skip


def test_page_breaks_make_no_empty_page():
    pages = pages_of("\\newpage\na\n\\newpage\n\\pagebreak\nb\n\n\\newpage", 500)
    assert [texts_in(joined(page, 200).figure)[0].text for page in pages] == ["a", "b"]


def test_no_page_has_a_widow_an_orphan_or_a_heading_at_its_foot():
    rng = random.Random(1)
    for _ in range(6):
        blocks = [
            f"## H{n}" if rng.random() < 0.25 and n < 19 else f"p{n} " * rng.randint(3, 70)
            for n in range(20)
        ]
        height = rng.uniform(200, 300)
        pages = pages_of("\n\n".join(blocks), height)
        lines = [[item.text for item in texts_in(joined(page, 200).figure)] for page in pages]
        assert " ".join(chain(*lines)).split() == " ".join(blocks).replace("## ", "").split()
        assert max(map(height_of, pages)) <= height
        owners = [[line.split()[0] for line in page] for page in lines]
        for page, following in pairwise(owners):
            assert not page[-1].startswith("H")
            if page[-1] == following[0]:
                assert min(page.count(page[-1]), following.count(page[-1])) >= 2


def test_a_picture_shrinks_a_little_rather_than_leave_a_hole():
    def square(width, height):
        return Figure(min(width, height), min(width, height), ())

    assert len(pages_of("a\n\n" * 7 + "![](p)", 300, p=square)) == 1
    assert len(pages_of("a\n\n" * 11 + "![](p)", 300, p=square)) == 2


@pytest.mark.parametrize(
    ("markdown", "says"),
    [
        ("a\n\n" + "> " * 500 + "deep", "line 3: Lists and quotations may nest 8 deep"),
        ("- " * 500 + "deep", "may nest 8 deep"),
        ("a" * 200_001, "the limit is 200,000"),
        (f"[a](https://a.org/{'b' * 400})", "too many for a QR code"),
    ],
    ids=["quotations", "lists", "length", "address"],
)
def test_limits(markdown, says):
    assert says in refusal(parse_markdown, markdown, "a.md")
