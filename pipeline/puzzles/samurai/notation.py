"""Samurai as text: 21 rows or one line, with or without marks for the gaps between its grids."""

import re
from collections.abc import Iterator, Sequence

from pipeline.errors import refuse
from pipeline.puzzles.constraints.codec import digit_at
from pipeline.puzzles.constraints.notation import GridNotation, Line
from pipeline.puzzles.formats.fields import is_rule, separator_of
from pipeline.puzzles.model import BLANK, HOLE, Board, Record, Solution
from pipeline.puzzles.samurai.codec import SamuraiCodec
from pipeline.puzzles.samurai.rules import RULES, SHAPE
from pipeline.puzzles.samurai.table import BOX, GRID, NAME, SIZE, empty_cells

ONE_LINE = 2 * SIZE  # more marks than this are no row


class SamuraiNotation(GridNotation):
    name, codec = NAME, SamuraiCodec()
    phrase, title = r"samurai ?(?:x )?sudokus?|sudoku ?samurai|gattai", NAME

    def grids(self, lines: list[Line]) -> Iterator[list[Line]]:
        rows = [line for line in lines if not _is_rule(line.text)]
        if len(rows) % SIZE:  # so a sheet's empty rows are not rows of blanks
            rows = [line for line in rows if any(_fields(line.text))]
        start = 0
        while start < len(rows):
            end = start + (1 if len(_fields(rows[start].text)) > ONE_LINE else SIZE)
            yield rows[start:end]
            start = end

    def to_board(self, lines: Sequence[Line], told: Record) -> Board:
        empty = Board(NAME, SIZE, SIZE, empty_cells())
        shapes = [list(empty.cells)] if len(lines) == 1 else empty.in_rows(empty.cells)
        if len(lines) != len(shapes):
            raise refuse(f"This samurai has {len(lines)} rows.", SHAPE)
        fields = [
            field
            for row, (line, shape) in enumerate(zip(lines, shapes, strict=True), 1)
            for field in _spread(line.text, shape, f"Row {row}" if len(lines) > 1 else "The line")
        ]
        values = (digit_at(field, *divmod(at, SIZE), GRID) for at, field in enumerate(fields))
        cells = tuple(value or gap for value, gap in zip(values, empty.cells, strict=True))
        return RULES.checked(empty._replace(cells=cells))

    def as_line(self, board: Board) -> str:
        return "".join("x" if value == HOLE else str(value or ".") for value in board.cells)

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        marks = [" " if value == HOLE else str(value or ".") for value in solution or board.cells]
        rows = [
            [" ".join(row[at : at + BOX]) for at in range(0, SIZE, BOX)]
            for row in board.in_rows(marks)
        ]
        lines = []
        for number, boxes in enumerate(rows):
            if number and number % BOX == 0:
                pairs = zip(rows[number - 1], boxes, strict=True)
                rules = [("-" if (up + down).strip() else " ") * len(up) for up, down in pairs]
                lines.append(_joined(rules, "+").replace("- +", "--+").replace("+ -", "+--"))
            lines.append(_joined(boxes, "|"))
        return "\n".join(lines)

    def owns(self, record: Record) -> bool:
        givens = record.get("givens")
        return isinstance(givens, list) and len(givens) == SIZE and "cages" not in record


def _joined(boxes: list[str], joint: str) -> str:
    text = boxes[0]
    for box in boxes[1:]:
        text += f" {joint if (text[-1] + box).strip() else ' '} {box}"
    return text.rstrip()


def _is_rule(text: str) -> bool:
    return "+" in text and "." not in text and is_rule(text)


def _fields(text: str) -> list[str]:
    """A spreadsheet's row keeps its empty fields."""
    if (separator := separator_of(text)) and text.count(separator) >= BOX:
        return [field.strip(" \"'[]") for field in text.split(separator)]
    return list(re.sub(r"[\s|/\"]", "", text))


def _spread(text: str, shape: Sequence[int], name: str) -> list[str]:
    """A field for each spot of the shape, from those of all its spots or only of its cells."""
    fields, count = _fields(text), shape.count(BLANK)
    if "" in fields or "\t" in text:
        while len(fields) > len(shape) and not fields[-1]:
            fields.pop()
        fields += [""] * (len(shape) - len(fields))
    if len(fields) == len(shape):
        return fields
    if len(fields) != count:
        cause = f"{name} of this samurai has {len(fields)} cells, where {count} are needed."
        raise refuse(cause, f"Write '.' for a blank. {SHAPE}")
    given = iter(fields)
    return ["" if spot == HOLE else next(given) for spot in shape]
