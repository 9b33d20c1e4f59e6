"""A PDF's table of objects, which ReportLab numbers and writes.

A long book has a hundred thousand objects, so they are handed over already formatted.
"""

import io
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDocument, PDFImageXObject, PDFObject, PDFString

rl_config.useA85 = 0  # binary streams are smaller, and far quicker to write

DEFLATED = "/Filter/FlateDecode"

Reference = str  # like "12 0 R"


class _Formatted(PDFObject):  # type: ignore[misc]
    data: bytes

    def format(self, _document: Any) -> bytes:
        return self.data


class Objects:
    """The file's ID follows from its content."""

    def __init__(self) -> None:
        self._document = PDFDocument(invariant=1, pdfVersion=(1, 3))
        self._reserved: dict[Reference, _Formatted] = {}

    def add(self, source: str | bytes) -> Reference:
        return self._register(self._signed(source))

    def add_stream(self, entries: str, data: bytes) -> Reference:
        return self.add(stream(entries.encode(), data))

    def add_jpeg(self, jpeg: bytes) -> Reference:
        image = PDFImageXObject("")
        if not image.loadImageFromJPEG(io.BytesIO(self._signed(jpeg))):
            raise ValueError("a picture is not a JPEG")
        return self._register(image)

    def reserve(self) -> Reference:
        """For an object that others refer to before it is known. It must be filled."""
        place = _Formatted()
        reference = self._register(place)
        self._reserved[reference] = place
        return reference

    def fill(self, reference: Reference, source: str | bytes) -> None:
        self._reserved.pop(reference).data = self._signed(source)

    def string(self, text: str) -> str:
        return str(
            PDFString(text, enc="auto" if text.isascii() else "utf-16").format(self._document),
            "ascii",
        )

    def to_bytes(self, catalogue: str, info: str) -> bytes:
        document = self._document
        document.Catalog, document.info = _Formatted(), _Formatted()
        document.Catalog.data, document.info.data = self._signed(catalogue), self._signed(info)
        return bytes(document.format())

    def _signed(self, source: str | bytes) -> bytes:
        data = source.encode() if isinstance(source, str) else source
        self._document.signature.update(data)
        return data

    def _register(self, content: object) -> Reference:
        number = self._document.objectcounter + 1
        self._document.Reference(content, number)
        return f"{number} 0 R"


def stream(entries: bytes, data: bytes) -> bytes:
    return b"<<%b/Length %d>>\nstream\n%b\nendstream\n" % (entries, len(data), data)
