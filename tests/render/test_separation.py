import io
import random
from math import dist
from statistics import mean

import pypdfium2 as pdfium
import pytest
from PIL import Image

from pipeline.colour import as_rgb, looks_black, oklab
from pipeline.figure import Box, Figure, Page, Shape, rectangle
from pipeline.render.images import encoded, for_press
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.separation import to_cmyk
from pipeline.text.fonts import default_fonts


def shown(inks):
    """By PDFium, which has a table of SWOP inks."""
    patches = tuple(Shape(rectangle(Box(2 * n, 0, 2, 4)), fill=ink) for n, ink in enumerate(inks))
    pdf = to_pdf([Page(Figure(2 * len(inks), 4, patches))], default_fonts(), Info(""))
    with pdfium.PdfDocument(pdf) as document:
        image = document[0].render(1).to_pil().convert("RGB")
    return [tuple(part / 255 for part in image.getpixel((2 * n, 1))) for n in range(len(inks))]


def errors(wanted, found):
    return [100 * dist(oklab(a), oklab(b)) for a, b in zip(wanted, found, strict=True)]


def some_inks(count):
    draw = random.Random(4).random
    return [(draw(), draw(), draw(), draw() ** 3 / 2) for _ in range(count)]


def rgb(code):
    return tuple(part / 255 for part in bytes.fromhex(code))


def test_inks_look_on_screen_as_they_print():
    inks = some_inks(100)
    assert mean(errors(map(as_rgb, inks), shown(inks))) < 1
    assert as_rgb((0, 0, 0, 0)) == (1, 1, 1)


def test_printable_colours_come_out_as_they_went_in():
    wanted = [each for each in shown(some_inks(25)) if not looks_black(each)]
    found = errors(wanted, shown([to_cmyk(each) for each in wanted]))
    assert mean(found) < 1
    assert max(found) < 3


@pytest.mark.parametrize("code", ["e2eff0", "fff3d4", "f3ece0", "fde8e4", "eef4ff"])
def test_a_pale_tint_has_no_black_and_no_dot_too_fine_to_hold(code):
    *colours, black = to_cmyk(rgb(code))
    assert black == 0
    assert any(colours)
    assert all(ink == 0 or ink >= 0.03 for ink in colours)


def test_greys_and_near_blacks_stay_on_the_black_plate():
    assert to_cmyk((0.5, 0.5, 0.5)) == 0.5
    assert to_cmyk(rgb("16181d")) == 0
    assert 0 < to_cmyk(rgb("38383c")) < 0.15


@pytest.mark.parametrize("limit", [1.5, 2.4])
def test_the_limit_on_total_ink_is_kept(limit):
    for code in ("000060", "400010", "003810", "ff0000", "3a0a55"):
        inks = to_cmyk(rgb(code), limit)
        assert not isinstance(inks, tuple) or sum(inks) <= limit + 1e-9
    assert sum(to_cmyk(rgb("ff0000"), limit)) == pytest.approx(min(2, limit), abs=0.05)


def test_a_photographs_colours_are_matched_too():
    wanted = shown(some_inks(40))
    photo = Image.new("RGB", (8 * len(wanted), 8))
    for at, colour in enumerate(wanted):
        photo.paste(tuple(round(255 * part) for part in colour), (8 * at, 0, 8 * at + 8, 8))
    with Image.open(io.BytesIO(for_press(encoded(photo, 98), None))) as image:
        dots = [image.getpixel((8 * at + 4, 4)) for at in range(len(wanted))]
    assert mean(errors(wanted, shown([tuple(ink / 255 for ink in dot) for dot in dots]))) < 1.5
