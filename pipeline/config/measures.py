"""Lengths and page sizes, in the ways that people write them. Results are in points."""

import re
import unicodedata

from pipeline.errors import listed, quoted, refuse
from pipeline.figure import INCH, MM

UNITS = {
    r"mm|millimet(?:re|er)s?|밀리(?:미터)?": MM,
    r"cm|centimet(?:re|er)s?|센티(?:미터)?": 10 * MM,
    r'in|ins|inch|inches|"|zoll|인치': INCH,
    r"pts?|points?": 1.0,
}
PAPER = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b4": "250x353mm",
    "b5": "176x250mm",
    "b6": "125x176mm",
    "letter": "8.5x11in",
    "halfletter": "5.5x8.5in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
}
MIN_PAGE, MAX_PAGE = 60 * MM, 1200 * MM
USUAL_SIDES = (100 * MM, 450 * MM)
MIN_BARE_MILLIMETRES = 3  # a smaller bare number is more likely to be inches
ROUNDING = 1.5 * MM
NUMBER = r"((?:\d{1,3}[ -])?\d\d?/[1-9]\d?|\d{1,5}(?:[.,]\d{1,6})?|[.,]\d{1,6})"
UNIT = rf"(?:[ -]?({'|'.join(UNITS)})\.?)?"
LENGTH = NUMBER + UNIT
SIZE = rf"{NUMBER}{UNIT} ?(?:[x×✕*\u0445]|by) ?{NUMBER}{UNIT}"
TURN = r"[ ,_(-]*(?<![a-z])(landscape|portrait)\b[ ,)-]*"


def parse_length(text: str) -> float:
    match = re.fullmatch(LENGTH, _plain(text))
    if not match or (not match[2] and 0 < _number(match[1]) < MIN_BARE_MILLIMETRES):
        raise refuse(f"{quoted(text)} is not a length.", "Write it like 12mm, 0.5in or 36pt.")
    return _number(match[1]) * _unit(match[2] or "mm")


def parse_page_size(text: str) -> tuple[float, float]:
    turn = re.search(TURN, _plain(text))
    # Printers list a size in two ways: 6 x 9 in (15.24 x 22.86 cm).
    first, _, second = re.sub(TURN, "", _plain(text), count=1).removesuffix(")").partition("(")
    width, height = _sides(first.strip(), text)
    if second:
        again = _sides(second.strip(), text)
        if max(abs(width - again[0]), abs(height - again[1])) > ROUNDING:
            raise refuse(f"{quoted(text)} gives two different sizes.", "Keep one.")
    if not (min(width, height) >= MIN_PAGE and max(width, height) <= MAX_PAGE):
        raise refuse(f"A page cannot be {quoted(text)}.", "Its sides must be 60 to 1,200 mm.")
    is_turned = turn and (turn[1] == "landscape") == (width < height)
    return (height, width) if is_turned else (width, height)


def _sides(size: str, text: str) -> tuple[float, float]:
    name = re.sub(r"^(?:us|din|iso)|(?:paper|size)$", "", re.sub(r"[ ._-]", "", size))
    match = re.fullmatch(SIZE, PAPER.get(name, size))
    if not match:
        mend = "Use A4, A5, Letter, or a size like 6x9in or 170x240mm."
        raise refuse(f"{quoted(text)} is not a page size.", mend)
    width, height = _number(match[1]), _number(match[3])
    last = match[4] or match[2] or _only_unit(width, height, text)
    return width * _unit(match[2] or last), height * _unit(last)


def _only_unit(width: float, height: float, text: str) -> str:
    """6x9 can only be inches, and 170x240 only millimetres."""

    def fitting(least: float, most: float) -> list[str]:
        short, long = sorted((width, height))
        units = ("in", "cm", "mm")
        return [
            unit for unit in units if least <= short * _unit(unit) <= long * _unit(unit) <= most
        ]

    usual = fitting(*USUAL_SIDES)
    if len(usual) == 1:
        return usual[0]
    sizes = [f"{width:g}x{height:g}{unit}" for unit in usual or fitting(MIN_PAGE, MAX_PAGE)]
    raise refuse(f"{quoted(text)} has no unit.", f"Write it like {listed(sizes or ['6x9in'])}.")


def _plain(text: str) -> str:
    """Word processors curl the inch mark, and join a fraction to its number."""
    text = unicodedata.normalize("NFKC", re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text))
    text = " ".join(text.lower().replace("\u2044", "/").split())
    if enclosed := re.fullmatch("[“‘'](.*)[”’']", text):
        text = enclosed[1]
    return re.sub("[“”]|[\u2032'’]{2}", '"', text).strip("‘’' ").lstrip('" ')


def _number(text: str) -> float:
    if fraction := re.fullmatch(r"(?:(\d+)[ -])?(\d+)/(\d+)", text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    return float(text.replace(",", "."))


def _unit(name: str) -> float:
    return next(points for names, points in UNITS.items() if re.fullmatch(names, name))
