"""Puts puzzles and positions to the browser's hint engine."""

import json
from functools import cache
from typing import NamedTuple

import pipeline
from pipeline.locales import words_in
from pipeline.products.playlist import Lettering, PlayerPuzzle
from pipeline.text.fonts import default_fonts
from pipeline.web.data import Telling, puzzle_file
from pipeline.web.wording import phrase_table

ENGLISH = words_in()
puzzle_of = cache(pipeline.puzzle_from_id)


class Turn(NamedTuple):
    before: dict
    hint: dict
    after: dict


class Engine:
    def __init__(self, process):
        self.process, self.solves = process, {}

    def ask(self, question, **job):
        print(json.dumps({"question": question, **job}), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def follow(self, record, positions, most=1, words=ENGLISH, hidden=()):
        """From each position, the hints as each is played. `hidden` fields are kept from it."""
        walks = self.ask(
            "follow",
            puzzle={key: value for key, value in record.items() if key not in hidden},
            positions=positions,
            words=for_browser(words),
            most=most,
        )
        return [[Turn(**turn) for turn in walk] for walk in walks]

    def solve(self, record, **options):
        key = json.dumps(record), *options.items()
        if key not in self.solves:
            [self.solves[key]] = self.follow(record, [start(record)], 10_000, **options)
        return self.solves[key]

    def hint(self, record, position):
        return self.follow(record, [position])[0][0].hint


def for_browser(words):
    return {"language": words.language, "phrases": shipped(words)}


@cache
def shipped(words):
    return phrase_table(words)


@cache
def record_of(name, symbols="digits", words=ENGLISH):
    entry = PlayerPuzzle(puzzle_of(name), symbols)
    telling = Telling("book", Lettering(words, default_fonts()), ())
    record = json.loads(puzzle_file(entry, ".json", telling))
    return {key: value for key, value in record.items() if key not in ("frame", "steps")}


def start(record):
    cells = record["cells"]
    values = list(cells) if record["play"] == "fill" else [0] * len(cells)
    return {"values": values, "notes": [[] for _ in cells], "struck": [[] for _ in cells]}
