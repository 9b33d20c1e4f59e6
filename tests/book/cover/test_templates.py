from functools import cache
from itertools import product
from math import ceil, floor
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageDraw

import pipeline
from pipeline.book.cover import template
from pipeline.book.cover.back import as_markdown
from pipeline.book.cover.logo import plate_for
from pipeline.book.cover.palette import INK, PAPER
from pipeline.book.model import Listing
from pipeline.colour import contrast
from pipeline.config.cover_settings import HIDEABLE, TEMPLATES
from pipeline.figure import (
    INCH,
    Box,
    Figure,
    Group,
    Page,
    Picture,
    Shape,
    Text,
    flatten,
    placed,
    rectangle,
)
from pipeline.pictures import load_picture
from pipeline.products.covers.layout import cover_for, front_for
from pipeline.products.covers.notes import cover_notes
from pipeline.products.design import printer_for
from pipeline.products.styling import style_for
from pipeline.render.pdf import Info, to_pdf
from tests.book.cover.test_printing import CROWDED, FOLD, only_text, rendered
from tests.book.reading import texts_in
from tests.support import refusal

BOOK = {"title": "Animal Sudoku", "size": 4, "level": "easy", "count": 1, "page": "6x9in"}
NAMES = {"subtitle": "A first book", "author": "Mara Quill", "publisher": "Quay", "volume": 7}
THEMES = dict(zip(TEMPLATES, ("classic", "playful", "elegant", "modern"), strict=True))
MARKER = (1.0, 0.0, 1.0)


@cache
def listings():
    return [Listing(pipeline.puzzle_from_id("4-1-k7m2xq4"), 1)] * 120


def made(*, whole=True, **settings):
    config = pipeline.load_config(BOOK | {"print": {"profile": "lulu"}} | settings)
    printer = printer_for(config)
    cover = cover_for(config, listings(), 200, printer) if whole else front_for(config, listings())
    return cover, style_for(config, printer).fonts


def words(cover):
    return [item.text for item in texts_in(cover.figure) if item.text]


def in_colour(figure, fonts, scale):
    with pdfium.PdfDocument(to_pdf([Page(figure)], fonts, Info(""))) as document:
        return document[0].render(scale).to_pil().convert("RGB")


def kept(items, wanted):
    return tuple(
        item._replace(items=kept(item.items, wanted)) if isinstance(item, Group) else item
        for item in items
        if isinstance(item, Group) or wanted(item)
    )


def mask(figure, items, fonts, scale):
    return rendered(figure._replace(items=tuple(items)), fonts, scale).point(
        lambda dot: 255 * (dot < 200)
    )


@pytest.mark.parametrize(
    ("name", "colour"), [*product(TEMPLATES, [None]), ("pattern", "yellow"), ("bold", "orange")]
)
@pytest.mark.parametrize("title", ["Sudoku", "The Big Book of Very Hard Sudoku for Clever People"])
def test_the_title_reads_at_160_pixels(name, colour, title):
    own = {"template": name, "colour": colour}
    cover, fonts = made(whole=False, title=title, theme=THEMES[name], cover=own, **NAMES)
    figure, scale = cover.figure, 160 / cover.figure.height
    lines = [
        each for each in flatten(figure.items) if isinstance(each, Text) and each.text in title
    ]
    assert " ".join(dict.fromkeys(each.text for each in lines)) == title
    assert min(each.size for each in lines) * fonts.reach("H", "heading")[0] * scale >= 5
    letters = mask(figure, only_text(kept(figure.items, lines[-1].__eq__)), fonts, scale)
    thumbnail = in_colour(figure, fonts, scale).crop(letters.getbbox())
    dots = [tuple(part / 255 for part in dot) for _, dot in thumbnail.getcolors(10_000)]
    ground = figure.items[0].fill
    assert max(contrast(dot, ground) for dot in dots) >= 3
    assert not cover.notes


