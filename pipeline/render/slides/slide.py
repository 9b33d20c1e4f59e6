"""A page's items as one slide's shapes. A grid or a picture is a group, which moves as one."""

import io
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from typing import Any, NamedTuple
from xml.sax.saxutils import quoteattr

import pypdfium2 as pdfium
from PIL import Image

from pipeline.figure import INCH, Box, Group, Insert, Item, Picture, Row, Shape, Text
from pipeline.render.slides import markup
from pipeline.render.slides.markup import RECTANGLE, Placing
from pipeline.render.slides.paragraphs import paragraphs_of
from pipeline.render.slides.text import TextWriter
from pipeline.text.fonts import RENDER_LOCK

INSERT_DPI = 300
SLIDE = Placing()


class Piece(NamedTuple):
    xml: str
    box: Box  # on the slide


class SlideWriter:
    def __init__(self, part: Any, text: TextWriter) -> None:
        self.part, self.text = part, text
        self.ids = count(2)  # the slide's own tree is 1

    def shapes(self, items: Iterable[Item]) -> Iterator[str]:
        return (piece.xml for piece in self._pieces(items, SLIDE))

    def _pieces(self, items: Iterable[Item], placing: Placing) -> Iterator[Piece]:
        scale = abs(placing.factor)
        for is_text, run in groupby(items, lambda item: isinstance(item, Text)):
            if not is_text:
                yield from (piece for item in run for piece in self._drawn(item, placing))
                continue
            texts = (item for item in run if isinstance(item, Text) and item.text.strip())
            for lines in paragraphs_of(texts, self.text.fonts):
                yield self._text_box("Text", placing, *self.text.paragraph(lines, scale))

    def _drawn(self, item: Item, placing: Placing) -> Iterator[Piece]:
        if isinstance(item, Group):
            yield from self._group(item, placing)
        elif isinstance(item, Row):
            for x, y, mark in item.cells():
                cell = self.text.cell(item, (x, y), mark, abs(placing.factor))
                yield self._text_box("Cell", placing, *cell)
        elif isinstance(item, Shape) and item.outline:
            yield self._shape(item, placing)
        elif isinstance(item, Picture):
            cut = markup.custom(markup.path(item.cut, item.box)) if item.cut else RECTANGLE
            yield self._picture(_for_screens(item.jpeg), item.box, placing, cut)
        elif isinstance(item, Insert):
            box = Box(0, 0, item.width, item.height)
            yield self._picture(_rasterised(item), box, placing, RECTANGLE)

    def _named(self, name: str) -> str:
        return f'<p:cNvPr id="{next(self.ids)}" name={quoteattr(name)}/>'

    def _group(self, group: Group, placing: Placing) -> list[Piece]:
        pieces = list(self._pieces(group.items, placing.within(group)))
        if len(pieces) < 2 or not (group.label or group.shared):
            return pieces
        boxes = [piece.box for piece in pieces]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        box = Box(left, top, right - left, bottom - top)
        name = " ".join(map(str, group.label[:2])) or "Drawing"
        xml = (
            f"<p:grpSp><p:nvGrpSpPr>{self._named(name[0].upper() + name[1:])}<p:cNvGrpSpPr/>"
            f"<p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>{markup.extent(box)}"
            f"{markup.extent(box, 'chOff', 'chExt')}</a:xfrm></p:grpSpPr>"
            f"{''.join(piece.xml for piece in pieces)}</p:grpSp>"
        )
        return [Piece(xml, box)]

    def _shape(self, shape: Shape, placing: Placing) -> Piece:
        box, geometry = markup.geometry(shape)
        xml = (
            f"<p:sp><p:nvSpPr>{self._named('Shape')}<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>"
            f"{placing.frame(box)}{geometry}{markup.fill(shape.fill)}"
            f"{markup.stroke(shape, abs(placing.factor))}</p:spPr></p:sp>"
        )
        return Piece(xml, placing.box(box))

    def _text_box(self, name: str, placing: Placing, box: Box, body: str) -> Piece:
        xml = (
            f'<p:sp><p:nvSpPr>{self._named(name)}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>'
            f"<p:spPr>{placing.frame(box)}{RECTANGLE}<a:noFill/></p:spPr>{body}</p:sp>"
        )
        return Piece(xml, placing.box(box))

    def _picture(self, data: bytes, box: Box, placing: Placing, geometry: str) -> Piece:
        _, link = self.part.get_or_add_image_part(io.BytesIO(data))
        xml = (
            f"<p:pic><p:nvPicPr>{self._named('Picture')}<p:cNvPicPr/><p:nvPr/></p:nvPicPr>"
            f'<p:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch>'
            f"</p:blipFill><p:spPr>{placing.frame(box)}{geometry}</p:spPr></p:pic>"
        )
        return Piece(xml, placing.box(box))


def _for_screens(jpeg: bytes) -> bytes:
    """Office programs show a CMYK JPEG wrongly, or not at all."""
    with Image.open(io.BytesIO(jpeg)) as image:
        if image.mode != "CMYK":
            return jpeg
        image.convert("RGB").save(output := io.BytesIO(), "JPEG", quality=95)
    return output.getvalue()


def _rasterised(insert: Insert) -> bytes:
    with RENDER_LOCK, pdfium.PdfDocument(insert.pdf) as document:
        image = document[insert.page].render(INSERT_DPI / INCH).to_pil()
        image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()
