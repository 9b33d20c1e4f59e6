"""The outline of a mask's white areas."""

import re

from PIL import Image, ImageChops

from pipeline.figure import Outline, polygon

TOLERANCE = 0.55  # pixels that an outline may stray, which smooths their steps
SPECK = 8  # an area with fewer pixel edges around it is dust


def traced(mask: Image.Image) -> Outline:
    """In pixels. Holes wind the other way."""
    onward = _edges(mask)
    segments: list[tuple[str, tuple[float, ...]]] = []
    for start in list(onward):
        while onward[start]:
            corner, middles = start, []
            while onward[corner]:
                before, corner = corner, onward[corner].pop()
                middles.append((before + corner) / 2)
            if len(middles) >= SPECK:
                segments += polygon(*((each.real, each.imag) for each in _thinned(middles)))
    return tuple(segments)


def _edges(mask: Image.Image) -> dict[complex, list[complex]]:
    """From each corner, the corners that an edge leads to with white on its right."""
    padded = Image.new("L", (mask.width + 2, mask.height + 2))
    padded.paste(mask, (1, 1))
    onward: dict[complex, list[complex]] = {}
    sides = ((0, 1, 0, 1), (-1, 0, 1, 1 + 1j), (0, -1, 1 + 1j, 1j), (1, 0, 1j, 0))
    for across, down, start, end in sides:
        rim = ImageChops.subtract(padded, ImageChops.offset(padded, across, down))
        for found in re.finditer(b"\xff", rim.tobytes()):
            y, x = divmod(found.start(), padded.width)
            corner = complex(x - 1, y - 1)
            onward.setdefault(corner + start, []).append(corner + end)
    return onward


def _thinned(points: list[complex]) -> list[complex]:
    """By Douglas and Peucker's method."""
    half, last = len(points) // 2, len(points) - 1
    kept, spans = {0, half, last}, [(0, half), (half, last)]
    while spans:
        first, final = spans.pop()
        chord = points[final] - points[first]
        along = chord / abs(chord) if chord else 1
        strays = (
            (abs(((points[at] - points[first]) / along).imag), at) for at in range(first + 1, final)
        )
        stray, at = max(strays, default=(0, 0))
        if stray > TOLERANCE:
            kept.add(at)
            spans += [(first, at), (at, final)]
    return [points[at] for at in sorted(kept)]
