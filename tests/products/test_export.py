import csv
import io
from xml.etree import ElementTree

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image
from pptx import Presentation
from pptx.enum.shapes import MSO_SHAPE_TYPE

import pipeline
from pipeline.figure import Shape, Text, polygon
from pipeline.formats.merge_index import index_files
from pipeline.render.slides.markup import EMU, geometry
from pipeline.render.slides.paragraphs import paragraphs_of
from pipeline.text.fonts import default_fonts

TITLE = '=SUM(1) & <b>"Zoë"</b>'
BOOK = {
    "title": TITLE,
    "seed": "export",
    "theme": "playful",
    "count": 1,
    "rules": False,
    "sections": [
        {"title": TITLE, "size": 6, "count": 2},
        {"size": 4, "symbols": "sea"},
        {"puzzle": "word-search", "size": 6},
    ],
}
SMALL = {"size": 4, "count": 2}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return pipeline.build_book(BOOK, tmp_path_factory.mktemp("book"), jobs=1).manifest


def export(folder, config=BOOK, **options):
    return pipeline.export_book(config, folder, jobs=1, **options)


def index_of(folder):
    return list(csv.DictReader(io.StringIO((folder / "index.csv").read_text("utf-8-sig"))))


def names_in(folder):
    return {path.name for path in folder.iterdir()}


def test_each_file_holds_its_grid_and_nothing_else(tmp_path, book):
    export(tmp_path, format="pdf")
    rows = index_of(tmp_path)
    assert [row["id"] for row in rows] == [each["id"] for each in book["puzzles"]]
    assert [row["@key"] for row in rows] == ["", "", "key-001.pdf", ""]
    listed = {row[column] for row in rows for column in row if column.startswith("@")} - {""}
    assert names_in(tmp_path) == listed | {"index.csv", "index-indesign.txt"}

    def text_of(name):
        with pdfium.PdfDocument(tmp_path / name) as document:
            return "".join(document[0].get_textpage().get_text_range().split())

    for row, record in zip(rows[:2], book["puzzles"], strict=False):
        assert text_of(row["@puzzle"]) == record["givens"].replace(".", "")
        assert sorted(text_of(row["@solution"])) == sorted(record["solution"])
    assert text_of("puzzle-003.pdf") == ""  # its symbols are pictures
    assert all(word.upper() in text_of("puzzle-004.pdf") for word in book["puzzles"][3]["words"])


def test_users_text_stays_text_in_the_index():
    cells = ["=1+1", " @x", "-2", "+a", 'a, "b"\nc', "Zoë", "a=b"]
    files = index_files([{"title": cell, "empty": ""} for cell in cells])
    expected = [["title"], *(["'" * (at < 4) + cell] for at, cell in enumerate(cells))]
    assert [*csv.reader(io.StringIO(files["index.csv"].decode("utf-8-sig")))] == expected
    twin = io.StringIO(files["index-indesign.txt"].decode("utf-16"))
    assert [*csv.reader(twin, delimiter="\t")] == expected
    assert index_files([{"number": "1"}]) == {"index.csv": b"number\r\n1\r\n"}


@pytest.mark.parametrize("transparent", [False, True])
def test_the_paper_can_be_left_out(tmp_path, transparent):
    export(tmp_path / "png", SMALL, transparent=transparent, pixels=240)
    with Image.open(tmp_path / "png/puzzle-001.png") as image:
        assert (image.size, round(image.info["dpi"][0])) == ((240, 240), 51)
        alpha = image.convert("RGBA").getchannel("A")
    assert (alpha.getpixel((12, 12)), alpha.getextrema()[1]) == (0 if transparent else 255, 255)
    export(tmp_path / "svg", SMALL, format="svg", transparent=transparent)
    svg = ElementTree.parse(tmp_path / "svg/solution-002.svg").getroot()
    assert (svg.get("width"), svg.find("{*}rect") is None) == ("120mm", transparent)


def test_a_new_export_removes_only_the_last_ones_files(tmp_path):
    export(tmp_path, SMALL, format="svg")
    (tmp_path / "puzzle-009.svg").write_text("mine")
    built = export(tmp_path, SMALL | {"count": 1}, format="pdf", transparent=True, pixels=500)
    assert names_in(tmp_path) == {
        "index.csv",
        "puzzle-001.pdf",
        "solution-001.pdf",
        "puzzle-009.svg",
    }
    assert [note.split()[0] for note in built.notes] == ["--transparent", "--width"]
    (tmp_path / "index.csv").write_text("my,own\n")
    with pytest.raises(pipeline.InputError, match="not an export's"):
        export(tmp_path, SMALL)


