"""The EAN-13 barcode of an ISBN, in black alone."""

from itertools import groupby

from pipeline.figure import (
    BLACK,
    CAP_HEIGHT,
    MM,
    Box,
    Figure,
    Item,
    Row,
    Segment,
    Shape,
    Text,
    rectangle,
)

ODD = (
    "0001101",
    "0011001",
    "0010011",
    "0111101",
    "0100011",
    "0110001",
    "0101111",
    "0111011",
    "0110111",
    "0001011",
)
PARITY_AFTER_9 = "OEEOEO"  # every ISBN starts with 9
MODULE, BAR_HEIGHT = 0.33 * MM, 22.85 * MM  # GS1's, at full size
LEAST_SCALE = 0.8  # that GS1 allows
MODULES, QUIET = 95, (11, 7)
GUARDS = (range(3), range(45, 50), range(92, 95))
TYPE_SIZE = 7.0
EDGE, GAP = 3.0, 1.75  # from the type to the edge of the space, and to the bars


def bars(digits: str) -> str:
    def right(digit: str) -> str:
        return ODD[int(digit)].translate(str.maketrans("01", "10"))

    left = (
        ODD[int(digit)] if parity == "O" else right(digit)[::-1]
        for digit, parity in zip(digits[1:7], PARITY_AFTER_9, strict=True)
    )
    return f"101{''.join(left)}01010{''.join(map(right, digits[7:]))}101"


def least_height(min_type: float) -> float:
    return BAR_HEIGHT * LEAST_SCALE + 2 * _line_height(min_type)


def _line_height(min_type: float) -> float:
    return EDGE + max(TYPE_SIZE, min_type) * CAP_HEIGHT + GAP


def barcode(isbn: str, width: float, height: float, min_type: float = 0, *, label: str) -> Figure:
    """Centred in a space of this size, with the label above and the digits below.

    In a small space the whole symbol shrinks, since bars that are cut short scan badly.
    """
    digits, size, modules = isbn.replace("-", ""), max(TYPE_SIZE, min_type), MODULES + sum(QUIET)
    room = height - 2 * _line_height(min_type)
    scale = max(LEAST_SCALE, min(1, room / BAR_HEIGHT, width / (modules * MODULE)))
    module, tall = MODULE * scale, BAR_HEIGHT * scale
    left, top = (width - modules * module) / 2 + QUIET[0] * module, (height - tall) / 2
    segments: list[Segment] = []
    at = 0
    for bit, run in groupby(bars(digits)):
        length = len(list(run))
        drop = 5 * module * any(at in guard for guard in GUARDS)
        if bit == "1":
            segments += rectangle(Box(left + at * module, top, length * module, tall + drop))
        at += length
    y, pitch = top + tall + GAP + size * CAP_HEIGHT, 7 * module
    items: list[Item] = [
        Shape(tuple(segments), fill=BLACK),
        Text(left + MODULES * module / 2, top - GAP, label, size, anchor="middle"),
        Row(left - 5 * module, y, pitch, digits[0], size),
        Row(left + 6.5 * module, y, pitch, digits[1:7], size),
        Row(left + 53.5 * module, y, pitch, digits[7:], size),
    ]
    return Figure(width, height, tuple(items))
