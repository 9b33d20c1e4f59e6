import random

import pytest

import pipeline
from pipeline.formats.spreadsheets import COMPOUND, Sheet, is_spreadsheet, read_sheets
from tests.support import refusal
from tests.workbooks import ods, xlsx, zipped

ONE = '<table:table-cell office:value-type="float" office:value="1"'


@pytest.mark.parametrize("save", [xlsx, ods])
def test_every_sheet_is_read_as_text_from_a1(save):
    data = save({"One": [["", ""], ["", 7.0, "Zoë & Co"], ["", 2.5]], "Empty": [], "Two": [[1]]})
    assert is_spreadsheet(data)
    assert read_sheets(data, "book") == [
        Sheet("One", [["", "", ""], ["", "7", "Zoë & Co"], ["", "2.5", ""]]),
        Sheet("Empty", []),
        Sheet("Two", [["1"]]),
    ]


def test_an_error_is_not_an_empty_cell():
    data = xlsx({"A": '<row><c r="A1" t="e"><f>NA()</f><v>#N/A</v></c></row>'})
    assert read_sheets(data, "book")[0].rows == [["#N/A"]]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (COMPOUND + "Workbook".encode("utf-16-le"), ".xls"),
        (COMPOUND + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"Index/Document.iwa": ""}), ".numbers"),
        (zipped({"xl/workbook.bin": ""}), ".xlsb"),
        (xlsx({"A": [[1]]})[:-40], "damaged"),
        (xlsx({"A": '<row><c r="B1"><f>A1</f><v></v></c></row>'}), "B1 has no saved result"),
        (xlsx({"A": '<row><c><v>1</v></c><c r="XFD999999"><v>1</v></c></row>'}), "5,000,000"),
        (
            ods(
                {
                    "A": '<table:table-row table:number-rows-repeated="999999">'
                    f'{ONE} table:number-columns-repeated="999"/></table:table-row>'
                }
            ),
            "5,000,000",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(data, said):
    message = refusal(read_sheets, data, "book")
    assert is_spreadsheet(data) and message.startswith("book: ") and said in message


def test_text_and_other_archives_are_no_spreadsheets():
    assert not is_spreadsheet(b"xl/workbook.xml") and not is_spreadsheet(zipped({"a.txt": "1"}))


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_damaged_workbook_is_read_whole_or_refused(save):
    chance, whole = random.Random(1), save({"A": [[1, "b"]]})
    for _ in range(200):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            assert read_sheets(bytes(data), "book") == [Sheet("A", [["1", "b"]])]
        except pipeline.InputError as error:
            assert error.problems[0].file == "book"
