import io
import xml.etree.ElementTree as ET

import pikepdf
import pypdfium2 as pdfium
import pytest

from pipeline.figure import Figure, Page, Text
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.face import Face
from pipeline.text.fonts import Fonts
from pipeline.text.sources import LATO
from tests.support import (
    PDF,
    build,
    outside,
)


def test_an_outside_reader_finds_each_grid_in_its_box():
    for record in build(level="hard", count=5).manifest["puzzles"]:
        for page, box, digits in (
            ("page", "box", "givens"),
            ("solution_page", "solution_box", "solution"),
        ):
            words = ET.fromstring(
                outside("pdftotext", "-bbox", "-f", record[page], "-l", record[page], PDF, "-")
            )
            (x, y, width, _), cells = record[box], ["."] * 81
            for word in words.findall(".//{*}word"):
                across = (float(word.get("xMin")) + float(word.get("xMax"))) / 2 - x
                down = (float(word.get("yMin")) + float(word.get("yMax"))) / 2 - y
                if 0 < across < width and 0 < down < width:
                    cells[int(down / width * 9) * 9 + int(across / width * 9)] = word.text
            assert "".join(cells) == record[digits]


def test_the_date_comes_from_the_config_or_the_environment(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    assert b"D:20270115" in build().files[0].read_bytes()
    assert b"D:20280203" in build(date="2028-02-03").files[0].read_bytes()


def test_the_screen_pdf_has_bookmarks_and_links_both_ways():
    record = build(title="Linked").manifest["puzzles"][0]
    with pikepdf.open(PDF) as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == [
            "How to play",
            "Sudoku 9×9 · Easy",
            "Solutions",
        ]
        for here, there in (("page", "solution_page"), ("solution_page", "page")):
            assert pdf.pages[record[here] - 1].Annots[0].Dest[0] == pdf.pages[record[there] - 1].obj


@pytest.mark.parametrize("title", ["þÿ so", "ï»¿ so", "a (b) \\ c)", "수도쿠 \r\n 🙂"])
def test_any_title_reads_back(title):
    page = Page(Figure(90, 90, ()), bookmark=title)
    with pikepdf.open(io.BytesIO(to_pdf([page], Fonts(), Info(title)))) as pdf:
        assert str(pdf.docinfo.Title) == str(pdf.Root.Outlines.First.Title) == title


def test_an_id_is_printed_where_its_glyphs_are_set_even_if_the_font_offsets_them(monkeypatch):
    def offset(self, *arguments, **options):
        found = real(self, *arguments, **options)
        return [(cluster, start, 0.03, advance + 0.07) for cluster, start, _, advance in found]

    real, puzzle_id = Face.shape, "4-2-435dqff"
    monkeypatch.setattr(Face, "shape", offset)
    fonts = Fonts({"regular": LATO["bold"]})
    pdf = to_pdf([Page(Figure(200, 90, (Text(0, 40, puzzle_id, 20),)))], fonts, Info(""))
    with pdfium.PdfDocument(pdf) as document:
        page = document[0].get_textpage()
        lefts = [page.get_charbox(at, loose=True)[0] for at in range(len(puzzle_id))]
    wanted = [20 * each.x for each in fonts.line(puzzle_id, "regular").clusters]
    assert lefts == pytest.approx(wanted, abs=0.3)