@pytest.mark.parametrize("name", TEMPLATES)
@pytest.mark.parametrize(("page", "texts"), [("5x8in", CROWDED), ("8.5x8.5in", NAMES)])
def test_text_keeps_its_clearances_and_nothing_meets_a_grid(name, page, texts, monkeypatch):
    def blank(_, width, __):
        return Figure(width, width, (Shape(rectangle(Box(0, 0, width, width)), fill=MARKER),))

    monkeypatch.setattr(template, "artwork", blank)
    cover, fonts = made(**texts | {"page": page, "theme": THEMES[name], "volume": 12})
    figure, safe = cover.figure, INCH / 2
    text = mask(figure, only_text(figure.items), fonts, 1)
    marked = kept(figure.items, lambda item: getattr(item, "fill", None) == MARKER)
    grids = in_colour(figure._replace(items=marked), fonts, 1)
    inside = grids.getchannel("G").point(lambda dot: 255 * (dot == 0))
    assert inside.crop((figure.width / 2, 0, figure.width, figure.height)).getbbox()
    changed = ImageChops.difference(in_colour(figure, fonts, 1), grids).convert("L")
    assert ImageChops.multiply(changed, inside).getbbox() is None
    assert ImageChops.multiply(text, inside).getbbox() is None
    width, ink = (figure.width - cover.spine) / 2, ImageChops.lighter(text, inside)
    for left, right in (
        (safe, width - safe),
        (width + FOLD, width + cover.spine - FOLD),
        (width + cover.spine + safe, figure.width - safe),
    ):
        area = floor(left), floor(safe), ceil(right), ceil(figure.height - safe)
        assert ink.crop(area).getbbox()
        ink.paste(0, area)
    assert ink.getbbox() is None


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_volume_is_on_front_and_spine_and_every_word_can_be_hidden(name):
    settings = NAMES | {"large_print": True, "isbn": CROWDED["isbn"]}
    shown = words(made(cover=name, **settings)[0])
    assert "7" in shown
    assert "VOLUME 7" in map(str.upper, shown)
    by_name = [each for each in HIDEABLE if each != "spine"]
    assert words(made(cover={"template": name, "hide": by_name}, **settings)[0]) == []


def test_a_blurb_is_markdown_only_where_it_cannot_be_a_reprint():
    blurb = "# 1 for **fun**\n- 2*3*4 <b>"
    assert {*blurb.split("\n")} <= {*words(made(cover={"blurb": blurb})[0])}
    cover, _ = made(cover={"blurb": "So **much** fun\nNext", "markdown": True})
    texts = [item for item in flatten(cover.figure.items) if isinstance(item, Text)]
    assert [each.role for each in texts if each.text == "much"] == ["bold"]
    assert "Next" in words(cover)
    assert as_markdown("a\n- b\n- c\n- d\ne") == "a\n\n- b\n- c\n- d\n\ne"


def test_a_colour_code_keeps_its_inks_without_a_theme():
    assert made(cover={"colour": "#0080ff"})[0].figure.items[0].fill == (1, 1 - 128 / 255, 0, 0)
    themed, _ = made(theme="modern", cover={"colour": "#0000ff"})
    assert themed.figure.items[0].fill == (0, 0, 1)


def test_text_goes_over_art_only_when_asked_and_gets_a_plate_on_busy_art():
    Image.new("CMYK", (60, 90), (255, 200, 0, 120)).save("calm.tif")
    Image.frombytes("L", (60, 90), bytes(([0] * 10 + [255] * 10) * 270)).convert("CMYK").save(
        "busy.tif"
    )

    def front(image, **more):
        items = made(cover={"image": image, **more})[0].figure.items[-1].items
        return [type(item) for item in flatten(items)]

    assert front("calm.tif") == []
    assert set(front("calm.tif", text_over="front")) == {Text}
    assert front("busy.tif", text_over=True).count(Shape) == 2


