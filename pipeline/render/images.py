"""A user's picture, made ready for a CMYK cover."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from pipeline.errors import refuse
from pipeline.figure import INCH, Box, Picture
from pipeline.files import read_bytes

MAX_MEGABYTES = 100
MAX_DPI = 600
REMOVAL = 0.6  # of the black that is taken out of the other inks, to keep their total low


def fitted_picture(path: Path, box: Box) -> tuple[Picture, float]:
    """The picture, cropped to fill the box, and the dots an inch that it has there."""
    data = read_bytes(path, MAX_MEGABYTES)
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = ImageOps.exif_transpose(
                Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "TIFF", "WEBP"))
            )
    except (
        OSError,
        ValueError,
        SyntaxError,
        Image.DecompressionBombError,
        Image.DecompressionBombWarning,
    ):
        mend = "Use a JPEG, PNG or TIFF of at most 89 million pixels."
        raise refuse("This picture cannot be read.", mend, path) from None
    dpi = min(image.width / box.width, image.height / box.height) * INCH
    size = [max(1, round(side / INCH * min(dpi, MAX_DPI))) for side in (box.width, box.height)]
    output = io.BytesIO()
    ImageOps.fit(_in_cmyk(image), (size[0], size[1])).save(output, "JPEG", quality=93)
    return Picture(box, output.getvalue()), dpi


def _in_cmyk(image: Image.Image) -> Image.Image:
    if image.mode == "CMYK":
        return image
    if image.mode.startswith("I"):  # 16-bit grey
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    inks = ImageChops.invert(flat.convert("RGB")).split()
    grey = ImageChops.darker(ImageChops.darker(inks[0], inks[1]), inks[2])
    black = grey.point(lambda value: value * value // 255)
    removed = black.point(lambda value: round(value * REMOVAL))
    return Image.merge("CMYK", (*(ImageChops.subtract(ink, removed) for ink in inks), black))
