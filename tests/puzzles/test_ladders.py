"""A published book keeps its grades when a later release learns a technique."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import pipeline
from pipeline.puzzles.registry import FAMILIES
from pipeline.puzzles.sudoku.grader import SudokuGrader
from tests.support import BEYOND, faults, refusal, write

MANIFEST, LEDGER = Path("output/mine/manifest.json"), Path("mine.ledger.jsonl")


class Cleverer(SudokuGrader):
    ladder = "cleverer"

    def grade(self, board, solution):
        return super().grade(board, solution)._replace(level=6)


@pytest.fixture
def published():
    write("mine.txt", BEYOND)
    built = pipeline.build_book(write("mine.yaml", "from: mine.txt"))
    pipeline.publish_edition("mine.yaml")
    return built


def learn(monkeypatch):
    sudoku = FAMILIES["sudoku"]
    monkeypatch.setitem(FAMILIES, "sudoku", replace(sudoku, graders=(Cleverer(), *sudoku.graders)))


def rename_ladder(text):
    for path in (MANIFEST, LEDGER):
        assert ', "ladder": "patterns"' in path.read_text()
        path.write_text(path.read_text().replace(', "ladder": "patterns"', text))


@pytest.mark.parametrize("named", [', "ladder": "patterns"', ""])
def test_a_reprint_is_graded_on_its_own_ladder(published, monkeypatch, named):
    rename_ladder(named)
    learn(monkeypatch)
    assert pipeline.grade(pipeline.parse_board(BEYOND)).grade.level == 6
    assert faults(published) == []
    reprint = pipeline.build_book("mine.yaml")
    (record,) = reprint.manifest["puzzles"]
    assert (record["level"], record["ladder"], faults(reprint)) == (None, "patterns", [])


def test_a_new_book_records_the_ladder_that_graded_it(monkeypatch):
    learn(monkeypatch)
    write("mine.txt", BEYOND)
    built = pipeline.build_book(write("mine.yaml", "from: mine.txt"))
    pipeline.publish_edition("mine.yaml")
    stored = json.loads(LEDGER.read_text().splitlines()[2])
    assert (stored["level"], stored["ladder"], faults(built)) == (6, "cleverer", [])


def test_an_unknown_ladder_asks_for_an_upgrade(published):
    rename_ladder(', "ladder": "later"')
    assert "Upgrade" in refusal(pipeline.verify, published.folder)
    assert "line 3" in refusal(pipeline.build_book, "mine.yaml")
