"""A workbook that teaches in order, and what an older one keeps."""

import re

import pytest
import yaml

import pipeline
from pipeline.products.messages import numbers_text
from pipeline.puzzles.sudoku.ladder import EVERY_LEVEL
from tests.puzzles.sudoku.by_hand import Grid
from tests.support import PDF, ROOT, build, page_texts, refusal, write

SINGLES = ["hidden-single", "naked-single"]
CHAPTERS = [*SINGLES, "pointing", "naked-pair", "x-wing", "skyscraper"]
NAMES = ["Hidden Single", "Naked Single", "Pointing", "Naked Pair", "X-Wing", "Skyscraper"]


def chapters(*techniques, **settings):
    sections = [{"requires": name} for name in techniques]
    return {"seed": "course", "count": 2, "sections": sections} | settings


def finishes(board, techniques):
    cells, removed = list(board.cells), set()
    while uses := next(filter(None, map(Grid(cells, removed).uses, SINGLES)), None):
        for ((cell, digit),) in uses:
            cells[cell] = digit
        while not any(map((grid := Grid(cells, removed)).uses, SINGLES)):
            if not (
                more := {mark for name in techniques for use in grid.uses(name) for mark in use}
            ):
                break
            removed |= more
    return all(cells)


def test_a_course_teaches_everything_before_it_is_used():
    built = pipeline.build_book(chapters(*CHAPTERS, course=True, hints=True, title="T"))
    pages = page_texts(PDF)
    lessons = [page.split(" The idea ")[0] for page in pages if " The idea " in page]
    assert lessons == [
        NAMES[0], "Pencil Marks", *NAMES[1:5], "Strong and Weak Links", "Skyscraper",
    ]  # fmt: skip
    assert "Two cells see each other" in next(page for page in pages if " The idea " in page)
    assert not any(page.startswith("Techniques") for page in pages) and not built.notes
    hints = " ".join(pages[built.manifest["puzzles"][-1]["page"] :])
    hinted = re.findall(
        r"\d+ ([A-Z][A-Za-z -]+) · (?:with \d+ of \d+ filled in|at the start)", hints
    )
    assert hinted == [name for name in NAMES for _ in range(2)]
    assert "Strong link Weak link" in hints
    for index, record in enumerate(built.manifest["puzzles"][4::2], 2):
        board = pipeline.puzzle_from_id(record["id"]).board
        assert finishes(board, CHAPTERS[2 : index + 1]) and not finishes(board, CHAPTERS[2:index])


def test_the_workbook_goes_from_the_first_single_to_a_chain_in_order():
    taught = [each.drill for each in pipeline.load_config(ROOT / "configs/workbook.yaml").sections]
    assert taught == sorted(taught, key=list(EVERY_LEVEL).index)
    assert (taught[0], taught[-1]) == ("hidden-single", "alternating-chain")


def test_a_course_that_starts_late_assumes_what_comes_before():
    config = pipeline.load_config(chapters("naked-pair", "x-wing", "claiming", course=True))
    first, second, _ = (each.supply.taught for each in config.sections)
    assert first == ("full-house", *SINGLES, "pointing", "claiming", "naked-pair")
    assert second == (*first, "x-wing")


def test_a_special_case_can_be_drilled_after_the_chain_that_takes_it_in():
    built = pipeline.build_book(
        chapters("x-chain", "skyscraper", course=True, count=1, lesson=False)
    )
    assert "skyscraper" in built.manifest["puzzles"][1]["techniques"]


def test_only_a_course_drills_the_hidden_single():
    assert "No level adds" in refusal(pipeline.load_config, chapters("hidden-single"))


def test_a_course_without_chapters_gets_a_note():
    assert any("'course' has no effect" in note for note in build(course=True, size=4).notes)


def test_an_older_workbook_is_told_which_drills_need_a_later_chapter():
    config = chapters("pointing", "claiming", "naked-pair", lesson=True, count=1)
    config["sections"][0]["count"] = 5
    built = pipeline.build_book(config)
    (note,) = built.notes
    early = [
        record["number"]
        for record in built.manifest["puzzles"][:5]
        if not finishes(pipeline.puzzle_from_id(record["id"]).board, ["pointing", "hidden-pair"])
    ]
    assert early and numbers_text(early) in note and "'course: true'" in note


def test_a_published_workbook_cannot_turn_into_a_course():
    config = chapters("pointing", count=1, edition="first")
    pipeline.build_book(path := write("book.yaml", yaml.safe_dump(config)))
    pipeline.publish_edition(path)
    changed = write("book.yaml", yaml.safe_dump(config | {"course": True}))
    assert "edition" in refusal(pipeline.build_book, changed)


# Pages, and the first puzzle's and solution's, as the first release printed them.
@pytest.mark.parametrize(
    ("settings", "released"),
    [
        ({"count": 24, "page": "A5"}, (20, 1, 17)),
        ({"level": "hard", "requires": "hidden-pair", "lesson": True, "page": "A5"}, (12, 2, 12)),
        ({"level": "very-hard", "requires": "x-wing", "lesson": True}, (7, 2, 7)),
    ],
)
def test_better_lessons_and_hints_move_no_page(settings, released):
    manifest = build(hints=True, **settings).manifest
    first = manifest["puzzles"][0]
    assert (manifest["pages"], first["page"], first["solution_page"]) == released
    assert "filled in" in " ".join(page_texts(PDF))
