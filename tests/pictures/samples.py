"""Picture files to try, and a way to look at what is drawn from them."""

from pathlib import Path

from PIL import Image, ImageDraw

from pipeline.figure import Box, Figure, Page, Shape, rectangle
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.raster import rasters
from pipeline.text.fonts import default_fonts
from tests.support import write

GROUND = (0, 255, 255)
OWN = ["sun.svg", "moon.png", "⭐", "🌈"]


def svg(body, name="art.svg", prologue=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return write(name, f'{prologue}<svg {names} viewBox="0 0 100 100">{body}</svg>')


def disc(name, fill="navy", side=120, ground=(0, 0, 0, 0), *, bitten=False):
    image = Image.new("RGBA", (side, side), ground)
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, side - 1, side - 1), fill)
    if bitten:
        draw.ellipse((side * 0.4, 0, side * 1.2, side * 0.8), ground)
    (image.convert("RGB") if name.endswith(".jpg") else image).save(name)
    return Path(name)


def own_files(side=400):
    """A sun so pale that only its colour shows it, and a moon that would take too much ink."""
    svg('<circle cx="50" cy="50" r="40" fill="#ff0"/>', "sun.svg")
    disc("moon.png", "#100028", side, bitten=True)
    return OWN


def on_ground(items, side=100):
    """A hundred pixels square, over cyan."""
    ground = Shape(rectangle(Box(0, 0, side, side)), fill=(0.0, 1.0, 1.0))
    pdf = to_pdf([Page(Figure(side, side, (ground, *items)))], default_fonts(), Info(""))
    ((image, _),) = rasters(pdf, 100, grey=False)
    return image.convert("RGB")


def is_near(one, other):
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) < 12
