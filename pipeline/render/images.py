"""A user's picture, opened and made ready for a press."""

import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from pipeline.errors import blaming, refuse
from pipeline.figure import INCH, Box, Picture
from pipeline.files import read_bytes
from pipeline.render.ink import peak_ink, picture_within
from pipeline.render.matching import LATTICE, picture_table

MAX_MEGABYTES = 100
MAX_DPI = 600
SCREEN_DPI = 300
RECORDED_DPI = 72
RECORDED_PIXELS = 300  # at least, since a small logo or symbol is all fine detail
REMOVAL = 0.6  # of the black that is taken out of the other inks, to keep their total low
# JPEG's errors add ink, so a reduced picture aims under the limit: by how much, at what quality.
ALLOWANCES = ((0.04, 98), (0.04, 100), (0.15, 100))


class FittedPicture(NamedTuple):
    picture: Picture
    dpi: float
    excess_ink: float  # how far over the limit it was, before it was reduced
    cropped: float  # the share of it that did not fit


def opened(data: bytes) -> Image.Image:
    """Upright, and read to its end."""
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            return ImageOps.exif_transpose(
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
        raise refuse("This picture cannot be read.", mend) from None


def with_alpha(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    return image.convert("RGBA")


def fitted_picture(
    path: Path, box: Box, max_ink: float | None = None, *, matched: bool = False
) -> FittedPicture:
    """The picture, cropped to fill the box, with no dot over the limit on total ink.

    Unless it is `matched` to the press, RGB becomes CMYK by a simple formula.
    """
    with blaming(path):
        return _fitted(read_bytes(path, MAX_MEGABYTES), box, max_ink, matched)


@lru_cache(3)  # a cover is laid out again at each change in the studio
def _fitted(data: bytes, box: Box, max_ink: float | None, matched: bool) -> FittedPicture:
    image = opened(data)
    dpi = min(image.width / box.width, image.height / box.height) * INCH
    size = [max(1, round(side / INCH * min(dpi, MAX_DPI))) for side in (box.width, box.height)]
    inks = _matched(image) if matched else _in_cmyk(image)
    jpeg, excess = _within(ImageOps.fit(inks, (size[0], size[1])), max_ink)
    kept = box.width * box.height * (dpi / INCH) ** 2 / (image.width * image.height)
    return FittedPicture(Picture(box, jpeg), dpi, excess, 1 - kept)


def right_hand_part(path: Path, part: Box, whole: Box, *, any_width: bool) -> bytes:
    """For the screen: a part of a picture that fills `whole`, or with `any_width` its height."""
    with blaming(path):
        image = opened(read_bytes(path, MAX_MEGABYTES))
    scale = min(image.width / whole.width, image.height / whole.height)
    spare = (image.width - whole.width * scale) / (1 if any_width else 2)
    left = spare + (part.x - whole.x) * scale
    top = (image.height - whole.height * scale) / 2 + (part.y - whole.y) * scale
    edges = (left, top, left + part.width * scale, top + part.height * scale)
    across, down = (max(1, round(side * min(scale, SCREEN_DPI / INCH))) for side in part[2:])
    image = image if image.mode == "CMYK" else _on_white(image)
    return encoded(image.resize((across, down), Image.Resampling.LANCZOS, edges), 90)


def _on_white(image: Image.Image) -> Image.Image:
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, with_alpha(image)).convert("RGB")


@lru_cache(64)
def for_press(jpeg: bytes, max_ink: float | None) -> bytes:
    """An RGB picture as CMYK within the limit. Any other is ready as it is."""
    with Image.open(io.BytesIO(jpeg)) as image:
        return _within(_matched(image), max_ink)[0] if image.mode == "RGB" else jpeg


def _within(image: Image.Image, max_ink: float | None) -> tuple[bytes, float]:
    """As a JPEG, and by how much it was over the limit."""
    jpeg = encoded(image, 93)
    if max_ink is None or (excess := _peak_of(jpeg) - max_ink) <= 0:
        return jpeg, 0
    for allowance, quality in ALLOWANCES:
        jpeg = encoded(picture_within(image, max_ink - allowance), quality)
        if _peak_of(jpeg) <= max_ink:
            break
    return jpeg, excess


def encoded(image: Image.Image, quality: int) -> bytes:
    output = io.BytesIO()
    image.save(output, "JPEG", quality=quality, subsampling=0)
    return output.getvalue()


def _peak_of(jpeg: bytes) -> float:
    return peak_ink(Image.open(io.BytesIO(jpeg)))


def is_grey(picture: Picture) -> bool:
    with Image.open(io.BytesIO(picture.jpeg)) as image:
        return image.mode == "L"


def reduced(picture: Picture, scale: float = 1) -> bytes:
    """Good enough to tell the picture by, and small enough for a manifest."""
    with Image.open(io.BytesIO(picture.jpeg)) as image:
        longest = max(picture.box[2:])
        pixels = max(RECORDED_PIXELS, longest * scale / INCH * RECORDED_DPI)
        across, down = (max(1, round(side / longest * pixels)) for side in picture.box[2:])
        small = encoded(image.resize((across, down), Image.Resampling.BOX), 85)
    return min(small, picture.jpeg, key=len)


def _matched(image: Image.Image) -> Image.Image:
    if image.mode == "CMYK":
        return image
    return _on_white(image).filter(ImageFilter.Color3DLUT(LATTICE, picture_table(), 4, "CMYK"))


def _in_cmyk(image: Image.Image) -> Image.Image:
    if image.mode == "CMYK":
        return image
    inks = ImageChops.invert(_on_white(image)).split()
    grey = ImageChops.darker(ImageChops.darker(inks[0], inks[1]), inks[2])
    black = grey.point(lambda value: value * value // 255)
    removed = black.point(lambda value: round(value * REMOVAL))
    return Image.merge("CMYK", (*(ImageChops.subtract(ink, removed) for ink in inks), black))
