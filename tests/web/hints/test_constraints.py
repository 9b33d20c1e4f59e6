"""Each technique of cages, sums and signs finds in the browser what it finds in the grader."""

import json
from collections import Counter

from pipeline.puzzles.constraints.deduction import deductions
from pipeline.puzzles.constraints.explain import Narrator
from pipeline.puzzles.constraints.ladder import TECHNIQUES, Ladder, mask_of
from pipeline.puzzles.masks import digits_of
from pipeline.puzzles.model import Board, Step
from tests.puzzles.constraints.random_tables import SORTS, five_grids, tables
from tests.web.hints.asking import ENGLISH, WORDINGS, for_browser

EACH = 3  # boards of each sort, and trials of a technique on each


def record_of(table, solution):
    return {
        "family": "any",
        "play": "fill",
        "columns": table.columns,
        "cells": table.cells,
        "answer": solution,
        "symbols": [str(digit) for digit in range(1, table.top + 1)],
        "units": table.units,
        "cages": [cage._asdict() for cage in table.cages],
        "less": table.less,
        "pictograms": [],
        "touching": [],
    }


def position_at(found, top):
    every = (1 << top) - 1
    return {
        "values": found.values,
        "notes": [digits_of(mask) for mask in found.candidates],
        "struck": [digits_of(mask and every - mask) for mask in found.candidates],
    }


def check(engine, table, solution, chosen, words):
    hints = engine.ask(
        "tryEach",
        puzzle=record_of(table, solution),
        trials=[(found.technique, position_at(found, table.top)) for found in chosen],
        words=for_browser(words),
    )
    narrator = Narrator(Board("any", table.top, table.columns, table.cells), table, words)
    for found, hint in zip(chosen, hints, strict=True):
        step = hint["step"] | {"removes": sorted(hint["step"]["removes"])}
        expected = json.loads(json.dumps(narrator.step(found)))
        assert [step.get(field, []) for field in Step._fields] == expected


def test_every_technique_finds_and_says_the_same(engine):
    met = Counter()
    for sort in SORTS:
        for index, (table, solution) in enumerate(tables(sort, 1 if sort is five_grids else EACH)):
            ladder, by_technique = Ladder({}), {}
            ladder.masks = tuple(mask_of(name) for name in sorted(TECHNIQUES, key=met.__getitem__))
            for found in deductions(table, ladder):
                by_technique.setdefault(found.technique, []).append(found)
            chosen = [f for own in by_technique.values() for f in own[:: len(own) // EACH + 1]]
            check(engine, table, solution, chosen, ENGLISH)
            # Each technique, and each sort of board, is told once in every wording.
            fresh = [own[-1] for name, own in by_technique.items() if not met[name]]
            for words in WORDINGS if fresh or not index else ():
                check(engine, table, solution, fresh or chosen[:2], words)
            met.update(found.technique for found in chosen)
    assert {*met} == {*TECHNIQUES}
