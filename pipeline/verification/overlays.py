"""What can print differently from how a page looks: annotations, layers and overprinting."""

from collections.abc import Iterator
from typing import Any

import pikepdf

from pipeline.verification.report import Finding

TRANSFERS = ("/TR", "/TR2")
UNCHANGED = ("/Identity", "/Default")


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
