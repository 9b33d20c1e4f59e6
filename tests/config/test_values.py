import pytest

import pipeline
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