def test_art_for_the_back_and_the_wrap_lies_where_it_should():
    Image.new("CMYK", (60, 90), (0, 255, 255, 0)).save("red.tif")
    for key, red in (("back_image", [True, False, False]), ("wrap_image", [True] * 3)):
        cover, fonts = made(cover={key: "red.tif"})
        image = in_colour(cover.figure, fonts, 0.2)
        assert [image.getpixel((x, 2))[0] > 200 for x in (2, image.width // 2, -2)] == red
    assert words(cover) == []
    assert any("not the cover's shape" in note for note in cover.notes)
    assert "gone.png" in refusal(made, cover={"back_image": "gone.png"})


def plates_under_logo(fill, behind=(0, 0, 0, 0), **cover):
    """The fill of the plate behind each copy of a logo that is a disc of this colour."""
    image = Image.new("RGBA", (60, 40), behind)
    ImageDraw.Draw(image).ellipse((14, 4, 46, 36), fill)
    image.save("logo.png")
    items = made(theme="modern", logo="logo.png", cover=cover)[0].figure.items
    groups = [item.items for item, _ in placed(items) if isinstance(item, Group)]
    logos = {id(own) for own in groups if own and isinstance(own[0], Picture)}
    holders = (own for own in groups if own and id(getattr(own[-1], "items", None)) in logos)
    return [own[0].fill if own[1:] else None for own in holders]


@pytest.mark.parametrize("name", ["tiles", "pattern", "frame"])
def test_a_transparent_logo_stands_straight_on_the_colour(name):
    assert plates_under_logo("gold", template=name, colour="#14285a") == [None, None]


def test_thin_strokes_are_judged_by_their_own_colour():
    image = Image.new("RGBA", (900, 300))
    ImageDraw.Draw(image).line((0, 0, 900, 300, 0, 300), "black", 14)
    image.save("logo.png")
    assert plate_for(load_picture(Path("logo.png"), colour=True), (0, 0.5, 0.52)) is None


def test_a_logo_has_a_plate_only_with_a_ground_of_its_own_or_where_it_would_be_lost():
    assert plates_under_logo("gold", "white", template="frame", colour="#14285a") == [PAPER] * 2
    assert plates_under_logo("black", template="frame", colour="#14285a") == [PAPER] * 2
    assert plates_under_logo("white", template="frame", colour="#fff5dc") == [INK] * 2
    Image.new("CMYK", (60, 40), (0, 10, 35, 0)).save("pale.tif")
    over_art = {"colour": "#14285a", "wrap_image": "pale.tif", "text_over": True}
    assert plates_under_logo("black", **over_art) == [None, None]


def test_a_title_too_long_for_a_thumbnail_gets_a_note():
    assert "thumbnail" in made(whole=False, title="Sudoku and more " * 12)[0].notes[0]


@pytest.mark.parametrize(
    ("cover", "says"),
    [
        ({"text_over": "back", "image": "a.png"}, "no effect on the back"),
        ({"template": "bold", "wrap_image": "a.png"}, "'template' has no effect"),
        ({"colour": "red", "wrap_image": "a.png"}, "'colour' has no effect"),
        ({"blurb": "Hi", "back_image": "a.png"}, "not printed over"),
        ({"blurb": "Hi", "hide": "blurb, count"}, "'hide' names it"),
        ({"blurb": "**Hi**"}, "markdown: true"),
        ({"blurb": "![a](b.png)", "markdown": True}, "only by its description"),
        ({"markdown": True}, "without a 'blurb'"),
        ({"hide": ["logo"]}, "the book has none"),
        ({"barcode": False}, "without an 'isbn'"),
        ({"image": "a.png", "text_over": True, "blurb": "5* fun"}, None),
    ],
)
def test_settings_with_no_effect_get_a_note(cover, says):
    notes = cover_notes(pipeline.load_config(BOOK | {"cover": cover}))
    assert [says in note for note in notes] == [True] * bool(says)


def test_a_sample_too_fine_for_the_back_leaves_no_hole(monkeypatch):
    cards, draw = [], template.Template.card

    def recorded(self, sample, centre, side, *others, **named):
        cards.append(draw(self, sample, centre, side, *others, **named))
        return cards[-1]

    monkeypatch.setattr(template.Template, "card", recorded)
    ids = ("4-1-k7m2xq4", "9-1-k7m2xq4", "6-1-k7m2xq4")
    mixed = [Listing(pipeline.puzzle_from_id(each), n) for n, each in enumerate(ids, 1)]
    config = pipeline.load_config(BOOK | {"theme": "modern", "print": "kdp"})
    cover_for(config, mixed, 200, printer_for(config))
    assert len(cards) > 1 and all(card.items for card in cards)
