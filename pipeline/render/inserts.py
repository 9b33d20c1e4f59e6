"""Pages of a user's PDF, copied with what they draw and nothing else."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

import pikepdf
import pypdfium2 as pdfium
from pikepdf import Array, Dictionary, Name, Pdf
from PIL import ImageChops

from pipeline.errors import refuse
from pipeline.figure import INCH, Box, Insert
from pipeline.render.cleaning import Cleaner
from pipeline.text.fonts import RENDER_LOCK

MAX_PAGES = 500
SIDES = (INCH / 2, 50 * INCH)
SCALE = 120 / INCH  # as `verify` looks at margins
PAPER_GREY = 245
LEAST_COLOUR = 24  # between two channels, out of 255
RESAVE = "Save it again from the program that made it."


class ReadPage(NamedTuple):
    insert: Insert
    number: int  # in the user's file
    ink: Box | None  # what its marks span
    is_coloured: bool
    annotations: frozenset[str]  # the kinds that were left behind


class ReadPdf(NamedTuple):
    pages: tuple[ReadPage, ...]
    was_repaired: bool


@lru_cache(16)
def read_pdf(data: bytes, numbers: Sequence[int], *, for_press: bool) -> ReadPdf:
    """The pages with these numbers, or with none all. Errors do not name the file."""
    with _reading(), Pdf.open(io.BytesIO(data)) as source, Pdf.new() as clean:
        numbers = _checked(numbers, source)
        cleaner, found = Cleaner(for_press=for_press), []
        for number in numbers:
            page = source.pages[number - 1]
            kinds = {str(each.get("/Subtype"))[1:] for each in page.obj.get("/Annots", ()) if each}
            form, size = _form_of(page, number, cleaner)
            sheet = clean.add_blank_page(page_size=size)
            sheet.Resources = Dictionary(XObject=Dictionary(Page=clean.copy_foreign(form)))
            sheet.Contents = clean.make_stream(b"/Page Do")
            found.append((size, number, frozenset(kinds - {"Popup"})))
        output = io.BytesIO()
        clean.save(output, deterministic_id=True)
        copy = output.getvalue()
        with RENDER_LOCK, pdfium.PdfDocument(copy) as shown:
            pages = tuple(
                ReadPage(Insert(*size, copy, index), number, *_looks(shown[index]), kinds)
                for index, (size, number, kinds) in enumerate(found)
            )
        return ReadPdf(pages, bool(source.get_warnings()))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="error", category=UserWarning):
            yield
    except pikepdf.PasswordError:
        raise refuse("This PDF is locked.", "Save a copy with no password.") from None
    except (
        pikepdf.PdfError,
        pdfium.PdfiumError,
        UserWarning,
        ArithmeticError,
        AttributeError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
    ):
        raise refuse("This file is damaged, or is not a PDF.", RESAVE) from None


def _checked(numbers: Sequence[int], source: Pdf) -> Sequence[int]:
    count = len(source.pages)
    numbers = numbers or range(1, count + 1)
    if not count:
        raise refuse("This PDF has no pages.", RESAVE)
    if max(numbers) > count:
        mend = f"Keep 'pages' within 1-{count}." if count > 1 else "Remove 'pages'."
        raise refuse(f"There is no page {max(numbers)}: the last is page {count}.", mend)
    if len(numbers) > MAX_PAGES:
        cause = f"This is {len(numbers):,} pages; the limit is {MAX_PAGES}."
        raise refuse(cause, "Choose some with 'pages'.")
    root: Any = source.Root
    layers = root.get("/OCProperties", {}).get("/D", {})
    if len(layers.get("/OFF", ())) or layers.get("/BaseState") == "/OFF":
        raise refuse("This PDF has hidden layers.", "Save it again with its layers flattened.")
    return numbers


def _form_of(page: pikepdf.Page, number: int, cleaner: Cleaner) -> tuple[Any, tuple[float, float]]:
    """Cut to its trim, turned as a viewer turns it, and with its corner at the origin."""
    page.externalize_inline_images()
    page.contents_coalesce()
    if "/Contents" not in page.obj:
        page.contents_add(b"")
    form: Any = page.as_form_xobject()
    form.write(b"".join(part.read_bytes() for part in _streams(page.obj.Contents)))
    matrix = pikepdf.Matrix(form.get("/Matrix", Array([1, 0, 0, 1, 0, 0])))
    box = matrix.transform(pikepdf.Rectangle(form.BBox))
    if not all(SIDES[0] <= side <= SIDES[1] for side in (box.width, box.height)):
        cause = f"Page {number} is under half an inch or over 50 inches long."
        raise refuse(cause, "Save it at the book's size.")
    form.Matrix = (matrix @ pikepdf.Matrix().translated(-box.llx, -box.lly)).as_array()
    cleaner.clean(form)
    form[Name.Inserted] = True
    return form, (round(box.width, 3), round(box.height, 3))


def _streams(contents: Any) -> list[Any]:
    return list(contents) if isinstance(contents, Array) else [contents]


def _looks(page: Any) -> tuple[Box | None, bool]:
    width, height = page.get_size()
    scale = min(SCALE, 2400 / max(width, height))
    image = page.render(scale).to_pil().convert("RGB")
    red, green, blue = image.split()
    tint = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(green, blue))
    edges = image.convert("L").point([255 * (grey < PAPER_GREY) for grey in range(256)]).getbbox()
    if not edges:
        return None, False
    across, down = width / image.width, height / image.height
    left, top, right, bottom = edges
    ink = Box(left * across, top * down, (right - left) * across, (bottom - top) * down)
    return ink, any(tint.histogram()[LEAST_COLOUR:])


def checked(insert: Insert) -> Insert:
    """One from a manifest. Raises ValueError or LookupError if it is damaged."""
    try:
        with Pdf.open(io.BytesIO(insert.pdf), attempt_recovery=False) as pdf:
            pdf.pages[insert.page].Resources["/XObject"]["/Page"].read_bytes()
    except (pikepdf.PdfError, pikepdf.PasswordError) as error:
        raise ValueError(error) from None
    return insert


def insert_text(insert: Insert) -> str:
    with RENDER_LOCK, pdfium.PdfDocument(insert.pdf) as document:
        return str(document[insert.page].get_textpage().get_text_range())
