"""Checks what a page draws with: its fonts, colours, total ink, and line and type sizes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import sqrt
from typing import Any, NamedTuple

import pikepdf
from PIL import Image

from pipeline.colour import LIGHTEST_GREY, looks_black
from pipeline.figure import INCH, Cmyk
from pipeline.render.ink import peak_ink
from pipeline.verification.operators import SHOWS, instructions
from pipeline.verification.report import Finding

UNSEEN_TEXT = 3  # the mode that neither fills nor strokes
SET_INKS = frozenset({"k", "K", "sc", "SC", "scn", "SCN"})
STROKES = frozenset({"S", "s", "B", "B*", "b", "b*"})
GREYS = frozenset({"g", "G"})
PAINTS = SHOWS | STROKES
PLAIN_SPACES = ("/DeviceGray", "/DeviceCMYK", "/DeviceRGB")
FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")
NEW_FILTERS = ("JPXDecode", "JBIG2Decode")
MAX_FORM_DEPTH = 12
TOLERANCE = 0.01
INK_TOLERANCE = 0.005


@dataclass(frozen=True)
class Limits:
    min_line: float
    min_type: float
    black_only: bool
    for_press: bool
    max_ink: float | None = None  # the four inks added up, where 1 is one solid ink
    black_plate: bool = False  # text and black lines use no other, so they cannot blur
    min_dpi: float = 0
    coloured_text: bool = False  # is allowed, if it does not look black
    hidden_text: bool = False  # is allowed: the first release hid a digit on each shape
    inserts: str = ""  # if it has pages of a user's PDF: "printed", or with no printer "free"


class _Inks(NamedTuple):
    """What the fill and the stroke are set to, where that is more than the black plate."""

    fill: Cmyk | None = None
    stroke: Cmyk | None = None

    def after(self, operator: str, operands: list[Any]) -> "_Inks":
        if operator not in SET_INKS and operator.lower() not in ("g", "cs"):
            return self
        ink = None
        if len(operands) == 4 and any(operands[:3]):
            cyan, magenta, yellow, black = map(float, operands)
            ink = cyan, magenta, yellow, black
        return self._replace(stroke=ink) if operator.isupper() else self._replace(fill=ink)

    def check(self, operator: str, limits: Limits) -> Iterator[Finding]:
        if operator in SHOWS and self.fill and (not limits.coloured_text or looks_black(self.fill)):
            yield "colour", "Some text is not on the black plate alone, so it may blur."
        elif operator in STROKES and self.stroke and looks_black(self.stroke):
            yield "colour", "A black line is not on the black plate alone, so it may blur."


class Inspector:
    """Follows pages' drawing operators, through the forms that they use."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.seen: dict[tuple[Any, float, _Inks], list[Finding]] = {}

    def check(self, page: pikepdf.Page, scale: float = 1.0) -> list[Finding]:
        findings = list(self._stream(page.obj, scale, 0, _Inks()))
        if self.limits.for_press and (len(page.obj.get("/Annots", ())) or "/AA" in page.obj):
            findings.append(("pdfx", "A printer's file may have no links or annotations."))
        return list(dict.fromkeys(findings))

    def _stream(self, owner: Any, scale: float, depth: int, inks: _Inks) -> Iterator[Finding]:
        resources = owner.get("/Resources", {})
        yield from _check_fonts(resources)
        if "/Group" in owner:
            yield "pdfx", "Transparency is used."
        saved, line, size, text_scale = [], 1.0, 0.0, 1.0
        judged: set[tuple[Any, ...]] = set()
        for operator, operands in instructions(owner):
            if operator == "q":
                saved.append((scale, line, size, inks))
            elif operator == "Q" and saved:
                scale, line, size, inks = saved.pop()
            elif operator == "cm":
                scale *= _scale_of(operands)
            elif operator in ("BT", "Tm"):
                text_scale = _scale_of(operands) if operands else 1.0
            elif operator == "w":
                line = float(operands[0])
            elif operator == "Tf":
                size = float(operands[1])
            elif operator == "Do":
                yield from self._object(resources["/XObject"][operands[0]], scale, depth, inks)
            elif _is_new(judged, operator, operands, (scale, line, size, text_scale), inks):
                if operator == "gs":
                    line = float(resources["/ExtGState"][operands[0]].get("/LW", line))
                if self.limits.black_plate:
                    inks = inks.after(operator, operands)
                    yield from inks.check(operator, self.limits)
                yield from self._sizes(operator, line * scale, size * text_scale * scale)
                yield from self._colours(operator, operands)
                yield from self._visibility(operator, operands, resources)

    def _sizes(self, operator: str, line: float, size: float) -> Iterator[Finding]:
        min_line, min_type = self.limits.min_line, self.limits.min_type
        if operator in STROKES and line < min_line - TOLERANCE:
            yield "line", f"A line is {line:.2f} pt wide; the least allowed is {min_line:g} pt."
        elif operator in SHOWS and size < min_type - TOLERANCE:
            yield "type", f"Some type is {size:.1f} pt; the least allowed is {min_type:g} pt."

    def _colours(self, operator: str, operands: list[Any]) -> Iterator[Finding]:
        limits = self.limits
        if operator == "sh" or operands[:1] == ["/Pattern"]:
            yield "colour", "A gradient or a pattern is used, whose inks cannot be checked."
        elif (
            operator == "INLINE IMAGE"
            or (operator in ("rg", "RG") and not self._allows("/DeviceRGB"))
            or (operator in ("cs", "CS") and not self._allows(operands[0]))
        ):
            cause = "RGB or another colour space is used, which would print on several plates."
            yield "colour", cause
        elif operator in ("k", "K") and limits.black_only and any(map(float, operands[:3])):
            yield "colour", "Coloured ink is used in a black-only file."
        elif operator in SET_INKS and len(operands) == 4:
            yield from self._total_ink("A colour", sum(map(float, operands)))
        elif operator in GREYS and limits.for_press and _is_faint(float(operands[0])):
            yield "colour", "A grey is lighter than 10 %."

    def _visibility(self, operator: str, operands: list[Any], resources: Any) -> Iterator[Finding]:
        if operator == "Tr" and operands[0] == UNSEEN_TEXT and not self.limits.hidden_text:
            yield "text", "Some text is invisible."
        elif operator == "gs" and _is_transparent(resources["/ExtGState"][operands[0]]):
            yield "pdfx", "Transparency is used."

    def _total_ink(self, what: str, total: float) -> Iterator[Finding]:
        if (limit := self.limits.max_ink) and total > limit + INK_TOLERANCE:
            allowed = f"the most allowed is {limit * 100:.0f} %"
            yield "ink", f"{what} has {total * 100:.0f} % of ink in all; {allowed}."

    def _picture(self, picture: Any, side: float) -> Iterator[Finding]:
        """`side` is that of a square with the area that it covers."""
        space = "/DeviceGray" if picture.get("/ImageMask") else picture.get("/ColorSpace")
        if isinstance(space, pikepdf.Array) and list(space)[:2] == ["/Indexed", "/DeviceGray"]:
            space = "/DeviceGray"
        across, down = int(picture.get("/Width", 0)), int(picture.get("/Height", 0))
        is_a_rule, least = min(across, down) <= 2, self.limits.min_dpi
        if side and not is_a_rule and (dpi := sqrt(across * down) / side * INCH) < least - 1:
            yield "picture", f"A picture is coarse: {dpi:.0f} dpi, where {least:g} is the least."
        filters = repr(picture.get("/Filter"))
        if self.limits.for_press and any(name in filters for name in NEW_FILTERS):
            yield "pdfx", "A picture is compressed in a way that PDF/X-1a does not allow."
        if not self._allows(space) or "/SMask" in picture:
            yield "colour", "A picture is in RGB or has transparency."
        elif self.limits.max_ink and space == "/DeviceCMYK":
            try:
                yield from self._total_ink("A picture", peak_ink(_inks_of(picture)))
            except (pikepdf.PdfError, ValueError, RuntimeError):
                yield "ink", "A picture cannot be read, so its ink cannot be measured."

    def _allows(self, space: Any) -> bool:
        limits = self.limits
        return space in PLAIN_SPACES[: 1 if limits.black_only else 2 if limits.for_press else 3]

    def _object(self, xobject: Any, scale: float, depth: int, inks: _Inks) -> list[Finding]:
        if xobject.get("/Subtype") == "/Image":
            return list(self._picture(xobject, scale))
        if self.limits.inserts and "/Inserted" in xobject:
            own = Inspector(replace(self.limits, inserts="", coloured_text=True))
            return [] if self.limits.inserts == "free" else own._object(xobject, scale, depth, inks)
        if depth > MAX_FORM_DEPTH:
            return [("pdfx", "Forms are nested too deeply to check.")]
        key = (xobject.objgen, scale, inks)
        if key not in self.seen:
            self.seen[key] = []  # a form may refer to itself
            inner = scale * _scale_of(list(xobject.get("/Matrix", (1, 0, 0, 1))))
            self.seen[key] = list(self._stream(xobject, inner, depth + 1, inks))
        return self.seen[key]


