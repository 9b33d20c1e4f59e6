import json
from pathlib import Path

import pytest

import pipeline
from pipeline.ledger.store import OUTSIDE, Ledger, make_line
from tests.support import refusal

PATH = Path("set.ledger.jsonl")


@pytest.mark.parametrize("kind", ["9", "6", "m7", "a12"])
def test_a_stored_puzzle_that_was_swapped_for_another_proper_one_is_refused(kind):
    puzzle, other = (pipeline.puzzle_from_id(f"{kind}-1-{seed}") for seed in "ab")
    Ledger(PATH).save([make_line(OUTSIDE, "first", puzzle, number=1)])
    ledger = Ledger(PATH)
    assert ledger.puzzle(ledger.lines[0])[:3] == puzzle[:3]

    head, entry, end = PATH.read_text().splitlines()
    swapped = json.loads(entry) | pipeline.to_record(other) | {"id": puzzle.id}
    PATH.write_text("\n".join([head, json.dumps(swapped), end]))
    ledger = Ledger(PATH)
    message = refusal(ledger.puzzle, ledger.lines[0])
    assert f"line 2: Puzzle {puzzle.id} has been altered" in message
