import pytest

import pipeline


@pytest.mark.parametrize("spelling", ["9-3-1CN", " 9-3-001cn ", "9–3–1cn", "9-3-1cn-rotate180"])
def test_an_id_has_one_spelling(spelling):
    assert pipeline.puzzle_from_id(spelling).id == "9-3-1cn"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "9-9-a",
        "x9-7-a",
        "5-1-a",
        "9-3",
        "9-3-a-spiral",
        "m5-1-a-mirror",
        "a8-3-a",
        "9-3-" + "z" * 65,
        "i2345678923",
    ],
)
def test_a_bad_id_is_refused(text):
    with pytest.raises(pipeline.InputError):
        pipeline.puzzle_from_id(text)


def test_picked_seeds_are_easy_to_type():
    seeds = [each.id.split("-")[2] for each in pipeline.generate(6, 1, 300, seed="a")]
    assert max(map(len, seeds)) == 7 and not set("".join(seeds)) & set("0o1li")
