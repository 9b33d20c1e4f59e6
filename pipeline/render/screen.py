"""Makes a figure fit for a browser, which can show neither a PDF's page nor CMYK as it prints."""

import io
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageFilter

from pipeline.colour import printed
from pipeline.figure import INCH, Box, Figure, Group, Insert, Item, Picture
from pipeline.render.images import encoded
from pipeline.text.fonts import RENDER_LOCK

DPI = 150
QUALITY = 88
LATTICE = 9


def for_screen(figure: Figure, dpi: float = DPI) -> Figure:
    """Inserted pages become pictures, and no picture has more pixels than is of use."""
    return figure._replace(items=tuple(_shown(item, dpi / INCH) for item in figure.items))


def _shown(item: Item, scale: float) -> Item:
    """`scale` is the pixels to one of the item's own units."""
    if isinstance(item, Group):
        return item._replace(items=tuple(_shown(each, scale * item.scale) for each in item.items))
    if isinstance(item, Insert):
        return Picture(Box(0, 0, item.width, item.height), _photographed(item, scale))
    if isinstance(item, Picture):
        return item._replace(jpeg=_light(item.jpeg, max(1, round(max(item.box[2:]) * scale))))
    return item


def _photographed(insert: Insert, scale: float) -> bytes:
    import pypdfium2 as pdfium

    with RENDER_LOCK, pdfium.PdfDocument(insert.pdf) as document:
        return encoded(document[insert.page].render(scale).to_pil().convert("RGB"), QUALITY)


@lru_cache(8)
def _light(jpeg: bytes, longest: int) -> bytes:
    with Image.open(io.BytesIO(jpeg)) as image:
        if image.mode != "CMYK" and max(image.size) <= longest:
            return jpeg
        image.thumbnail((longest, longest), Image.Resampling.BILINEAR, reducing_gap=1)
        return encoded(_in_light(image) if image.mode == "CMYK" else image, QUALITY)


def _in_light(image: Image.Image) -> Image.Image:
    """As it prints: the three colours together, and black over them."""
    *colours, black = image.split()
    under = Image.merge("RGB", colours).filter(_colour_table())
    greys = [printed((0, 0, 0, level / 255)) for level in range(256)]
    over = [black.point([round(255 * grey[band]) for grey in greys]) for band in range(3)]
    return ImageChops.multiply(under, Image.merge("RGB", over))


@cache
def _colour_table() -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(LATTICE, lambda *inks: printed((*inks, 0)))
