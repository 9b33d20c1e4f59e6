import pytest

import pipeline
from pipeline.products.design import printer_for
from tests.support import build


@pytest.mark.parametrize(
    ("size", "white", "cream"),
    [
        ("6x9in", 828, 776),
        ("8.25x6in", 800, 750),
        ("8.25x8.25in", 800, 750),
        ("A4", 780, 730),
        ("8.5x8.5in", 590, 550),
        ("Letter", 590, 550),
    ],
)
def test_kdps_page_limits(size, white, cream):
    configs = (
        pipeline.load_config(
            {"count": 1, "page": size, "print": {"profile": "kdp", "paper": paper}}
        )
        for paper in ("white", "cream")
    )
    assert [printer_for(config).max_pages for config in configs] == [white, cream]


@pytest.mark.parametrize(
    ("profile", "size", "noted"),
    [
        ("lulu", "A3", True),
        ("ingramspark", "A3", True),
        ("lulu", "6.3x9in", True),
        ("lulu", "A5", False),
        ("ingramspark", "A4", False),
        ("shop", "A3", False),
    ],
)
def test_a_size_that_may_not_be_on_the_printers_list_gets_a_note(profile, size, noted):
    notes = build(print=profile, page=size, size=4, count=1).notes
    assert any("its own list" in note for note in notes) == noted
