"""Text boxes. Each is anchored at its middle, so that it keeps its place in any font."""

import re
from functools import cache
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from pipeline.figure import CAP_HEIGHT, Box, Point, Row, Text
from pipeline.render.slides.markup import fill
from pipeline.render.slides.paragraphs import Line, width_of
from pipeline.text.characters import LANGUAGE_TAG, runs_leftward
from pipeline.text.face import Face
from pipeline.text.fonts import BOLD, Fonts

ALIGNMENTS = {"start": ("l", 0.0), "middle": ("ctr", 0.5), "end": ("r", 1.0)}
LINE_HEIGHT = 1.2  # of a box with one line, in ems
ASCENT_SHARE = 0.8  # of a fixed line spacing, which lies above the baseline
SLACK = 1.12  # for a font that is wider than ours
FAMILY, STYLE, WHOLE_FAMILY = 1, 2, 16  # in a font's table of names
NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
SIZES = (100, 400_000)  # the least and the most, in hundredths of a point


class Typeface(NamedTuple):
    """A face as an office program asks for it."""

    family: str
    style: str
    scale: float


@cache
def _typeface(face: Face) -> Typeface:
    name, file = face.font.face.get_name, face.file
    style = (name(STYLE) or "").lower()
    is_bold = face.weight >= BOLD if file.axes else "bold" in style or bool(file.embolden)
    is_italic = "italic" in style or "oblique" in style or bool(file.slant)
    family = (file.axes and name(WHOLE_FAMILY)) or name(FAMILY) or face.name
    flags = f'b="{int(is_bold)}" i="{int(is_italic)}"'
    return Typeface(NOT_XML.sub("", family), flags, face.unit * face.font.face.upem)


class TextWriter:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts = fonts
        self.families: set[str] = set()

    def paragraph(self, lines: list[Line], scale: float) -> tuple[Box, str]:
        first, last = lines[0][0], lines[-1][0]
        alignment, share = ALIGNMENTS[first.anchor]
        width = SLACK * max(sum(width_of(text, self.fonts) for text in line) for line in lines)
        height, spacing = first.size * LINE_HEIGHT, ""
        top = first.y - first.size * CAP_HEIGHT / 2 - height / 2
        if lines[1:]:
            leading = (last.y - first.y) / (len(lines) - 1)
            top, height = first.y - leading * ASCENT_SHARE, leading * len(lines)
            spacing = f'<a:lnSpc><a:spcPts val="{round(leading * scale * 100)}"/></a:lnSpc>'
        box = Box(first.x - width * share, top, width, height)
        return box, self._body(lines, scale, alignment, spacing)

    def cell(self, row: Row, at: Point, mark: str, scale: float) -> tuple[Box, str]:
        """As wide as its cell."""
        text = Text(0, 0, mark, row.size, row.role, "middle", row.ink)
        middle, height = at[1] - row.size * CAP_HEIGHT / 2, row.size * LINE_HEIGHT
        box = Box(at[0] - row.pitch / 2, middle - height / 2, row.pitch, height)
        return box, self._body([[text]], scale, "ctr")

    def _body(self, lines: list[Line], scale: float, alignment: str, spacing: str = "") -> str:
        """Lines break where the book's do, so that another font cannot push text off its place."""
        direction = ' rtl="1"' * runs_leftward(lines[0][0].text)
        runs = "<a:br/>".join("".join(self._run(text, scale) for text in line) for line in lines)
        return (
            '<p:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr">'
            f'<a:noAutofit/></a:bodyPr><a:p><a:pPr algn="{alignment}"{direction}>{spacing}</a:pPr>'
            f"{runs}</a:p></p:txBody>"
        )

    def _run(self, text: Text, scale: float) -> str:
        usual = self.fonts.face(text.role)
        faces = [each.cluster.face for each in self.fonts.line(text.text, text.role).clusters]
        own = _typeface(usual)
        other = _typeface(next((face for face in faces if face is not usual), usual))
        self.families |= {own.family, other.family}
        size = min(max(round(text.size * own.scale * scale * 100), SIZES[0]), SIZES[1])
        tracking = round(text.tracking * text.size * scale * 100)
        names = (("latin", own), ("ea", other), ("cs", other))
        typefaces = "".join(f"<a:{use} typeface={quoteattr(each.family)}/>" for use, each in names)
        words = escape(NOT_XML.sub("", LANGUAGE_TAG.sub("", text.text)))
        return (
            f'<a:r><a:rPr lang="{self.fonts.language}" sz="{size}" {own.style} spc="{tracking}">'
            f"{fill(text.ink)}{typefaces}</a:rPr><a:t>{words}</a:t></a:r>"
        )