def _is_new(
    judged: set[Any], operator: str, operands: list[Any], sizes: tuple[float, ...], inks: _Inks
) -> bool:
    """A mark that changes no state has the faults that it had when it was last made in this one."""
    if not (operator in PAINTS or (operator in GREYS and not any(inks))):
        return True
    count = len(judged)
    judged.add((operator, sizes, inks, *operands))
    return len(judged) > count


def _inks_of(picture: Any) -> Image.Image:
    """A CMYK picture as it prints: a JPEG is often stored inverted, and Decode turns it back."""
    size = int(picture.get("/Width", 0)), int(picture.get("/Height", 0))
    stored = Image.frombytes("CMYK", size, picture.read_bytes(pikepdf.StreamDecodeLevel.all))
    ends = [float(end) for end in picture.get("/Decode", (0, 1) * 4)]
    ranges = zip(ends[::2], ends[1::2], strict=True)
    return stored.point(
        [round(low * 255 + (high - low) * value) for low, high in ranges for value in range(256)]
    )


def _scale_of(matrix: list[Any]) -> float:
    a, b, c, d = map(float, matrix[:4])
    return sqrt(abs(a * d - b * c))


def _is_faint(grey: float) -> bool:
    return LIGHTEST_GREY + TOLERANCE < grey < 1


def _is_transparent(state: Any) -> bool:
    faded = any(float(state.get(key, 1)) < 1 for key in ("/ca", "/CA"))
    return (
        faded or state.get("/SMask", "/None") != "/None" or state.get("/BM", "/Normal") != "/Normal"
    )


def _check_fonts(resources: Any) -> Iterator[Finding]:
    for _, font in resources.get("/Font", {}).items():
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
        is_drawn = font.get("/Subtype") == "/Type3"
        if not is_drawn and not any(key in descriptor for key in FONT_FILES):
            yield "font", f"The font {str(font.get('/BaseFont', '/?'))[1:]} is not embedded."
