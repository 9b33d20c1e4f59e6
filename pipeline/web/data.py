"""What the player reads: each puzzle with its explained steps, the wording and the catalogue."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.book.captions import kind_title
from pipeline.book.style import Style
from pipeline.figure import PICTOGRAM_SIDE, Figure, Pictogram, Shape, Text, flatten
from pipeline.locales import Words, words_in
from pipeline.locales.phrases import VARIED
from pipeline.pictures.gallery import Gallery
from pipeline.products.playlist import Lettering, PlayerPuzzle
from pipeline.products.single import picture
from pipeline.puzzles.model import Board, DrawingOptions, Record
from pipeline.puzzles.registry import FAMILIES, family_of, grader_of, kind_of, level_name
from pipeline.render.svg import path_data, to_svg
from pipeline.symbols import spoken_name
from pipeline.text.fonts import default_fonts

FORMAT = 1
STATIC = Path(__file__).with_name("static")
CELL = 40.0  # the frame's unit
SHARED_WORDING = ("player.", "level.", "cell.", "daily.")
UNCONSTRAINED: Record = {"units": (), "touching": (), "gap": 0, "moves": ()}
PARTS = (".json", ".svg", "-solution.svg")  # each puzzle's files
ALWAYS_OFFERED = ("en", "ko")  # each language adds its hints to every puzzle's file


class Offer(NamedTuple):
    """The languages of the player's menu: the book's own, and these others."""

    own: Lettering
    others: Sequence[str]

    @property
    def words(self) -> dict[str, Words]:
        own = self.own.words
        parent = own.language.partition("-")[0]  # a region's spelling stands in for its language
        others = {each: words_in(each) for each in self.others if each != parent}
        return dict(sorted((others | {own.language: own}).items()))


def packed(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def static_files(offer: Offer) -> dict[str, bytes]:
    wording = {language: _wording(words) for language, words in offer.words.items()}
    return {"words.json": packed(wording)} | {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("[!.]*.*"))
    }


def _wording(words: Words) -> dict[str, str]:
    """A technique is also under its bare name, for puzzle files that name no family."""
    phrases = {key: text for key, text in words.phrases.items() if not key.endswith(VARIED)}
    shared = {key: text for key, text in phrases.items() if key.startswith(SHARED_WORDING)}
    for family in FAMILIES:
        for key in [key for key in phrases if key.startswith(f"{family}.technique.")]:
            shared[key] = phrases[key]
            shared.setdefault(key.partition(".")[2], phrases[key])
    return shared


def catalogue(
    title: str, offer: Offer, entries: Sequence[PlayerPuzzle], kinds: Sequence[Record] = ()
) -> bytes:
    """`kinds` are what a server can make; a static site has none."""
    language = offer.own.words.language
    listed = [
        {"id": each.puzzle.id, "number": each.number, "group": each.group, "date": each.date}
        for each in entries
        if each.number is not None
    ]
    return packed(
        {"format": FORMAT, "title": title, "language": language, "puzzles": listed, "kinds": kinds}
    )


def puzzle_file(entry: PlayerPuzzle, part: str, offer: Offer) -> bytes:
    if part == ".json":
        return packed(_puzzle_record(entry, offer.words))
    style = Style(*offer.own, _options(entry))
    return picture(entry.puzzle, "svg", style, part == PARTS[-1])


def _options(entry: PlayerPuzzle) -> DrawingOptions:
    pictures = Gallery(colour=True).pictures(entry.symbols)[: entry.puzzle.board.size]
    return DrawingOptions(symbols=entry.symbols, pictures=pictures)


def _puzzle_record(entry: PlayerPuzzle, offered: Mapping[str, Words]) -> Record:
    puzzle, options = entry.puzzle, _options(entry)
    pictures = [_picture_record(each, offered) for each in options.pictures]
    board, family, kind = puzzle.board, family_of(puzzle.board), kind_of(puzzle.board)
    given = family.play.constraints(board)
    told = {
        each: grader_of(puzzle).explain(board, puzzle.solution, words, options)
        for each, words in offered.items()
    }
    steps = [
        step._asdict() | {"text": {language: told[language][index].text for language in told}}
        for index, step in enumerate(next(iter(told.values())))
    ]
    return {
        "format": FORMAT,
        "id": puzzle.id,
        "number": entry.number,
        "date": entry.date,
        "family": board.family,
        "kind": kind.code if kind else board.family,
        "name": {each: kind_title(board, words) for each, words in offered.items()},
        "rules": {each: _first_rule(board, words, options) for each, words in offered.items()},
        "level": level_name(board, puzzle.grade),
        "techniques": list(puzzle.grade.techniques),
        "play": family.play.mode,
        "columns": board.columns,
        "cells": list(board.cells),
        "symbols": family.drawing.symbols(board, options),
        "pictograms": [path_data(outline) for outline in family.play.pictograms(options)],
        **({"pictures": pictures} if pictures else {}),
        **UNCONSTRAINED | given,
        **({} if "frame" in given else {"frame": _frame(board)}),
        **family.play.secrets(board, puzzle.solution),
        "steps": steps,
    }


def _picture_record(pictogram: Pictogram, offered: Mapping[str, Words]) -> Record:
    figure = Figure(PICTOGRAM_SIDE, PICTOGRAM_SIDE, pictogram.items)
    return {
        "name": {each: spoken_name(pictogram.name, words) for each, words in offered.items()},
        "svg": to_svg(figure, default_fonts(), pictogram.name, on_paper=False),
    }


def _first_rule(board: Board, words: Words, options: DrawingOptions) -> str:
    return family_of(board).wording.instructions([board], words, options).paragraphs[0]


def _frame(board: Board) -> Record:
    """The printed figure, less what stands in its cells."""
    figure = family_of(board).drawing.draw(board, CELL * board.columns, DrawingOptions(), None)
    items = list(flatten(figure.items))
    shapes = (item for item in items if isinstance(item, Shape))
    labels = (item for item in items if isinstance(item, Text))
    return {
        "cell": CELL,
        "shapes": [{"path": path_data(s.outline), "line": s.line, "fill": s.fill} for s in shapes],
        "labels": [
            {"x": t.x, "y": t.y, "text": t.text, "size": t.size, "anchor": t.anchor} for t in labels
        ],
    }
