"""Joins a figure's separate texts into lines and paragraphs again, so that each is one box."""

from collections.abc import Iterable

from pipeline.figure import Text
from pipeline.text.fonts import Fonts

Line = list[Text]
WIDEST_SPACE, NARROWEST_SPACE = 0.5, 0.1  # in ems
WIDEST_LEADING = 1.7
SAME = 0.05  # points


def paragraphs_of(texts: Iterable[Text], fonts: Fonts) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    for line in _lines_of(texts, fonts):
        if paragraphs and _follows(paragraphs[-1], line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def width_of(text: Text, fonts: Fonts) -> float:
    return fonts.line(text.text, text.role, text.tracking).width * text.size


def _lines_of(texts: Iterable[Text], fonts: Fonts) -> list[Line]:
    lines: list[Line] = []
    for text in texts:
        last = lines[-1][-1] if lines else None
        is_level = last and abs(last.y - text.y) < SAME and last.size == text.size
        if last and is_level and last.anchor == text.anchor == "start":
            gap = (text.x - last.x - width_of(last, fonts)) / text.size
            if -NARROWEST_SPACE < gap < WIDEST_SPACE:
                space = " " * (gap > NARROWEST_SPACE)
                lines[-1][-1] = last._replace(text=last.text + space)
                lines[-1].append(text)
                continue
        lines.append([text])
    return lines


def _follows(paragraph: list[Line], line: Line) -> bool:
    last, text = paragraph[-1][0], line[0]
    leading = text.y - last.y
    usual = last.y - paragraph[-2][0].y if paragraph[1:] else leading
    is_alike = (last.anchor, last.size) == (text.anchor, text.size) and abs(last.x - text.x) < SAME
    is_next = text.size * 0.8 < leading < text.size * WIDEST_LEADING
    return is_alike and is_next and abs(leading - usual) < SAME
