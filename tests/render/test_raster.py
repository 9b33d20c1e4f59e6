import io

import pytest
from PIL import Image

from pipeline.figure import Figure, Page, Shape, Text, polyline
from pipeline.render.pdf import Info, to_pdf, to_pdfs
from pipeline.render.press import Press
from pipeline.render.raster import rasters, to_pixels, to_png
from pipeline.text.fonts import default_fonts

RED = (1.0, 0.0, 0.0)


@pytest.fixture(scope="module")
def pdf() -> bytes:
    patch = Shape(polyline((0, 0), (20, 0), (20, 20), (0, 20)), 0, fill=RED)
    edge = Shape(polyline((72, 0), (72, 50)), 4)
    figure = Figure(72, 50, (patch, edge, Text(5, 40, "Sudoku", 12)))
    return to_pdf([Page(figure)], default_fonts(), Info(""))


def opened(png: bytes) -> Image.Image:
    Image.open(io.BytesIO(png)).verify()
    return Image.open(io.BytesIO(png))


@pytest.mark.parametrize("width", [300, 301, 302, 303])
@pytest.mark.parametrize("grey", [True, False])
def test_a_png_has_the_very_pixels_of_its_pdf(pdf: bytes, width: int, grey: bool) -> None:
    ((wanted, _),) = rasters(pdf, width, grey=grey)
    image = opened(to_png(pdf, width, grey=grey))
    assert (image.mode, image.size) == (wanted.mode, wanted.size)
    assert image.tobytes() == wanted.tobytes()
    assert image.info["dpi"] == pytest.approx((width, width), abs=0.02)


def test_a_transparent_png_has_ink_and_no_paper(pdf: bytes) -> None:
    image = opened(to_png(pdf, 144, transparent=True))
    pixels = [image.getpixel(place) for place in ((0, 0), (100, 10), (143, 99))]
    assert pixels == [(255, 0, 0, 255), (0, 0, 0, 0), (0, 0, 0, 255)]


def test_a_png_can_be_given_its_height_and_resolution(pdf: bytes) -> None:
    image = opened(to_png(pdf, 100, 600, height=69))
    assert image.size == (100, 69)
    assert image.info["dpi"] == pytest.approx((600, 600), abs=0.02)


@pytest.mark.parametrize("grey", [True, False])
def test_figures_drawn_together_give_a_page_each_and_may_share_rows(grey: bool) -> None:
    upper = Figure(72, 36, (Text(5, 20, "Top", 12),))
    whole = Figure(72, 72, (*upper.items, Text(5, 60, "Foot", 12)))
    pdfs = to_pdfs([upper, whole], default_fonts(), Info(""), Press("FOGRA39"))
    for pdf, figure in zip(pdfs, (upper, whole), strict=True):
        alone = to_pdf([Page(figure)], default_fonts(), Info(""), Press("FOGRA39"))
        ((image, _),), ((wanted, _),) = rasters(pdf, 200), rasters(alone, 200)
        assert image == wanted
    top = to_pixels(pdfs[0], 200, grey=grey)
    shared = to_pixels(pdfs[1], 200, grey=grey, top=top).to_png(200)
    assert opened(shared).tobytes() == opened(to_png(pdfs[1], 200, grey=grey)).tobytes()
