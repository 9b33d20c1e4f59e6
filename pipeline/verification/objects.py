"""A page's characters and objects, which PDFium gives only one call at a time."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int, c_uint, c_void_p
from functools import partial
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium_c

LINE_END_HYPHEN = "\x02"


class Glyph(NamedTuple):
    char: str
    x: float  # of its centre
    y: float
    width: float
    height: float


def _by_address(function: Any, *types: Any) -> Any:
    """Taking plain addresses, since to check typed pointers takes longer than the call."""
    return ctypes.cast(function, ctypes.PYFUNCTYPE(*types))


_code = _by_address(pdfium_c.FPDFText_GetUnicode, c_uint, c_void_p, c_int)
_box = _by_address(pdfium_c.FPDFText_GetCharBox, c_int, c_void_p, c_int, *[c_void_p] * 4)
_object = _by_address(pdfium_c.FPDFPage_GetObject, c_void_p, c_void_p, c_int)
_mark_count = _by_address(pdfium_c.FPDFPageObj_CountMarks, c_int, c_void_p)
_set_active = _by_address(pdfium_c.FPDFPageObj_SetIsActive, c_int, c_void_p, c_int)
_glyph = partial(tuple.__new__, Glyph)


def glyphs_of(text: Any, height: float) -> list[Glyph]:
    """From a text page, without its spaces."""
    handle, count = ctypes.cast(text.raw, c_void_p).value, text.count_chars()
    chars = text.get_text_range()
    if len(chars) != count or not chars.isascii():  # PDFium has left some out, or changed them
        chars = "".join(map(chr, map(partial(_code, handle), range(count))))
    chars = chars.replace(LINE_END_HYPHEN, "-")
    indices = [index for index, char in enumerate(chars) if not char.isspace()]
    sides = [(ctypes.c_double * len(indices))() for _ in range(4)]
    step = ctypes.sizeof(ctypes.c_double)
    slots = (
        range(start, start + step * len(indices), step) for start in map(ctypes.addressof, sides)
    )
    list(map(partial(_box, handle), indices, *slots))
    return [
        _glyph(
            (chars[at], (left + right) / 2, height - (top + bottom) / 2, right - left, top - bottom)
        )
        for at, left, right, bottom, top in zip(indices, *(each[:] for each in sides), strict=True)
    ]


def all_text(text: Any) -> str:
    return str(text.get_text_range()).replace("\ufffe", "-").replace(LINE_END_HYPHEN, "-")


@contextmanager
def without_marked(page: Any) -> Iterator[None]:
    """Hides its marked content, which in a draft is the grids and codes."""
    handle, count = ctypes.cast(page.raw, c_void_p).value, pdfium_c.FPDFPage_CountObjects(page)
    marked = list(filter(_mark_count, map(partial(_object, handle), range(count))))
    for each in marked:
        _set_active(each, False)
    yield
    for each in marked:
        _set_active(each, True)
