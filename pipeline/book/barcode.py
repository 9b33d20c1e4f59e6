"""The EAN-13 barcode of an ISBN, in black alone."""

from itertools import groupby

from pipeline.figure import BLACK, MM, Box, Figure, Item, Row, Segment, Shape, Text, rectangle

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
MODULE = 0.33 * MM
MODULES, QUIET = 95, (11, 7)
GUARDS = (range(3), range(45, 50), range(92, 95))
TYPE_SIZE = 8.0


def bars(digits: str) -> str:
    def right(digit: str) -> str:
        return ODD[int(digit)].translate(str.maketrans("01", "10"))

    left = (
        ODD[int(digit)] if parity == "O" else right(digit)[::-1]
        for digit, parity in zip(digits[1:7], PARITY_AFTER_9, strict=True)
    )
    return f"101{''.join(left)}01010{''.join(map(right, digits[7:]))}101"


def barcode(isbn: str, width: float, height: float) -> Figure:
    """Centred in a space of this size, with the ISBN above and the digits below."""
    digits = isbn.replace("-", "")
    left = (width - (MODULES + sum(QUIET)) * MODULE) / 2 + QUIET[0] * MODULE
    top, bottom = 6 + TYPE_SIZE * 1.2, height - 5 - TYPE_SIZE
    segments: list[Segment] = []
    at = 0
    for bit, run in groupby(bars(digits)):
        length = len(list(run))
        drop = TYPE_SIZE * 0.6 * any(at in guard for guard in GUARDS)
        if bit == "1":
            segments += rectangle(
                Box(left + at * MODULE, top, length * MODULE, bottom - top + drop)
            )
        at += length
    y, pitch = height - 5, 7 * MODULE
    items: list[Item] = [
        Shape(tuple(segments), fill=BLACK),
        Text(
            left + MODULES * MODULE / 2, top - 3.5, f"ISBN {isbn}", TYPE_SIZE - 0.5, anchor="middle"
        ),
        Row(left - 5 * MODULE, y, pitch, digits[0], TYPE_SIZE),
        Row(left + 6.5 * MODULE, y, pitch, digits[1:7], TYPE_SIZE),
        Row(left + 53.5 * MODULE, y, pitch, digits[7:], TYPE_SIZE),
    ]
    return Figure(width, height, tuple(items))
