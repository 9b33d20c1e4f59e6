"""A puzzle's files: its record for the player, and its pictures."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pipeline.book.captions import kind_title
from pipeline.book.style import Style
from pipeline.figure import PICTOGRAM_SIDE, Figure, Pictogram, Shape, Text, flatten
from pipeline.locales import Words
from pipeline.pictures.gallery import Gallery
from pipeline.products.player.playlist import Lettering, PlayerPuzzle
from pipeline.products.single import picture
from pipeline.puzzles.model import Board, DrawingOptions, Puzzle, Record
from pipeline.puzzles.registry import family_of, grader_of, kind_of, level_name
from pipeline.render.svg import path_data, to_svg
from pipeline.symbols import spoken_name
from pipeline.text.fonts import default_fonts
from pipeline.web.wording import offered_words

FORMAT = 1
CELL = 40.0  # the frame's unit
UNCONSTRAINED: Record = {"units": (), "touching": (), "gap": 0, "moves": ()}
RECORD, PICTURE, SOLUTION = PARTS = (".json", ".svg", "-solution.svg")  # each puzzle's files


class Audience(NamedTuple):
    """Whose readers a puzzle is for, and the languages in which its steps are told."""

    book: str
    own: Lettering
    languages: Sequence[str]


def compact_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def parts_of(entry: PlayerPuzzle) -> tuple[str, ...]:
    return (RECORD, PICTURE) if entry.held else PARTS


def puzzle_file(entry: PlayerPuzzle, part: str, audience: Audience) -> bytes:
    if part == RECORD:
        return compact_json(_puzzle_record(entry, audience))
    words, fonts, motif = audience.own
    style = Style(words, fonts, _options(entry, motif), colour=True, motif=motif)
    return picture(entry.puzzle, "svg", style, part == SOLUTION)


def pictogram_svg(pictogram: Pictogram) -> str:
    figure = Figure(PICTOGRAM_SIDE, PICTOGRAM_SIDE, pictogram.items)
    return to_svg(figure, default_fonts(), pictogram.name, on_paper=False)


def _options(entry: PlayerPuzzle, motif: tuple[Pictogram, ...]) -> DrawingOptions:
    gallery = Gallery(colour=True, ornaments=motif)
    pictures = gallery.pictures(entry.symbols)[: entry.puzzle.board.size]
    return DrawingOptions(symbols=entry.symbols, pictures=pictures, art=gallery)


def _puzzle_record(entry: PlayerPuzzle, audience: Audience) -> Record:
    puzzle, options = entry.puzzle, _options(entry, audience.own.motif)
    offered = offered_words(audience.own.words)
    told = {each: offered[each] for each in audience.languages if each in offered}
    return {
        "format": FORMAT,
        "id": puzzle.id,
        "book": audience.book,
        "number": entry.number,
        "date": entry.date,
        "level": level_name(puzzle.board, puzzle.grade),
        "techniques": list(puzzle.grade.techniques),
        "ladder_techniques": list(grader_of(puzzle).techniques),
        **_board_fields(puzzle.board, options, offered),
        **({"held": True} if entry.held else _solution_fields(puzzle, options, told)),
    }


def _board_fields(board: Board, options: DrawingOptions, offered: Mapping[str, Words]) -> Record:
    """These are never shown the solution, so a held file may have them all."""
    family, kind = family_of(board), kind_of(board)
    pictures = [_picture_record(each, offered) for each in options.pictures]
    own = family.play.constraints(board)
    return {
        "family": board.family,
        "kind": kind.code if kind else board.family,
        "name": {each: kind_title(board, words) for each, words in offered.items()},
        "rules": {each: _first_rule(board, words, options) for each, words in offered.items()},
        "play": family.play.mode,
        "columns": board.columns,
        "cells": list(board.cells),
        "symbols": family.drawing.symbols(board, options),
        "pictograms": [path_data(outline) for outline in family.play.pictograms(options)],
        **({"pictures": pictures} if pictures else {}),
        **_illustration_fields(board, options, offered),
        **({} if "frame" in own else {"frame": _frame(board)}),
        **UNCONSTRAINED | own,
    }


def _illustration_fields(
    board: Board, options: DrawingOptions, offered: Mapping[str, Words]
) -> Record:
    family = family_of(board)
    told = {each: family.wording.prompts(board, words, options) for each, words in offered.items()}
    shown = family.play.illustrations(board, options)
    fields = {
        "prompt": {each: prompts[0] for each, prompts in told.items() if prompts},
        "illustrations": [each and pictogram_svg(each) for each in shown],
    }
    return {name: value for name, value in fields.items() if value}


def _solution_fields(puzzle: Puzzle, options: DrawingOptions, told: Mapping[str, Words]) -> Record:
    board, solution = puzzle.board, puzzle.solution
    solves = {
        each: grader_of(puzzle).explain(board, solution, words, options)
        for each, words in told.items()
    }
    steps = [
        step.record() | {"text": {each: solve[index].text for each, solve in solves.items()}}
        for index, step in enumerate(next(iter(solves.values()), ()))
    ]
    return family_of(board).play.secrets(board, solution) | {"steps": steps}


def _picture_record(pictogram: Pictogram, offered: Mapping[str, Words]) -> Record:
    names = {each: spoken_name(pictogram.name, words) for each, words in offered.items()}
    return {"name": names, "svg": pictogram_svg(pictogram)}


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
