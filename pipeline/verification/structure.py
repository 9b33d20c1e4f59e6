"""Checks a PDF's own entries: PDF/X, page boxes, and what prints otherwise than it shows."""

from collections.abc import Iterator
from typing import Any

import pikepdf

from pipeline.verification.report import Finding

BOX_TOLERANCE = 0.1
INTERACTIVE = ("/OpenAction", "/AA", "/AcroForm", "/Names")
TRANSFERS = ("/TR", "/TR2")
UNCHANGED = ("/Identity", "/Default")


def check_document(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    """What PDF/X-1a:2001 asks of the file as a whole."""
    info: Any = pdf.trailer.get("/Info", {})
    root = pdf.Root
    wanted = {
        "/GTS_PDFXVersion": "PDF/X-1:2001",
        "/GTS_PDFXConformance": "PDF/X-1a:2001",
        "/Trapped": "/False",
    }
    for key in ("/Title", "/CreationDate", "/ModDate", *wanted):
        if not (value := str(info.get(key, ""))) or value != wanted.get(key, value):
            yield "pdfx", f"PDF/X needs {key[1:]} {wanted.get(key, 'to be set')}."
    intents: Any = root.get("/OutputIntents", [])
    if (
        len(intents) != 1
        or intents[0].get("/S") != "/GTS_PDFX"
        or "/OutputConditionIdentifier" not in intents[0]
    ):
        yield "pdfx", "PDF/X needs exactly one output intent."
    if pdf.pdf_version != "1.3" or "/ID" not in pdf.trailer or pdf.is_encrypted:
        yield "pdfx", "PDF/X-1a needs version 1.3, a file ID and no encryption."
    if "/First" in root.get("/Outlines", {}) or any(key in root for key in INTERACTIVE):
        yield "pdfx", "A printer's file may have no bookmarks, actions or forms."


def check_boxes(
    page: pikepdf.Page,
    media: tuple[float, float],
    trim: tuple[float, ...] | None,
    bleed: tuple[float, ...] | None,
) -> Iterator[Finding]:
    boxes = {"/MediaBox": (0, 0, *media), "/TrimBox": trim, "/BleedBox": bleed}
    if "/CropBox" in page.obj:
        boxes["/CropBox"] = boxes["/MediaBox"]
    for name, wanted in boxes.items():
        found: Any = page.mediabox if name == "/MediaBox" else page.obj.get(name, ())
        if wanted and (
            len(found) != 4
            or any(abs(float(a) - b) > BOX_TOLERANCE for a, b in zip(found, wanted, strict=True))
        ):
            edges = " ".join(f"{edge:.2f}" for edge in wanted)
            yield "boxes", f"The {name[1:]} should be {edges} pt."
    if int(page.obj.get("/Rotate", 0)) % 360:
        yield "boxes", "The page is rotated."


def check_layers(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    if "/OCProperties" in pdf.Root:
        yield "visible", "The file has layers, which may print otherwise than they show."


def check_overlays(page: pikepdf.Page) -> Iterator[Finding]:
    if not all(map(_is_bare_link, page.obj.get("/Annots", ()))):
        yield "visible", "An annotation lies over the page, and may print."
    if page.obj.get("/UserUnit", 1) != 1:
        yield "boxes", "The page is scaled."
    resources: Any = page.obj.get("/Resources", {})
    for _, state in resources.get("/ExtGState", {}).items():
        recoloured = any(state.get(key, UNCHANGED[0]) not in UNCHANGED for key in TRANSFERS)
        if recoloured or state.get("/OP") or state.get("/op"):
            yield "colour", "Overprinting or a transfer curve is used, which only a press shows."


def _is_bare_link(annotation: Any) -> bool:
    border = annotation.get("/BS", {}).get("/W", annotation.get("/Border", (0, 0, 1))[2])
    return annotation.get("/Subtype") == "/Link" and "/AP" not in annotation and not border
