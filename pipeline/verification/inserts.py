"""Holds a page of a user's PDF to a printer's rules, before it goes into a book."""

import io
from dataclasses import replace

import pikepdf

from pipeline.figure import Insert
from pipeline.verification.report import Finding
from pipeline.verification.structure import Inspector, Limits

LEAST_DPI = 150


def check_insert(insert: Insert, scale: float, limits: Limits) -> list[Finding]:
    """The first finding of each kind, at the size that the page is printed."""
    with pikepdf.open(io.BytesIO(insert.pdf)) as pdf:
        inspector = Inspector(replace(limits, min_dpi=LEAST_DPI, coloured_text=True))
        findings = inspector.check(pdf.pages[insert.page], scale)
    first: dict[str, str] = {}
    for check, text in findings:
        first.setdefault(text if check == "pdfx" else check, text)
    return [finding for finding in findings if finding[1] in first.values()]
