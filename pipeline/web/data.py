"""What the player reads: each puzzle with its explained steps, the wording and the catalogue."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.book.captions import kind_title
from pipeline.figure import Shape, flatten
from pipeline.locales import LANGUAGES, words_in
from pipeline.products.single import render_puzzle
from pipeline.puzzles.model import DrawingOptions, Puzzle, Record
from pipeline.puzzles.registry import family_of, kind_of, level_name
from pipeline.render.svg import path_data

FORMAT = 1
STATIC = Path(__file__).with_name("static")
CELL = 40.0  # the frame's unit
SHARED_WORDING = ("player.", "technique.", "level.", "cell.", "daily.")
PARTS = (".json", ".svg", "-solution.svg")  # each puzzle's files


class PlayerPuzzle(NamedTuple):
    """A puzzle as a book or an archive lists it. With no number it opens by its ID alone."""

    puzzle: Puzzle
    symbols: str = "digits"
    number: int | None = None
    group: str = ""
    date: str = ""


def packed(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def static_files() -> dict[str, bytes]:
    wording = {
        language: {
            key: text
            for key, text in words_in(language).phrases.items()
            if key.startswith(SHARED_WORDING)
        }
        for language in LANGUAGES
    }
    return {"words.json": packed(wording)} | {
        path.name: path.read_bytes() for path in sorted(STATIC.glob("*.*"))
    }


def catalogue(
    title: str, language: str, entries: Sequence[PlayerPuzzle], kinds: Sequence[Record] = ()
) -> bytes:
    """`kinds` are what a server can make; a static site has none."""
    listed = [
        {"id": each.puzzle.id, "number": each.number, "group": each.group, "date": each.date}
        for each in entries
        if each.number is not None
    ]
    return packed(
        {"format": FORMAT, "title": title, "language": language, "puzzles": listed, "kinds": kinds}
    )


def puzzle_file(entry: PlayerPuzzle, part: str, language: str) -> bytes:
    if part == ".json":
        return packed(_puzzle_record(entry))
    return render_puzzle(
        entry.puzzle, "svg", solution=part == PARTS[-1], language=language, symbols=entry.symbols
    )


def _puzzle_record(entry: PlayerPuzzle) -> Record:
    puzzle, options = entry.puzzle, DrawingOptions(symbols=entry.symbols)
    board, family, kind = puzzle.board, family_of(puzzle.board), kind_of(puzzle.board)
    told = {
        each: family.explain(board, puzzle.solution, words_in(each), options) for each in LANGUAGES
    }
    steps = [
        step._asdict() | {"text": {language: told[language][index].text for language in LANGUAGES}}
        for index, step in enumerate(told[LANGUAGES[0]])
    ]
    answer = list(puzzle.solution)
    if family.play == "route":  # each cell's turn in the route, or 0
        answer = [
            answer.index(cell) + 1 if cell in answer else 0 for cell in range(len(board.cells))
        ]
    shapes = (
        item
        for item in flatten(family.draw(board, CELL * board.columns, DrawingOptions(), None).items)
        if isinstance(item, Shape)
    )
    return {
        "format": FORMAT,
        "id": puzzle.id,
        "number": entry.number,
        "date": entry.date,
        "kind": kind.code if kind else board.family,
        "name": {language: kind_title(board, words_in(language)) for language in LANGUAGES},
        "rules": {
            language: family.rules([board], words_in(language), options).paragraphs[0]
            for language in LANGUAGES
        },
        "level": level_name(board, puzzle.grade.level),
        "techniques": list(puzzle.grade.techniques),
        "play": family.play,
        "columns": board.columns,
        "cells": list(board.cells),
        "answer": answer,
        "symbols": family.symbols(board, options),
        "pictograms": [path_data(outline) for outline in family.pictograms(options)],
        "units": family.units(board),
        "touching": family.touching(board),
        "gap": board.gap,
        "moves": family.moves(board),
        "frame": {
            "cell": CELL,
            "shapes": [
                {"path": path_data(s.outline), "line": s.line, "fill": s.fill} for s in shapes
            ],
        },
        "steps": steps,
    }
