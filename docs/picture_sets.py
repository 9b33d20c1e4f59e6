"""Draws picture-sets.png: the first nine pictures of each built-in set."""

import io
from pathlib import Path

from PIL import Image

from pipeline.figure import Figure, Page, Text, baseline
from pipeline.pictures.gallery import Gallery
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.raster import to_png
from pipeline.symbols import SETS
from pipeline.text.fonts import default_fonts

PITCH, SIDE, LABEL, PIXELS = 46, 40, 96, 1060
COLUMN = LABEL + 9 * PITCH + 20


def main():
    items, rows = [], len(SETS) // 2
    lines = [(name, True) for name in SETS]
    lines[rows:rows] = [("animals", False)]
    lines.append(("sea", False))
    for index, (name, colour) in enumerate(lines):
        column, row = divmod(index, rows + 1)
        x, y = 12 + column * COLUMN, 8 + (row + 0.5) * PITCH
        items.append(Text(x, baseline(y, 16), name if colour else "in black", 16, "bold"))
        for at, picture in enumerate(Gallery(colour=colour).pictures(name)[:9]):
            items.append(picture.at(x + LABEL + (at + 0.5) * PITCH, y, SIDE))
    page = Page(Figure(2 * COLUMN + 8, (rows + 1) * PITCH + 16, tuple(items)))
    png = to_png(to_pdf([page], default_fonts(), Info("")), PIXELS, grey=False)
    image = Image.open(io.BytesIO(png)).convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
    image.save(Path(__file__).with_name("picture-sets.png"), optimize=True)


if __name__ == "__main__":
    main()
