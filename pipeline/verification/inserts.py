"""Holds a page of a user's PDF to a printer's rules, before it goes into a book."""

import io
from dataclasses import replace

import pikepdf

from pipeline.figure import Insert
from pipeline.verification.inspector import Inspector, Limits
from pipeline.verification.report import Finding


def check_insert(insert: Insert, scale: float, limits: Limits, min_dpi: float) -> list[Finding]:
    """The first finding of each kind, at the size that the page is printed."""
    with pikepdf.open(io.BytesIO(insert.pdf)) as pdf:
        inspector = Inspector(replace(limits, min_dpi=min_dpi, coloured_text=True))
        try:
            findings = inspector.check(pdf.pages[insert.page], scale)
        except (pikepdf.PdfError, AttributeError, LookupError, TypeError, ValueError):
            return [("file", "It is damaged.")]
    first: dict[str, str] = {}
    for check, text in findings:
        first.setdefault(text if check == "pdfx" else check, text)
    return [finding for finding in findings if finding[1] in first.values()]
