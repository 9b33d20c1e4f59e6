import pytest

from pipeline.names import ascii_stem, file_stem


@pytest.mark.parametrize(
    ("title", "most", "whole", "plain"),
    [
        ("Kid’s Rätsel: Vol. 2", 40, "Kids-Rätsel-Vol-2", "Kids-Raetsel-Vol-2"),
        ("Winter Sudoku Book", 15, "Winter-Sudoku", "Winter-Sudoku"),
        ("겨울스도쿠", 7, "겨울", ""),
        ("../?", 40, "", ""),
    ],
)
def test_a_title_becomes_the_whole_words_that_fit(title, most, whole, plain):
    assert (file_stem(title, most), ascii_stem(title, "de", most)) == (whole, plain)
