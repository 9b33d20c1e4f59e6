import pytest

from tests.puzzle_files import givens, only_problem
from tests.workbooks import zipped


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (f"%PDF-1.4\n({givens()}) Tj".encode(), "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0", "PNG picture"),
        (b"\xff\xd8\xff\xe0\0", "JPEG picture"),
        (b'<?xml version="1.0"?>\n<svg/>', "SVG picture"),
        (b"<!DOCTYPE html><table></table>", "web page"),
        (b"{\\rtf1 123}", "RTF"),
        (zipped({"word/document.xml": ""}), ".docx"),
        (zipped({"puzzles.txt": givens()}), "zip archive"),
        (zipped({"Index/Document.iwa": ""}), ".numbers"),
        (b"\xd0\xcf\x11\xe0" + "Workbook".encode("utf-16-le"), ".xls"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_known_kind_of_file_is_refused_by_name(data, said):
    assert said in only_problem(data).cause
