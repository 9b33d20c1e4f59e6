from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pipeline
from pipeline.formats.class_lists import read_class_list
from tests.support import DATA, refusal, write
from tests.workbooks import ods, xlsx


def read(text):
    return read_class_list(write("class.csv", text))


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Adé\n\nKim Lee\n",
        "Name\nZoë Adé\nKim Lee",
        "Class 4B;;\nNo.;Last name;First name\n1;Adé;Zoë\n;;\n2;Lee;Kim",
        'id,Student Name,email\n7,"Zoë Adé",a@example.org\n8,Kim Lee,b@example.org',
        "1\tZoë\tAdé\n2\tKim\tLee",
        "Nr.;Name;Vorname\n1;Adé;Zoë\n2;Lee;Kim\n;Summe;2",
        "Nom de l'élève;Prénom;Classe\nAdé;Zoë;CM1\nLee;Kim;CM1",
        "Apellidos,Nombre\nAdé,Zoë\nLee,Kim",
        "Cognome e nome\nZoë Adé\nKim Lee",
        "Full name,First name\nZoë Adé,Zoë\nKim Lee,Kim",
        "Parent name,Legal Surname,Legal Forename,UPN\nA B,Adé,Zoë,X1\nC D,Lee,Kim,X2",
        "sourcedId,givenName,middleName,familyName\nu1,Zoë,A,Adé\nu2,Kim,,Lee",
        "Last, First, Grade\nAdé, Zoë, 4\nLee, Kim, 4",
        "Teacher,Ms Roe\nRoom,4\n#ID,Student\n7,Zoë Adé\n8,Kim Lee\nPrinted 4 Jan 2027",
        "Name,Age\nZoë Adé,7\nPage 1 of 2\nName,Age\nKim Lee,8\nTotal students: 2\nAverage,7.5",
        "Mrs Roe's class\n1. Zoë Adé\n2) Kim Lee\n2 pupils",
        "# from the office\n4B\n- Zoë Adé\n- Kim Lee",
        "S001,Zoë Adé,F,4B,z@example.org\nS002,Kim Lee,M,4B,k@example.org",
        "Oak Class\n1 Zoë Adé <z@example.org>\n2 Kim Lee <k@example.org>",
        "Uczeń;Punkty\nZoë Adé;7\nKim Lee;8\nSuma;15",
        "Rhif,Enw\n1,Zoë Adé\n2,Kim Lee\n3,",
        "| No | Name |\n|---|---|\n| 1 | Zoë Adé |\n| 2 | Kim Lee |",
        "ID   Name      Class\n11   Zoë Adé   4B\n12   Kim Lee   4B",
    ],
)
def test_class_lists(text):
    assert read(text).names == ["Zoë Adé", "Kim Lee"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lee, Kim\nLee, Bo", ["Lee, Kim", "Lee, Bo"]),
        ("Bo Lee\nAl Roe, Jr., 3rd\nKim Poe", None),
        ("Name,Class\nLee, Kim,4B\nRoe,4B", ["Lee, Kim", "Roe"]),
        ("Last name, First name;Class\nLee, Kim;4B", ["Lee, Kim"]),
        ("Voornaam;Tussenvoegsel;Achternaam\nJan;van;Dijk\nEva;;Bos", ["Jan van Dijk", "Eva Bos"]),
        ("Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Gil", ["Ana Ruiz Gil"]),
        ("성,이름\n김,민수", ["김민수"]),
        ("이름,성\n김민수,남\n이지아,여", ["김민수", "이지아"]),
        ("Ann\nChristian\nAda\nPeter List\nPage\nPupil 1", None),
        ("Adi\nSuma\nIme\nAnna Maria van der List\nMedia", None),
        ("Bo,Lee\nAnna,Child\nAl,Page", ["Bo Lee", "Anna Child", "Al Page"]),
        ("First name,Last name\nSum,Lee\nAl,Mean", ["Sum Lee", "Al Mean"]),
        ("Student\n1001\n1002", ["1001", "1002"]),
        ('Name,Age\n"Kim\nLee",7', ["Kim Lee"]),
    ],
)
def test_names_are_kept_whole(text, names):
    assert read(text).names == (names or text.split("\n"))


@pytest.mark.parametrize("path", sorted((DATA / "classes").iterdir()), ids=lambda path: path.stem)
def test_lists_that_were_misread(path):
    special = {
        "class-korean": ["가나다", "라마바"],
        "class-last-first": ["One, Alpha", "One, Beta"],
    }
    assert read_class_list(path).names == special.get(path.stem, ["Alpha One", "Beta Two"])


@pytest.mark.parametrize(
    ("encoding", "said"),
    [("utf-8-sig", "UTF-8"), ("utf-16", "UTF-16"), ("cp1252", "1252"), ("mac_roman", "Mac Roman")],
)
def test_the_encoding_is_named(encoding, said):
    Path("class.csv").write_text("Name\nZoë Müller\nJosé", encoding=encoding)
    names, (note,), *_ = read_class_list(Path("class.csv"))
    assert names == ["Zoë Müller", "José"] and said in note


def test_one_line_says_how_it_was_read():
    assert read("Year 4\nID,Surname,Forename\n7,Lee,Kim\nTotal,1").notes == [
        "class.csv: 1 pupil from columns 'Forename' and 'Surname', read as UTF-8."
        " Left out: 'Year 4' (line 1) and 'Total, 1' (line 4)."
    ]


def test_two_pupils_of_one_name_each_get_a_sheet():
    names, notes, *_ = read("Kim Lee\nBo\nKim Lee")
    assert names == ["Kim Lee", "Bo", "Kim Lee"] and "lines 1 and 3" in notes[1]


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_workbooks(workbook):
    rows = [["", "Class 4B", ""], ["", "No.", "Name"], ["", 1, "Zoë Adé"], ["", 2, "Lee, Kim"]]
    Path("class").write_bytes(workbook({"About": [["Exported today"]], "Empty": [], "4B": rows}))
    names, notes, *_ = read_class_list(Path("class"))
    assert names == ["Zoë Adé", "Lee, Kim"]
    assert "sheet '4B'" in notes[0] and "not 'About'." in notes[1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Age\nKim,7\n,8", "line 3: No name"),
        ("ID,Name\n1001,Kim\n1002,", "line 3: No name"),
        ("Name\nKim\n#N/A", "line 3: No name"),
        ("Name\nKim\n???", "line 3: The name '???' lost"),
        ('Name\n"Kim\nBo\nAl', "line 2: A quotation mark"),
        ("Kim,Lee,Red\nBo,Roe,Blue", "cannot be told"),
        ("No,Name,No,Name\n1,Al,2,Cy", "side by side"),
        ("Boys,Girls\nAl,Ann", "side by side"),
        ("<html><table>", "web page"),
        ("Name\n", "no names"),
        ("Kim\n" * 10_001, "10,000 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_no_pupil_is_dropped_or_made_up(text, words):
    assert words in refusal(read, text)


PIECES = [*',,;\t|"\n\n\n#1 -\x1e\x1f', "Name", "Last", "Student", "Total", "Kim", "4B", "성", "ID"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_names_or_a_mend(text):
    try:
        names, notes, *_ = read(text)
        assert all(name and name.isprintable() for name in names)
        assert f"{len(names)} pupil" in notes[0]
    except pipeline.InputError as error:
        assert error.problems[0].mend
