"""Writes pages as a PDF, for the screen or as PDF/X-1a:2001. The same pages give the same bytes."""

import datetime as dt
import io
import string
import zlib
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from typing import NamedTuple
from urllib.parse import quote

from pikepdf import Array, Dictionary, Name, Object, Pdf, StreamDecodeLevel, String
from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from pipeline.figure import MM, Figure, Group, Page, Shape, polyline
from pipeline.render.pdf.painter import Painter
from pipeline.render.separation import separated
from pipeline.text.fonts import RENDER_LOCK, Fonts

rl_config.useA85 = 0  # binary streams are smaller, and far quicker to write

UNDATED = dt.datetime(2000, 1, 1, tzinfo=dt.UTC)
MARK_LENGTH = 5 * MM
MARK_CLEARANCE = 1 * MM
MARK_LINE = 0.75  # no profile or large print asks for more
CONDITIONS = {"CGATS TR 001": "SWOP, coated paper", "FOGRA39": "ISO 12647-2 offset, coated paper"}


class Info(NamedTuple):
    title: str
    author: str = ""
    language: str = "en"
    date: dt.datetime = UNDATED


class Press(NamedTuple):
    """Makes the file PDF/X, which has no links or bookmarks."""

    condition: str
    bleed: float = 0
    bleed_inside: bool = True
    crop_marks: bool = False
    max_ink: float | None = None  # for screen colours, as they become inks

    def bleeds(self, page: int) -> tuple[float, float]:
        """On the left and on the right."""
        inside = self.bleed if self.bleed_inside else 0
        return (inside, self.bleed) if page % 2 else (self.bleed, inside)

    @property
    def slug(self) -> float:
        return MARK_LENGTH + 2 * MARK_CLEARANCE if self.crop_marks else 0


class Document(NamedTuple):
    pages: Sequence[Page]
    info: Info
    press: Press | None = None

    def to_pdf(self, fonts: Fonts) -> bytes:
        return to_pdf(self.pages, fonts, self.info, self.press)


def to_pdf(pages: Sequence[Page], fonts: Fonts, info: Info, press: Press | None = None) -> bytes:
    with _drawn(pages, fonts, info, press) as pdf:
        return _saved(pdf)


def to_pdfs(figures: Sequence[Figure], fonts: Fonts, info: Info, press: Press) -> list[bytes]:
    """A file for each figure. They are drawn together, so their fonts are made only once."""
    files = []
    with _drawn([*map(Page, figures)], fonts, info, press) as pdf:
        tree = pdf.Root.Pages
        for sheet in [each.obj for each in pdf.pages]:
            tree.Kids, tree.Count = Array([sheet]), 1
            files.append(_saved(pdf))
    return files


def to_draft(figures: Sequence[Figure], fonts: Fonts) -> bytes:
    """To be rendered and thrown away: uncompressed, with labelled groups as marked content."""
    output = io.BytesIO()
    with _drawn([*map(Page, figures)], fonts, Info(""), None, is_draft=True) as pdf:
        pdf.save(output, compress_streams=False, stream_decode_level=StreamDecodeLevel.none)
    return output.getvalue()


class _MarkingPainter(Painter):
    def _group(self, group: Group) -> None:
        if group.label:
            self.emit("/Labelled BMC")
        super()._group(group)
        if group.label:
            self.emit("EMC")


def _saved(pdf: Pdf) -> bytes:
    output = io.BytesIO()
    pdf.save(output, deterministic_id=True, fix_metadata_version=False)
    return output.getvalue()


def _drawn(
    pages: Sequence[Page], fonts: Fonts, info: Info, press: Press | None, *, is_draft: bool = False
) -> AbstractContextManager[Pdf]:
    with RENDER_LOCK:
        output = io.BytesIO()
        canvas = Canvas(output, invariant=1, pageCompression=int(not is_draft), pdfVersion=(1, 3))
        painter = (_MarkingPainter if is_draft else Painter)(canvas, fonts)
        for number, page in enumerate(pages, 1):
            if press:
                _press_page(painter, page.figure, press, number)
            else:
                _screen_page(painter, page, number)
            canvas.showPage()
            _pack_last_page(canvas, compress=not is_draft)
        canvas.save()
    return _described(output, pages, painter, info, press)


def _pack_last_page(canvas: Canvas, *, compress: bool) -> None:
    """ReportLab would keep every page as text until the end, and then encode it slowly."""
    sheet = canvas._doc.Pages[-1]
    sheet.stream = sheet.stream.encode()
    if compress:
        entries = PDFDictionary({"Filter": PDFArray([PDFName("FlateDecode")])})
        sheet.Contents, sheet.stream = PDFStream(entries, zlib.compress(sheet.stream)), None


