import pytest

import pipeline
from pipeline.formats.writing import WRITERS


@pytest.mark.parametrize(
    ("format", "order"),
    [
        *((format, {"size": 9}) for format in WRITERS),
        *(
            (format, {"size": size})
            for format in ("text", "line", "csv", "sdm", "ipuz")
            for size in (4, 6, 12, 16)
        ),
        *(
            (format, {"variant": variant})
            for format in ("text", "line", "csv", "jsonl")
            for variant in ("jigsaw", "diagonal")
        ),
        *(
            (format, {"puzzle": family})
            for format in ("text", "line", "csv", "jsonl")
            for family in ("maze", "apart")
        ),
    ],
    ids=str,
)
def test_what_is_written_reads_back(format, order):
    puzzles = list(
        pipeline.generate(level=1, count=17 if order.get("size") == 4 else 3, seed="a", **order)
    )
    found = pipeline.parse_puzzles(
        "".join(WRITERS[format](puzzles)), puzzle=order.get("puzzle"), variant=order.get("variant")
    )
    assert [getattr(each, "board", each) for each in found] == [each.board for each in puzzles]


def test_a_format_that_cannot_hold_a_kind_says_so(cli):
    result = cli("generate", "--variant", "jigsaw", "--format", "sdm")
    assert (result.code, result.out) == (2, "")
