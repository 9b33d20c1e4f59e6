import datetime as dt

import pytest

from pipeline.config.filenames import USUAL, Values, parse_pattern, stem_of
from tests.support import refusal

VALUES = Values(dt.date(2027, 3, 5), 42, "quick", "puzzle", "very-easy", "killer")


@pytest.mark.parametrize(
    ("pattern", "named", "unnamed"),
    [
        (USUAL, "quick-puzzle", "puzzle"),
        ("s_{date:%Y%m%d}_{name}_{part}", "s_20270305_quick_puzzle", "s_20270305_puzzle"),
        ("{date} {part}.{name}", "2027-03-05 puzzle.quick", "2027-03-05 puzzle"),
        ("{number:05d}_{name}{part}", "00042_quickpuzzle", "00042_puzzle"),
        ("{ Name:upper }.{part}{date:%a%j}", "QUICK.puzzleFri064", "puzzleFri064"),
        ("{name}_{name}_{kind}{part}", "quick_quick_killerpuzzle", "killerpuzzle"),
        ("{level}{date:%y년}{part}", "very-easy27년puzzle", "very-easy27년puzzle"),
    ],
)
def test_a_pattern_is_filled_and_a_missing_name_leaves_no_gap(pattern, named, unnamed):
    assert stem_of(parse_pattern(pattern), VALUES) == named
    assert stem_of(pattern, VALUES._replace(name="")) == unnamed


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("../{part}", "slash"),
        ("a\\{part}", "slash"),
        ("{date:%Y/%m}{part}", "slash"),
        ("{date:%D}{part}", "not a form for a date"),
        ("{date:YYYYMMDD}{part}", "not a form for a date"),
        ("{date.year}{part}", "no field"),
        ("{name[0]}{part}", "no field"),
        ("{}{part}", "no field"),
        ("{nmber}{part}", "Did you mean 'number'"),
        ("{number:99999999}{part}", "not a form for a number"),
        ("{part:/>9}", "not a form for a word"),
        ("{part}{date:{name}}", "brace"),
        ("c:{part}", "cannot have ':'"),
        ("a\0{part}", "U+0000"),
        ("%Y%m%d_{part}", "inside its field"),
        ("{date}", "Without {part}"),
        ("{part}.PDF", "extension"),
        (".{part}", "hidden"),
        ("Aux .{part}", "device"),
        ("lpt{number}.{part}", "device"),
        ("수" * 70 + "{part}", "216 bytes"),
    ],
)
def test_a_pattern_that_would_not_name_one_plain_file_is_refused(pattern, cause):
    assert cause in refusal(parse_pattern, pattern)
