"""An ID gives the same puzzle for ever. Entries in golden.json are added, never changed."""

import json
from pathlib import Path

import pytest

import pipeline
from pipeline.puzzles.making import prove, repeat_key
from pipeline.puzzles.registry import KINDS
from pipeline.puzzles.stream import Stream

GOLDEN = json.loads((Path(__file__).parent / "data/golden.json").read_text())


def fingerprint(puzzle_id):
    puzzle = pipeline.puzzle_from_id(puzzle_id)
    record = pipeline.to_record(puzzle)
    return [
        record["givens"],
        record.get("regions"),
        f"{repeat_key(puzzle.board):016x}",
        prove(puzzle.board).id,
    ]


@pytest.mark.parametrize("puzzle_id", GOLDEN["ids"])
def test_an_id_keeps_its_puzzle_its_ledger_key_and_its_imported_id(puzzle_id):
    assert fingerprint(puzzle_id) == GOLDEN["ids"][puzzle_id]


def test_every_kind_and_level_has_a_golden_id():
    covered = {tuple(puzzle_id.split("-")[:2]) for puzzle_id in GOLDEN["ids"]}
    assert covered == {(code, str(level)) for code, kind in KINDS.items() for level in kind.levels}


@pytest.mark.parametrize("line", GOLDEN["lines"], ids=str)
def test_a_seed_keeps_its_ids(line):
    assert [each.id for each in pipeline.generate(count=3, jobs=1, **line["order"])] == line["ids"]


def test_the_stream_is_splitmix64():
    stream = Stream()
    stream.state = 1234567
    assert [stream.word(), stream.word()] == [6457827717110365317, 3203168211198807973]
