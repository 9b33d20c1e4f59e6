"""Each quick way of reading a page gives what the slow way gives, and hides no fault."""

import pikepdf
import pypdfium2 as pdfium
import pytest

from pipeline.figure import Box, Figure, Text
from pipeline.puzzles.drawing.lattice import cell_box
from pipeline.render.pdf import to_draft
from pipeline.text.fonts import default_fonts
from pipeline.verification.inspector import Inspector, Limits
from pipeline.verification.operators import instructions, parsed
from pipeline.verification.pixels import differences
from pipeline.verification.scan import FigureScan, PageScan

LINE, WORD = "0 0 m 9 9 l S", "BT /F1 9 Tf 1 2 Td [-3.5<41>2<42>]TJ ET"


def page_of(pdf, content):
    page = pdf.add_blank_page(page_size=(40, 40))
    page.obj.Contents = pdf.make_stream(content.encode())
    return page


def plainly(found):
    return [(op, [str(x) if str(x)[0] == "/" else float(x) for x in xs]) for op, xs in found]


@pytest.mark.parametrize(
    "content",
    [
        f"q 1 0 0 1 5 -5 cm\n0.5 G 0.4 w {LINE}\n/FormXob.S1 Do\n0 g {WORD}\nQ",
        "1 0\n0 rg",
        "BT (a\n1 0 0 rg\n) Tj ET",
        "% 1 0 0 rg\n0 g",
        "% <41> Tj\r.1 w",
        "BT [<41>]TJ/F1 2 Tf<41> Tj ET",
        "/Dev#69ceRGB cs",
    ],
)
def test_instructions_are_those_that_qpdf_reads(content):
    with pikepdf.new() as pdf:
        page = page_of(pdf, content).obj
        assert plainly(instructions(page)) == plainly(parsed(page))


@pytest.mark.parametrize(
    ("check", "sound", "change"),
    [
        ("line", LINE, "0.1 w"),
        ("line", LINE, "0.1 0 0 0.1 0 0 cm"),
        ("type", WORD, "0.1 0 0 0.1 0 0 cm"),
        ("type", "<41> Tj", "/F1 2 Tf"),
        ("type", "<41> Tj", "0.1 0 0 0.1 0 0 Tm"),
        ("colour", WORD, "1 1 1 1 k"),
        ("colour", "0 g", "0.96 g"),
    ],
)
def test_a_mark_that_passed_is_judged_again_in_another_state(check, sound, change):
    inspector = Inspector(Limits(0.5, 7, False, True, black_plate=True))
    with pikepdf.new() as pdf:
        assert not inspector.check(page_of(pdf, f"/F1 9 Tf\n{sound}\n{sound}"))
        found = inspector.check(page_of(pdf, f"/F1 9 Tf\n{sound}\n{change}\n{sound}"))
    assert [name for name, _ in found] == [check]


def test_a_speck_in_the_last_rows_is_found():
    with pikepdf.new() as pdf:
        page_of(pdf, LINE), page_of(pdf, f"{LINE} 36 2 1.2 1.2 re f")
        pdf.save("two.pdf")
    with pdfium.PdfDocument("two.pdf") as document:
        sound, specked = document
        for page, count in ((sound, 0), (specked, 1)):
            spots = differences((page, sound), PageScan(page).shown, lambda: (0, 0), [])
            assert len(list(spots)) == count


@pytest.mark.parametrize("text", ["12 345 678 90", "1é 3½ 67ß 90"])
def test_cells_read_together_are_those_read_one_by_one(text):
    fonts = default_fonts()
    figure = Figure(90, 90, tuple(Text(x=2, y=y, text=text, size=12) for y in range(9, 90, 13)))
    with pdfium.PdfDocument(to_draft([figure], fonts)) as document:
        scan = FigureScan(PageScan(document[0]), Box(10, 10, 60, 60), fonts)
        singly = [scan.text(cell_box(cell, 4, 15)) for cell in range(14)]
        assert all(singly) and scan.cells(4, 14) == singly


@pytest.mark.parametrize(("x", "y"), [(10, 10), (29, 10), (10, 29), (29, 29)])
def test_ink_is_found_in_each_corner_of_a_margin(x, y):
    with pikepdf.new() as pdf:
        page_of(pdf, f"0.9 g {x} {y} 1 1 re f")
        pdf.save("one.pdf")
    with pdfium.PdfDocument("one.pdf") as document:
        scan = PageScan(document[0])
    assert scan.has_ink(scan.pixels(Box(10, 10, 20, 20)))
    assert not scan.has_ink(scan.pixels(Box(13, 0, 14, 40)))
