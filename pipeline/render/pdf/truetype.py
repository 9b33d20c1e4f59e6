"""Packs outlines as the least TrueType file that a PDF needs.

fontTools' builder would do, but it adds a quarter to the time of a small book.
"""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from operator import sub
from struct import pack, unpack_from
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFontMaker

from pipeline.errors import refuse
from pipeline.figure import Outline

UNITS = 2000  # to an em
REACH = 16_000  # in those units, so that any step between points fits in two bytes
ASCENT, DESCENT = 1600, -400
CURVE_ERROR = 0.5 / UNITS  # when a cubic curve becomes quadratic ones
VERSION, MAGIC = 0x10000, 0x5F0F3CF5
SYMBOL_CODES = 0xF000

Bounds = tuple[int, int, int, int]


class Glyph(NamedTuple):
    data: bytes = b""
    bounds: Bounds = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


def glyph_of(outline: Outline) -> Glyph:
    """From an outline in ems."""
    values: list[float] = []
    on_curve, ends, start = bytearray(), [], 0
    for command, points in outline:
        if command == "Z":
            if len(on_curve) > start + 1 and values[-2:] == values[2 * start : 2 * start + 2]:
                del values[-2:], on_curve[-1]  # a contour closes by itself
            start = len(on_curve)
            ends.append(start - 1)
            continue
        if command == "C":
            points = tuple(_quadratic((*values[-2:], *points)))
        values += points
        on_curve += bytes(len(points) // 2 - 1) + b"\1"
    if not ends:
        return Glyph()
    whole = [round(value * UNITS) for value in values]
    if max(map(abs, whole)) > REACH:
        raise refuse("A letter is over eight times the size of its type.", "Use another font.")
    xs, ys = whole[::2], whole[1::2]
    bounds = min(xs), min(ys), max(xs), max(ys)
    steps = *map(sub, xs, [0, *xs]), *map(sub, ys, [0, *ys])
    data = pack(f">5h{len(ends) + 1}H", len(ends), *bounds, *ends, 0) + on_curve
    data += pack(f">{len(steps)}h", *steps)
    return Glyph(data + bytes(-len(data) % 4), bounds, len(xs), len(ends))


def _quadratic(cubic: tuple[float, ...]) -> Iterator[float]:
    from fontTools.cu2qu import curve_to_quadratic

    for point in curve_to_quadratic([*zip(cubic[::2], cubic[1::2], strict=True)], CURVE_ERROR)[1:]:
        yield from point


def font_of(by_code: Mapping[int, tuple[Glyph, int]]) -> tuple[bytes, Bounds]:
    """From each one-byte code's glyph and width. Also gives the bounds of all the glyphs."""
    entries = [(Glyph(), 0), *by_code.values()]
    glyphs = [glyph for glyph, _ in entries]
    lefts, bottoms, rights, tops = zip(*(glyph.bounds for glyph in glyphs), strict=True)
    bounds = min(lefts), min(bottoms), max(rights), max(tops)
    across = max(width for _, width in entries), min(lefts), 0, max(rights)
    most = max(glyph.points for glyph in glyphs), max(glyph.contours for glyph in glyphs)
    offsets = accumulate((len(glyph.data) for glyph in glyphs), initial=0)
    tables = {
        "cmap": _code_maps({code: index for index, code in enumerate(by_code, 1)}),
        "glyf": b"".join(glyph.data for glyph in glyphs) or bytes(4),
        "head": pack(">4I2H16x9h", VERSION, VERSION, 0, MAGIC, 3, UNITS, *bounds, 0, 8, 2, 1, 0),
        "hhea": pack(">I3hH4h14xH", VERSION, ASCENT, DESCENT, 0, *across, 1, len(glyphs)),
        "hmtx": b"".join(pack(">Hh", width, glyph.bounds[0]) for glyph, width in entries),
        "loca": pack(f">{len(glyphs) + 1}I", *offsets),
        "maxp": pack(">I3H4xH16x", VERSION, len(glyphs), *most, 2),
        "name": pack(">3H", 0, 0, 6),
        "post": pack(">I28x", 3 * VERSION),
    }
    maker = TTFontMaker()
    for tag, data in tables.items():
        maker.add(tag, data)
    return maker.makeStream(), bounds


def glyphs_in(program: bytes) -> dict[int, tuple[Glyph, int]]:
    """What `font_of` made it from. For other fonts: ValueError, LookupError or struct.error."""
    records = (unpack_from(">4s4xI", program, 12 + 16 * index) for index in range(program[5]))
    starts = dict(records)
    indices = unpack_from(">256H", program, starts[b"cmap"] + 30)
    by_code = {}
    for code, index in enumerate(indices):
        if index:
            first, last = unpack_from(">2I", program, starts[b"loca"] + 4 * index)
            glyph = Glyph()
            if data := program[starts[b"glyf"] + first : starts[b"glyf"] + last]:
                contours, left, bottom, right, top = unpack_from(">5h", data)
                points = unpack_from(">H", data, 8 + 2 * contours)[0] + 1
                glyph = Glyph(data, (left, bottom, right, top), points, contours)
            by_code[code] = glyph, unpack_from(">H", program, starts[b"hmtx"] + 4 * index)[0]
    if font_of(by_code)[0] != program:
        raise ValueError("the font was made by another program")
    return by_code


def _code_maps(indices: Mapping[int, int]) -> bytes:
    """A reader may look for either: Macintosh's in format 6, or Windows' symbols in format 4."""
    glyphs = pack(">256H", *(indices.get(code, 0) for code in range(256)))
    mac = pack(">5H", 6, 10 + len(glyphs), 0, 0, 256) + glyphs
    segments = SYMBOL_CODES + 255, 0xFFFF, 0, SYMBOL_CODES, 0xFFFF, 0, 1, 4, 0
    windows = pack(">16H", 4, 32 + len(glyphs), 0, 4, 4, 1, 0, *segments) + glyphs
    return pack(">2H2HI2HI", 0, 2, 1, 0, 20, 3, 0, 20 + len(mac)) + mac + windows
