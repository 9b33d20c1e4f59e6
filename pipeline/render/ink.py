"""Total ink: the four inks of a colour added up, from 0 to 4. Too much does not dry."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PIL import Image, ImageMath

from pipeline.figure import Cmyk

FULL = 255  # one ink, in a picture
STRIP = 256  # rows that are worked on at once, to bound the memory


def colour_within(colour: Cmyk, limit: float) -> Cmyk:
    if sum(colour) <= limit + 1e-9:
        return colour
    cyan, magenta, yellow, black = _reduced(colour, limit, 1, min, max)
    return cyan, magenta, yellow, black


def picture_within(image: Image.Image, limit: float) -> Image.Image:
    """Of a CMYK picture. Dots that are within the limit stay as they are."""

    def paste_reduced(dots: dict[str, Any]) -> None:
        inks = _reduced(
            [dots[name] for name in "CMYK"], limit * FULL, FULL, dots["min"], dots["max"]
        )
        result.paste(Image.merge("CMYK", [ink.im.convert("L") for ink in inks]), (0, dots["top"]))

    result = Image.new("CMYK", image.size)
    for top, strip in _strips(image):
        ImageMath.lambda_eval(paste_reduced, top=top, **strip)
    return result


def peak_ink(image: Image.Image) -> float:
    """The total of a CMYK picture's heaviest dot."""
    totals = (
        ImageMath.lambda_eval(lambda dots: sum(dots[name] for name in "CMYK"), **strip)
        for _, strip in _strips(image)
    )
    return float(max(total.getextrema()[1] for total in totals)) / FULL


def _reduced(
    inks: Sequence[Any],
    limit: float,
    full: float,
    least: Callable[[Any, Any], Any],
    most: Callable[[Any, Any], Any],
) -> list[Any]:
    """Black first takes over the grey that the colours make together; then they are thinned."""
    cyan, magenta, yellow, black = inks
    excess = most(cyan + magenta + yellow + black - limit, 0.0)
    grey = least(least(least(cyan, magenta), yellow), least(excess / 2, full - black))
    cyan, magenta, yellow, black = cyan - grey, magenta - grey, yellow - grey, black + grey
    share = least((limit - black) / most(cyan + magenta + yellow, 1e-6), 1.0)
    return [cyan * share, magenta * share, yellow * share, black]


def _strips(image: Image.Image) -> Iterator[tuple[int, dict[str, Any]]]:
    for top in range(0, image.height, STRIP):
        strip = image.crop((0, top, image.width, min(top + STRIP, image.height)))
        yield top, {name: strip.getchannel(name).convert("F") for name in "CMYK"}
