import pytest

from pipeline.formats.names import read_names
from tests.support import refusal, write


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Adé\n\nKim Lee\n",
        "Name\nZoë Adé\nKim Lee",
        "Class 4B;;\nNo.;Last name;First name\n1;Adé;Zoë\n;;\n2;Lee;Kim",
        'id,Student Name,email\n7,"Zoë Adé",a@example.org\n8,Kim Lee,b@example.org',
        "1\tZoë\tAdé\n2\tKim\tLee",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_class_lists(text, encoding, tmp_path):
    (tmp_path / "class.csv").write_text(text, encoding=encoding)
    assert read_names(tmp_path / "class.csv") == ["Zoë Adé", "Kim Lee"]


def test_a_pupil_with_no_name_is_not_dropped():
    assert "line 3" in refusal(read_names, write("class.csv", "Name,Age\nKim,7\n,8"))


def test_a_line_break_in_a_name_is_a_space():
    assert read_names(write("class.csv", 'Name,Age\n"Kim\nLee",7')) == ["Kim Lee"]


def test_a_class_list_from_korean_excel(tmp_path):
    (tmp_path / "class.csv").write_text("번호,이름\n1,김민수", encoding="cp949")
    assert read_names(tmp_path / "class.csv") == ["김민수"]