def _screen_page(painter: Painter, page: Page, number: int) -> None:
    canvas, (width, height, items) = painter.canvas, page.figure
    canvas.setPageSize((width, height))
    painter.paint([Group(0, -height, items)])
    if page.bookmark:
        canvas.bookmarkPage(f"p{number}")
        canvas.addOutlineEntry(page.bookmark, f"p{number}")


def _add_links(pdf: Pdf, pages: Sequence[Page]) -> None:
    """ReportLab would take as long over these as over all the drawing."""
    sheets = [sheet.obj for sheet in pdf.pages]
    destination = cache(lambda number: Array([sheets[number - 1], Name.Fit]))
    for sheet, page in zip(sheets, pages, strict=True):
        height, links = page.figure.height, []
        for box, target in page.links:
            area = f"{box.x:.3f} {height - box.bottom:.3f} {box.right:.3f} {height - box.y:.3f}"
            link = Object.parse(f"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[{area}]>>".encode())
            if isinstance(target, int):
                link["/Dest"] = destination(target)
            else:
                link["/A"] = Dictionary(S=Name.URI, URI=String(_as_uri(target)))
            links.append(pdf.make_indirect(link))
        if links:
            sheet["/Annots"] = Array(links)


def _as_uri(address: str) -> str:
    """A PDF holds an address in ASCII."""
    return quote(address, safe=string.punctuation)


def on_media(figure: Figure, press: Press | None, number: int) -> Figure:
    """The whole PDF page: the trim, and any bleed and marks around it."""
    if not press:
        return figure
    (width, height, items), (left, right) = figure, press.bleeds(number)
    x, y = press.slug + left, press.slug + press.bleed
    marks = [_crop_marks(width, height, press.bleed)] if press.crop_marks else []
    return Figure(x + width + right + press.slug, height + 2 * y, (Group(x, y, (*items, *marks)),))


def _press_page(painter: Painter, figure: Figure, press: Press, number: int) -> None:
    canvas, (width, height, items) = painter.canvas, on_media(figure, press, number)
    slug, x, y = press.slug, press.slug + press.bleeds(number)[0], press.slug + press.bleed
    canvas.setPageSize((width, height))
    canvas.setTrimBox((x, y, x + figure.width, y + figure.height))
    canvas.setBleedBox((slug, slug, width - slug, height - slug))
    painter.paint([Group(0, -height, separated(items, press.max_ink))])


def _crop_marks(width: float, height: float, bleed: float) -> Shape:
    near = bleed + MARK_CLEARANCE
    far = near + MARK_LENGTH
    lines = []
    for x, across in ((0.0, -1), (width, 1)):
        for y, down in ((0.0, -1), (height, 1)):
            lines += [*polyline((x + across * near, y), (x + across * far, y))]
            lines += [*polyline((x, y + down * near), (x, y + down * far))]
    return Shape(tuple(lines), MARK_LINE)


@contextmanager
def _described(
    drawn: io.BytesIO, pages: Sequence[Page], painter: Painter, info: Info, press: Press | None
) -> Iterator[Pdf]:
    """With its fonts and its metadata. Its ID will follow from its content."""
    stamp = info.date.strftime("D:%Y%m%d%H%M%S+00'00'")
    entries = Dictionary(
        Title=info.title,
        Creator="puzzlepress",
        Producer="puzzlepress, with ReportLab",
        CreationDate=stamp,
        ModDate=stamp,
        Trapped=Name("/False"),
    )
    if info.author:
        entries.Author = info.author
    with Pdf.open(drawn) as pdf, ExitStack() as sources:
        painter.embed_fonts(pdf)
        if painter.inserts:
            from pipeline.render.inserts import fill_inserts

            fill_inserts(pdf, painter.inserts, sources)
        if press:
            entries.GTS_PDFXVersion, entries.GTS_PDFXConformance = "PDF/X-1:2001", "PDF/X-1a:2001"
            pdf.Root.OutputIntents = [_output_intent(press.condition)]
        else:
            pdf.Root.Lang = info.language
            _add_links(pdf, pages)
        pdf.docinfo = pdf.make_indirect(entries)
        del pdf.trailer.ID  # ReportLab's is the same for every file
        yield pdf


def _output_intent(condition: str) -> Dictionary:
    return Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier=condition,
        RegistryName="http://www.color.org",
        Info=CONDITIONS[condition],
    )
