"""A user's picture, made ready for a CMYK cover."""

import io
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from pipeline.errors import refuse
from pipeline.figure import INCH, Box, Picture
from pipeline.files import read_bytes
from pipeline.render.ink import peak_ink, picture_within

MAX_MEGABYTES = 100
MAX_DPI = 600
RECORDED_DPI = 72
REMOVAL = 0.6  # of the black that is taken out of the other inks, to keep their total low
# JPEG's errors add ink, so a reduced picture aims under the limit: by how much, at what quality.
ALLOWANCES = ((0.04, 98), (0.04, 100), (0.15, 100))


class FittedPicture(NamedTuple):
    picture: Picture
    dpi: float
    excess_ink: float  # how far over the limit it was, before it was reduced


def fitted_picture(path: Path, box: Box, max_ink: float | None = None) -> FittedPicture:
    """The picture, cropped to fill the box, with no dot over the limit on total ink."""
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
    image = ImageOps.fit(_in_cmyk(image), (size[0], size[1]))
    jpeg = _encoded(image, 93)
    if max_ink is None or (excess := _peak_of(jpeg) - max_ink) <= 0:
        return FittedPicture(Picture(box, jpeg), dpi, 0)
    for allowance, quality in ALLOWANCES:
        jpeg = _encoded(picture_within(image, max_ink - allowance), quality)
        if _peak_of(jpeg) <= max_ink:
            break
    return FittedPicture(Picture(box, jpeg), dpi, excess)


def _encoded(image: Image.Image, quality: int) -> bytes:
    output = io.BytesIO()
    image.save(output, "JPEG", quality=quality)
    return output.getvalue()


def _peak_of(jpeg: bytes) -> float:
    return peak_ink(Image.open(io.BytesIO(jpeg)))


def is_grey(picture: Picture) -> bool:
    with Image.open(io.BytesIO(picture.jpeg)) as image:
        return image.mode == "L"


def reduced(picture: Picture) -> bytes:
    """Good enough to tell the picture by, and small enough for a manifest."""
    with Image.open(io.BytesIO(picture.jpeg)) as image:
        across, down = (max(1, round(side / INCH * RECORDED_DPI)) for side in picture.box[2:])
        output = io.BytesIO()
        image.resize((across, down), Image.Resampling.BOX).save(output, "JPEG", quality=80)
    return min(output.getvalue(), picture.jpeg, key=len)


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
