import io

import pytest
from PIL import Image

from pipeline.colour import printed
from pipeline.figure import Box, Figure, Group, Page, Picture, Shape, rectangle
from pipeline.render.images import encoded
from pipeline.render.inserts import read_pdf
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.screen import for_screen
from pipeline.text.fonts import default_fonts


def test_an_inserted_page_becomes_a_picture_of_itself():
    marks = [Shape(rectangle(Box(x, 0, 36, 72)), fill=0.0) for x in (0, 36)]
    pdf = to_pdf([Page(Figure(72, 72, (each,))) for each in marks], default_fonts(), Info(""))
    second = read_pdf(pdf, (), for_press=False).pages[1].insert
    (group,) = for_screen(Figure(99, 99, (Group(9, 9, (second,), scale=0.5),)), 80).items
    (picture,) = group.items
    image = Image.open(io.BytesIO(picture.jpeg)).convert("L")
    assert (picture.box, image.size) == ((0, 0, 72, 72), (40, 40))
    assert (image.getpixel((5, 20)), image.getpixel((35, 20))) == pytest.approx((255, 0), abs=40)


@pytest.mark.parametrize("inks", [(255, 0, 0, 0), (0, 128, 255, 0), (0, 0, 0, 128)])
def test_inks_are_shown_as_they_print(inks):
    picture = Picture(Box(0, 0, 72, 72), encoded(Image.new("CMYK", (64, 64), inks), 95))
    image = Image.open(io.BytesIO(for_screen(Figure(72, 72, (picture,)), 16).items[0].jpeg))
    expected = [255 * part for part in printed([each / 255 for each in inks])]
    assert image.size == (16, 16)
    assert image.getpixel((8, 8)) == pytest.approx(expected, abs=8)
