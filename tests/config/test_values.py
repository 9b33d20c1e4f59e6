import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pipeline
from pipeline.config.dates import parse_date
from pipeline.config.measures import parse_length, parse_page_size
from pipeline.figure import INCH, MM
from tests.support import refusal


def setting(key, written):
    return getattr(pipeline.load_config({"count": 1, key: written}).settings, key)


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("978-0-306-40615-7", "978-0-306-40615-7"),
        ("ISBN-13: 978 0 306 40615 7", "978-0-306-40615-7"),
        ("978–0306406157", "978-0306406157"),
        (9791090636071, "9791090636071"),
        ("ISBN 0-8044-2957-X", "9780804429573"),
    ],
)
def test_an_isbn_is_printed_as_typed(written, printed):
    assert setting("isbn", written) == printed


@pytest.mark.parametrize(
    ("written", "cause"),
    [("0-8044-2957-1", "check digit"), ("306406152", "not an"), ("4006381333931", "not an")],
)
def test_a_wrong_isbn_is_refused(written, cause):
    assert cause in refusal(setting, "isbn", written)


@pytest.mark.parametrize(
    ("spellings", "points"),
    [
        ("0.5”|0.5″|.5\"|0.5''|1/2 in|½ inch|0,5 in.|36 points|“0.5in”|0.5-inch", 36),
        ("12|12 millimetres|1.2 CM|“12”|12 ㎜", 12 * MM),
        ("1½”|1 1/2 inches|1-1/2in", 108),
    ],
)
def test_lengths(spellings, points):
    for written in spellings.split("|"):
        assert parse_length(written) == pytest.approx(points), written


@pytest.mark.parametrize(
    ("spellings", "points"),
    [
        ("8.5” × 11”|8½ x 11 in|8 1/2 by 11 inches|8.5 x 11|US Letter|8.5in x 11", (612, 792)),
        ("6x9|6″×9″|6 x 9 in (15.24 x 22.86 cm)|6 in. x 9 in.", (6 * INCH, 9 * INCH)),
        ("DIN A4|A 4|210x297|21 x 29,7 cm|A4 (portrait)|A4 (210 x 297 mm)", (210 * MM, 297 * MM)),
        ("A4-landscape|Landscape A4|A4, landscape|21x29.7cm landscape", (297 * MM, 210 * MM)),
    ],
)
def test_page_sizes(spellings, points):
    for written in spellings.split("|"):
        assert parse_page_size(written) == pytest.approx(points), written


def test_a_page_size_that_could_be_two_is_refused():
    assert "11x17in or 11x17cm" in refusal(parse_page_size, "11 x 17")
    assert "two different" in refusal(parse_page_size, "A4 (6x9in)")


@pytest.mark.parametrize(
    ("spellings", "day"),
    [
        (
            "4 Jan 2027|January 4th, 2027|Monday, the 4th of January 2027|04-JAN-2027|2027. 1. 4."
            "|2027년 1월 4일 (월)|2027年1月4日|20270104|4. Januar 2027|4 de enero de 2027"
            "|lundi 4 janv. 2027|Mon 4/1/2027|2027-01-04T00:00:00Z|2027–01–04|2027 Jan 4",
            dt.date(2027, 1, 4),
        ),
        ("25/12/2027|12/25/2027|25.12.2027|25-12-2027|12/25/2027 0:00", dt.date(2027, 12, 25)),
        ("9/9/2027|Sept. 9, 2027|Thurs 9 Sep 2027", dt.date(2027, 9, 9)),
    ],
)
def test_dates(spellings, day):
    for written in spellings.split("|"):
        assert parse_date(written) == day, written


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("04/01/2027", "4 January or 1 April? Write 2027-01-04 or 2027-04-01."),
        ("4.1.2027", "ambiguous"),
        ("25/12/27", "year in full"),
        ("Tuesday 4 Jan 2027", "is a Monday"),
        ("2027-25-12", "not a date"),
        ("30 Feb 2027", "not a date"),
        ("January 2027", "not a date"),
        ("2027-01-04 15:00", "not a date"),
    ],
)
def test_a_doubtful_date_is_refused_with_the_cause(written, cause):
    assert cause in refusal(parse_date, written)


PIECES = [*"014/.,-x()½²٣”: ", "12", "2027", "00", "jan", "mon", "in", "mm", "a4", "landscape"]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_value_is_read_or_refused_with_a_mend(written):
    for parse in (parse_date, parse_length, parse_page_size):
        try:
            parse(written)
        except pipeline.InputError as error:
            assert error.problems[0].mend


@pytest.mark.parametrize(
    ("key", "written", "mend"),
    [
        ("layout", {"solutions_per_page": 24}, "Use 1, 2, 4, 6, 9, 12, 16, 20 or auto."),
        ("layout", 44, "Use 1, 2, 4, 6 or auto."),
        ("symmetry", "rotate45", "Use rotate180, "),
        ("symmetry", "rotat90", "Did you mean 'rotate90'?"),
    ],
)
def test_a_wrong_number_gets_the_allowed_ones(key, written, mend):
    assert mend in refusal(setting, key, written)
