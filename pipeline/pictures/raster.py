"""A PNG or JPEG as a figure. What is transparent is cut away, since a press cannot blend."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat

from pipeline.errors import refuse
from pipeline.figure import INCH, PICTOGRAM_SIDE, Box, Figure, Item, Outline, Picture, rectangle
from pipeline.pictures.inks import DARK, INSIDE, outlined
from pipeline.pictures.tracing import traced
from pipeline.render.images import encoded, opened, with_alpha
from pipeline.render.paths import mapped

SCREEN_DPI = 96  # of a file that states none
MAX_PIXELS = 4800  # along a side
PICTOGRAM_PIXELS = 600
MASK_PIXELS = 1000
MAX_CUT = 20_000  # segments of the outline around what is opaque
FAINT, PAPER = 12, 240  # out of 255: an alpha that is as good as none, and a grey as good as white
INKED = 215  # darker than the specks that a JPEG leaves on white
QUALITY = 92


def raster_figure(data: bytes, *, colour: bool) -> Figure:
    image = opened(data)
    stated = image.info.get("dpi", (0,))[0]
    point = INCH / (float(stated) if 30 <= stated <= 4800 else SCREEN_DPI)
    box = Box(0, 0, image.width * point, image.height * point)
    image = with_alpha(image)
    image.thumbnail((MAX_PIXELS, MAX_PIXELS))
    return Figure(box.width, box.height, (_picture(image, box, colour),))


def raster_pictogram(data: bytes, *, colour: bool) -> tuple[Item, ...]:
    """Without its empty margin or a white ground, centred in a pictogram's square."""
    image = with_alpha(opened(data))
    image.thumbnail((3 * PICTOGRAM_PIXELS, 3 * PICTOGRAM_PIXELS))
    if min(image.getchannel("A").tobytes()) > PAPER:
        image.putalpha(_off_white_ground(image))
    edges = image.getchannel("A").point(lambda alpha: alpha > FAINT).getbbox()
    if edges is None:
        raise refuse("This picture is blank.", "Choose another.")
    image = image.crop(edges)
    image.thumbnail((PICTOGRAM_PIXELS, PICTOGRAM_PIXELS))
    width, height = (side * INSIDE / max(image.size) for side in image.size)
    box = Box((PICTOGRAM_SIDE - width) / 2, (PICTOGRAM_SIDE - height) / 2, width, height)
    picture = _picture(image, box, colour)
    if colour or not _has_pale_rim(image):
        return (picture,)
    return outlined((picture,), [picture.cut or rectangle(box)])


def _has_pale_rim(image: Image.Image) -> bool:
    solid = ImageOps.expand(image.getchannel("A").point(lambda alpha: 255 * (alpha > 127)), 2)
    solid = solid.filter(ImageFilter.MinFilter(3))  # its outermost pixels are blended
    rim = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    greys = ImageStat.Stat(ImageOps.expand(image.convert("L"), 2), rim)
    return bool(greys.count[0]) and greys.mean[0] > 255 * DARK


def _off_white_ground(image: Image.Image) -> Image.Image:
    """An alpha that leaves out the white which reaches the picture's edge."""
    red, green, blue = image.convert("RGB").split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    small = darkest.copy()  # since filling is slow
    small.thumbnail((PICTOGRAM_PIXELS // 2, PICTOGRAM_PIXELS // 2))
    padded = ImageOps.expand(small.point(lambda grey: 1 if grey >= PAPER else 255), 1, 1)
    ImageDraw.floodfill(padded, (0, 0), 0)
    within = padded.point(lambda value: 255 * bool(value)).filter(ImageFilter.MinFilter(3))
    enclosed = ImageOps.crop(within, 1).resize(image.size, Image.Resampling.NEAREST)
    return ImageChops.lighter(enclosed, darkest.point(lambda grey: 255 * (grey < INKED)))


def _picture(image: Image.Image, box: Box, colour: bool) -> Picture:
    alpha, cut = image.getchannel("A"), Outline()
    if any(alpha.histogram()[:128]):
        cut = _cut(alpha, box)
    if cut:  # the cut makes the edge, so its soft pixels keep their colour and leave no halo
        seen = alpha.point(lambda value: 255 * (value > FAINT))
        alpha = ImageChops.darker(alpha.filter(ImageFilter.MaxFilter(3)), seen)
    flat = Image.composite(image.convert("RGB"), Image.new("RGB", image.size, "white"), alpha)
    return Picture(box, encoded(flat if colour else flat.convert("L"), QUALITY), cut)


def _cut(alpha: Image.Image, box: Box) -> Outline:
    """Around what is at least half opaque, or faint over a whole area as a shadow is."""
    for pixels in (MASK_PIXELS, MASK_PIXELS // 3, MASK_PIXELS // 10):
        scale = min(pixels / max(alpha.size), 4)
        small = alpha.resize(
            (max(1, round(alpha.width * scale)), max(1, round(alpha.height * scale))),
            Image.Resampling.BILINEAR,
        )
        seen = small.point(lambda value: 255 * (value > FAINT))
        broad = seen.filter(ImageFilter.BoxBlur(2 * max(1, scale))).point(lambda v: 255 * (v > 254))
        outline = traced(ImageChops.lighter(small.point(lambda v: 255 * (v > 127)), broad))
        if len(outline) <= MAX_CUT:
            break
    return mapped(outline, box.width / small.width, box.x, box.y)
