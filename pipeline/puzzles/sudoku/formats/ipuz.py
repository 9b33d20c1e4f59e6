"""The ipuz format."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from pipeline.errors import InputError, listed, quoted, refuse
from pipeline.puzzles.formats.fields import RESAVE
from pipeline.puzzles.model import BEYOND, Puzzle, Record
from pipeline.puzzles.sudoku.formats.sdm import check_classic
from pipeline.puzzles.sudoku.formats.titles import unsupported, variant_labelled
from pipeline.puzzles.sudoku.kinds import BY_BOARD
from pipeline.puzzles.sudoku.symbols import DIGITS
from pipeline.puzzles.sudoku.variants import diagonal
from pipeline.puzzles.sudoku.variants.classic import SIZES
from pipeline.puzzles.units import box_shapes, boxes, lines

PLAIN_KINDS = ("sudoku", "wordoku")
SIGNS = re.compile("lessthan|greaterthan")
Zone = frozenset[int]


def to_record(document: Record) -> Record:
    variant, rows = _variant(document), document["puzzle"]
    size = len(rows)
    if not all(isinstance(row, list) and len(row) == size for row in rows):
        raise refuse("The rows of this ipuz puzzle do not make a square.", RESAVE)
    if size not in SIZES:
        raise refuse(f"This ipuz puzzle is {size}x{size}.", f"Use size {listed(SIZES)}.")
    cells = [cell for row in rows for cell in row]
    if document.get("cages") or document.get("operators"):
        raise unsupported("killer")
    if any(isinstance(cell, dict) and SIGNS.search(str(cell)) for cell in cells):
        raise unsupported("greater-than")
    givens = _givens(document, cells)
    return {"family": "sudoku", "givens": givens, **_layout(document, variant, size)}


def _variant(document: Record) -> str | None:
    """The last part of a kind's address names it."""
    kinds = document.get("kind", "sudoku")
    addresses = map(str, kinds if isinstance(kinds, list) else [kinds])
    names = [each.lower().partition("#")[0].rstrip("/").rpartition("/")[2] for each in addresses]
    variants = {"diagonal"} if document.get("diagonals") else set()
    for name in names:
        if name not in PLAIN_KINDS:
            if not (variant := variant_labelled(name)):
                cause = f"This ipuz file is of the kind {quoted(name)}, which is not supported."
                raise refuse(cause, "Only sudoku can be read.")
            variants.add(variant)
    if len(variants) > 1:
        raise refuse("A jigsaw with diagonals is not supported.", "Take it out.")
    return variants.pop() if variants else None


def _givens(document: Record, cells: list[Any]) -> list[str]:
    charset, blank = str(document.get("charset") or ""), str(document.get("empty", 0))
    numbers = {symbol: str(number) for number, symbol in enumerate(charset, 1)}
    is_hex = charset.upper() == "0" + DIGITS[: len(charset) - 1]
    numbers = {"0": str(len(charset))} if is_hex else numbers
    values = [
        cell.get("given", cell.get("value", cell.get("cell"))) if isinstance(cell, dict) else cell
        for cell in cells
    ]
    if "#" in values:
        raise refuse("This ipuz puzzle has blocked cells, which are not supported.", "Take it out.")
    texts = [str(value).removesuffix(".0") for value in values]
    # Where 0 is a symbol too, the clue is in quotes and the blank is not.
    clues = (
        {"0"} if "0" in charset and blank == "0" and values.count("0") ** 2 <= len(cells) else ()
    )
    return [
        "."
        if value is None
        or (text == blank and str(value) != value)
        or (text == blank and text not in clues)
        else numbers.get(text, text)
        for value, text in zip(values, texts, strict=True)
    ]


def _layout(document: Record, variant: str | None, size: int) -> Record:
    """Zones may replace the boxes, repeat them or add the diagonals."""
    listed_zones = document.get("zones") or []
    if not isinstance(listed_zones, list):
        raise _bad_zones()
    zones = {_zone(zone, size) for zone in listed_zones} - set(map(frozenset, lines(size)))
    diagonals = set(map(frozenset, diagonal.table(size, "")[-2:]))
    if diagonals <= zones and variant != "jigsaw":
        zones, variant = zones - diagonals, "diagonal"
    named = {"variant": variant} if variant else {}
    for tall, shape in enumerate(box_shapes(size)):
        if zones == set(map(frozenset, boxes(size, bool(tall)))) and variant != "jigsaw":
            return named | {"boxes": shape}
    homes = {cell: str(number) for number, zone in enumerate(zones) for cell in zone}
    has_boxes = document.get("boxes")
    is_partition = len(homes) == size * size == sum(map(len, zones))
    if is_partition and (variant == "jigsaw" or not (variant or has_boxes)):
        return {"regions": [homes[cell] for cell in range(size * size)]}
    if variant == "jigsaw":
        raise _bad_zones()
    if zones:
        cause = "This ipuz puzzle has further zones, as a hyper sudoku has, which is not supported."
        raise refuse(cause, "Take it out.")
    if has_boxes is not None and not has_boxes:
        raise unsupported("latin-square")
    return named


def _zone(zone: object, size: int) -> Zone:
    """Cells are [column, row] from 1, and a rectangle is two such corners."""
    match zone:
        case {"cells": list(spots)}:
            pass
        case {"rect": [int(left), int(top), int(right), int(bottom)]}:
            across, down = (
                range(max(0, first), min(last, size + 1) + 1)
                for first, last in ((left, right), (top, bottom))
            )
            spots = [[column, row] for column in across for row in down]
        case _:
            raise _bad_zones()
    places = range(1, size + 1)
    if not all(isinstance(s, list) and len(s) == 2 and all(n in places for n in s) for s in spots):
        raise _bad_zones()
    return frozenset(int((row - 1) * size + column - 1) for column, row in spots)


def _bad_zones() -> InputError:
    return refuse("The 'zones' of this ipuz puzzle do not list its cells as [column, row].", RESAVE)


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    """An ipuz document holds one puzzle, so several come as one document a line."""
    for puzzle in puzzles:
        board = puzzle.board
        check_classic(board, "ipuz")
        symbols = DIGITS[: board.size]
        values = [0, *(int(symbol) if symbol.isdigit() else symbol for symbol in symbols)]
        document = {
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/sudoku#1"],
            "uniqueid": puzzle.id,
            "difficulty": BY_BOARD[board.size, board.variant].levels.get(
                puzzle.grade.level or 0, BEYOND
            ),
            "charset": symbols,
            "boxes": True,
            "puzzle": board.in_rows([values[value] for value in board.cells]),
            "solution": board.in_rows([values[value] for value in puzzle.solution]),
        }
        yield json.dumps(document) + "\n"