def test_a_printers_pictures_are_for_its_press(tmp_path):
    export(tmp_path, SMALL | {"print": "kdp"}, format="pdf")
    with pikepdf.open(tmp_path / "puzzle-001.pdf") as pdf:
        assert pdf.docinfo["/GTS_PDFXConformance"] == "PDF/X-1a:2001"


@pytest.mark.parametrize(
    ("config", "options", "cause"),
    [
        (SMALL | {"class": 2}, {}, "class pack"),
        ({"daily": {"start": "2027-01-04", "week": {"monday": {"size": 4}}}}, {}, "daily feed"),
        ({"count": 5001}, {}, "5,000 puzzles"),
        (SMALL, {"format": "gif"}, "not a format"),
        (SMALL, {"pixels": 5}, "5 pixels wide"),
    ],
)
def test_what_cannot_be_exported_is_refused(tmp_path, config, options, cause):
    with pytest.raises(pipeline.InputError, match=cause):
        export(tmp_path / "out", config, **options)
    assert names_in(tmp_path) == set()


def test_slides_have_the_books_grids_in_their_places(tmp_path, book):
    built = export(tmp_path, format="pptx")
    deck = Presentation(tmp_path / "book.pptx")
    size = deck.slide_width / EMU, deck.slide_height / EMU
    assert (len(deck.slides), size) == (book["pages"], pytest.approx(book["trim"], abs=0.01))
    for record in book["puzzles"][:2]:
        for name, start, values in (
            ("Puzzle", "", "givens"),
            ("Solution", "solution_", "solution"),
        ):
            shapes = deck.slides[record[f"{start}page"] - 1].shapes
            (grid,) = (each for each in shapes if each.name == f"{name} {record['id']}")
            (x, y, width, _), cells = record[f"{start}box"], ["."] * 36
            for digit in (each for each in grid.shapes if each.name == "Cell"):
                across = ((digit.left + digit.width / 2) / EMU - x) * 6 / width
                down = ((digit.top + digit.height / 2) / EMU - y) * 6 / width
                assert (across % 1, down % 1) == pytest.approx((0.5, 0.5), abs=0.02)
                cells[int(down) * 6 + int(across)] = digit.text_frame.text
            assert "".join(cells) == record[values]
    shapes = [each for slide in deck.slides for each in slide.shapes]
    assert TITLE in [each.text_frame.text for each in shapes if each.has_text_frame]
    assert deck.core_properties.title == TITLE
    assert "Fredoka, Lilita One and Nunito" in built.notes[-1]


def test_slides_hold_pictures_and_pdf_pages_and_are_the_same_each_time(tmp_path):
    Image.new("L", (300, 400), 90).save(tmp_path / "page.jpg")
    own = pipeline.build_book(SMALL | {"count": 1}, tmp_path / "own", jobs=1).files[0]
    config = SMALL | {"front": [str(tmp_path / "page.jpg"), {"file": str(own), "pages": 1}]}
    first, second = (export(tmp_path / name, config, format="pptx").files[0] for name in "ab")
    assert first.read_bytes() == second.read_bytes()
    for slide in list(Presentation(first).slides)[:2]:
        assert MSO_SHAPE_TYPE.PICTURE in [each.shape_type for each in slide.shapes]


def test_a_paragraph_is_one_box_and_columns_are_not():
    fonts = default_fonts()
    after = fonts.width("One ", 10)
    texts = [Text(0, 10, "One", 10), Text(after, 10, "two", 10, "bold"), Text(0, 23, "three", 10)]
    texts += [Text(0, 50, "Apart", 10), Text(90, 50, "Beside", 10)]
    found = [
        [[text.text for text in line] for line in each] for each in paragraphs_of(texts, fonts)
    ]
    assert found == [[["One ", "two"], ["three"]], [["Apart"]], [["Beside"]]]


def test_overlapping_fills_leave_no_hole():
    squares = [polygon((at, at), (at + 2, at), (at + 2, at + 2), (at, at + 2)) for at in (0, 1)]
    assert geometry(Shape(squares[0] + squares[1], fill=0.0))[1].count("<a:moveTo>") == 1


def test_slides_that_somebody_has_edited_are_never_replaced(tmp_path):
    config = SMALL | {"count": 1, "rules": False}
    export(tmp_path, config, format="pptx")
    (path,) = export(tmp_path, config | {"title": "New"}, format="pptx").files
    deck = Presentation(path)
    deck.slides[0].shapes[0].left += 1
    deck.save(path)
    edited = path.read_bytes()
    with pytest.raises(pipeline.InputError, match="saved by another program"):
        export(tmp_path, config, format="pptx")
    assert path.read_bytes() == edited
