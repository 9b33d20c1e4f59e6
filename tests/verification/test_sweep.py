"""Seeded damage to every page of every file, over page sizes and layouts; and harmless rewrites."""

import datetime as dt
import random
import shutil
from pathlib import Path

import pikepdf
import pytest

import pipeline
from tests.support import faults, outside, write
from tests.verification.harm import HARMS, changed_area, picture

MIXED = [{"puzzle": "maze", "size": 5}, {"puzzle": "apart", "size": 12}, {"variant": "diagonal"}]
BOOKS = {
    "6x9": {"title": "T", "count": 4, "page": "6x9in", "layout": 2},
    "small solutions": {
        "count": 3,
        "page": "A5",
        "show_id": False,
        "layout": {"solutions_per_page": 9},
    },
    "hints": {
        "title": "T",
        "page": "Letter",
        "layout": 6,
        "hints": True,
        "level": "hard",
        "count": 1,
    },
    "mixed": {"page": "5x8in", "count": 1, "sections": MIXED, "player": "https://example.org/"},
    "shapes": {"size": 6, "symbols": "shapes", "style": "friendly", "count": 2, "page": "A6"},
    "class": {"size": 4, "count": 2, "page": "A5", "class": ["Ann", "Bo"], "rules": True},
}
LEAST_AREA = 0.5  # square points: about a full stop in small type


def build(name):
    if name == "daily":
        config = write(
            "feed.yaml", "title: T\ndaily: {start: 2027-01-04, week: {mon: {size: 6}, tue: {}}}"
        )
        return pipeline.build_daily(config, date=dt.date(2027, 1, 5)).folders[0]
    if name == "handoff":
        settings = {
            "title": "T",
            "isbn": "9780306406157",
            "size": 4,
            "count": 1,
            "page": "A6",
            "rules": False,
        }
        return pipeline.build_handoff(settings).folder
    return pipeline.build_book({"seed": "a"} | BOOKS[name], booklet=name == "shapes").folder


@pytest.mark.parametrize("name", [*BOOKS, "daily", "handoff"])
def test_damage_to_any_page_is_a_fault_on_that_page(name):
    original, dice, total = build(name), random.Random(name), 0
    for turn in range(2):
        folder, damaged = shutil.copytree(original, Path(f"copy{turn}")), set()
        for path in sorted(original.glob("*.pdf")):
            with pikepdf.open(path) as pdf:
                before = [picture(path, index) for index in range(len(pdf.pages))]
                for page, image in zip(pdf.pages, before, strict=True):
                    dice.choice(HARMS)(pdf, page, dice, image)
                pdf.save(folder / path.name)
            damaged |= {
                (path.name, index + 1)
                for index, image in enumerate(before)
                if changed_area(image, picture(folder / path.name, index)) >= LEAST_AREA
            }
        assert (
            damaged - {(each.file, each.page) for each in pipeline.verify(folder).faults} == set()
        )
        total += len(damaged)
    assert total >= 3


@pytest.mark.parametrize("name", ["6x9", "mixed", "shapes"])
def test_a_plain_rewrite_passes(name):
    folder = build(name)
    for path in folder.glob("*.pdf"):
        outside("qpdf", "--linearize", "--object-streams=generate", path, "between.pdf")
        outside("gs", "-q", "-o", path, "-sDEVICE=pdfwrite", "between.pdf")
    assert pipeline.verify(folder).faults == []


@pytest.mark.parametrize(
    "settings",
    [
        {"title": "Sudoku for ages 6-8 - volume 2", "subtitle": "Try 9-3-k7m2xq4 first", "size": 4},
        {"class": ["Sofia Grif\ufb01n", "Ann\u00a0Lee-", "Zoe\u0308 \u00bd"], "size": 4},
        {"title": "\ufb01ne", "sections": [{"title": "Of\ufb01ce hours-", "size": 4}, {"size": 6}]},
    ],
)
def test_users_words_are_no_fault(settings):
    assert faults(pipeline.build_book({"count": 1} | settings)) == []


def test_shapes_carry_no_invisible_text():
    built = pipeline.build_book(BOOKS["shapes"] | {"show_id": False})
    with pikepdf.open(built.files[0]) as pdf:
        assert not [each for page in pdf.pages for each in pikepdf.parse_content_stream(page, "Tr")]
