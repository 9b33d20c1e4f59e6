"""Puts puzzles and positions to the browser's hint engine."""

import json
from functools import cache
from typing import NamedTuple

import pipeline
from pipeline.locales import LANGUAGES, words_in
from pipeline.products.player.playlist import Lettering, PlayerPuzzle
from pipeline.puzzles.model import Puzzle
from pipeline.text.fonts import default_fonts
from pipeline.web.data import Audience, puzzle_file
from pipeline.web.wording import phrase_table

ENGLISH = words_in()
OWN_WORDING = (
    ("sudoku.step.hidden-single", "{{{digit}}} → {cell}, <b>$&</b> in {unit}"),
    ("cell.short", "{column}/{row}"),
    ("join.and", "{first} & {last}"),
    ("shape.circle", "ring"),
    ("maze.step.start", "{count} hops"),
)
WORDINGS = [
    *(words_in(language) for language in LANGUAGES),
    *(words_in(language, "child") for language in ("en", "de", "ko")),
    words_in("fr", "plain", OWN_WORDING),
]


@cache
def puzzle_of(name):
    """An ID, or a grid that is graded with chains."""
    if "-" in name:
        return pipeline.puzzle_from_id(name)
    verdict = pipeline.grade(pipeline.parse_board(name), ladder="chains")
    return Puzzle(name, verdict.board, verdict.solutions[0], verdict.grade)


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
            puzzle={key: value for key, value in record.items() if key not in {"frame", *hidden}},
            positions=positions,
            words=for_browser(words),
            most=most,
        )
        return [list(turns_of(*each)) for each in zip(positions, walks, strict=True)]

    def solve(self, record, **options):
        key = json.dumps(record), *options.items()
        if key not in self.solves:
            [self.solves[key]] = self.follow(record, [start(record)], 10_000, **options)
        return self.solves[key]

    def hint(self, record, position):
        return self.follow(record, [position])[0][0].hint


def turns_of(before, walk):
    for hint, changes in walk:
        after = {key: list(cells) for key, cells in before.items()}
        for key, cell, now in changes:
            after[key][cell] = now
        yield Turn(before, hint, after)
        before = after


def for_browser(words):
    return {"language": words.language, "phrases": shipped(words)}


@cache
def shipped(words):
    return phrase_table(words)


@cache
def record_of(name, symbols="digits", words=ENGLISH):
    entry = PlayerPuzzle(puzzle_of(name), symbols)
    telling = Audience("book", Lettering(words, default_fonts()), ())
    record = json.loads(puzzle_file(entry, ".json", telling))
    return {key: value for key, value in record.items() if key != "steps"}


def start(record):
    cells = record["cells"]
    values = list(cells) if record["play"] == "fill" else [0] * len(cells)
    return {"values": values, "notes": [[] for _ in cells], "struck": [[] for _ in cells]}
