"""Cuts a run of typed rows into grids."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from pipeline.errors import InputError, Problem, listed
from pipeline.puzzles.formats.fields import bad_line
from pipeline.puzzles.sudoku.formats import boxes
from pipeline.puzzles.sudoku.formats.lines import cells_of
from pipeline.puzzles.sudoku.formats.raw import LENGTH_MEND, LENGTHS, Gap, Raw, Row
from pipeline.puzzles.sudoku.formats.spelling import fits_4x4
from pipeline.puzzles.sudoku.variants.classic import SIZES

NUMBERING = re.compile(r"\(?\d{1,3}[.):]?|(?:19|20)\d\d")  # of a grid, or a year
ROW_LABELS = ("123456789", "012345678", "ABCDEFGHIJKLMNOP", "ABCDEFGHJ", "abcdefghijklmnop")
BETWEEN_GRIDS = (re.compile(r"\s{3,}|\t"), re.compile(r"\s+"))
FEWEST_ROWS = 3


def read(run: Sequence[Row | Gap]) -> Iterator[Raw | Problem]:
    """Empty lines may part grids, their bands or every row, so they count only beside length."""
    rows = [item for item in run if isinstance(item, Row)]
    kept = _without_rules(rows)
    ruled = {item.line for item in run if isinstance(item, Gap) and item.is_rule}
    ruled |= {row.line for row in rows} - {row.line for row in kept}
    paragraphs, broken = _paragraphs(run, {row.line for row in kept}, ruled)
    pieces = [piece for each in paragraphs for piece in _pieces(_without_labels(each)) if piece]
    for (size, is_band), group in groupby(pieces, _shape):
        for block in _joined(list(group), size) if is_band else group:
            yield from _block(block, broken)


def _without_rules(rows: list[Row]) -> list[Row]:
    """Dashes are a row of blanks only where other rows use them so, and a grid needs the row."""
    sure = [row for row in rows if not row.maybe_rule]
    if len(sure) == len(rows) or not sure:
        return sure
    size, marks = _usual_width(sure), {cell for row in sure for cell in row.cells}
    possible = [
        r for r in rows if not r.maybe_rule or (len(r.cells) == size and r.cells[0] in marks)
    ]
    return sure if len(sure) % size == 0 and len(possible) % size else possible


def _paragraphs(
    run: Sequence[Row | Gap], kept: set[int], ruled: set[int]
) -> tuple[list[list[Row]], set[int]]:
    """The rows between empty lines, and the lines of those that have a rule or a space above."""
    spaced, broken, empty, has_rule = [], set(), 0, False
    for item in run:
        if isinstance(item, Row) and item.line in kept:
            spaced.append((item, empty))
            broken |= {item.line} if has_rule else set()
            empty, has_rule = 0, False
        elif item.line in ruled:
            empty, has_rule = 0, True
        else:
            empty += 1
    least = min((empty for _, empty in spaced[1:]), default=0)  # above 0 if double spaced
    paragraphs: list[list[Row]] = []
    for row, empty in spaced:
        if empty > least or not paragraphs:
            paragraphs.append([])
            broken.add(row.line)
        paragraphs[-1].append(row)
    return paragraphs, broken


def _without_labels(rows: list[Row]) -> list[Row]:
    """Drops a number above a grid, and the names of its rows and columns."""
    size = _usual_width(rows)
    if NUMBERING.fullmatch(rows[0].text.strip()) and (len(rows) - 1) % size == 0:
        rows = rows[1:]
    for size in SIZES:
        body = rows[-size:]
        has_heading = len(rows) == size + 1 and _is_labels(rows[0].cells, size)
        if len(rows) == size or has_heading:
            is_wider = all(len(row.cells) == size + 1 for row in body)
            if is_wider and _is_labels([row.cells[0] for row in body], size):
                return [
                    row._replace(cells=row.cells[1:], text=row.text.lstrip()[1:]) for row in body
                ]
    return rows


def _is_labels(cells: list[str], size: int) -> bool:
    return len(cells) == size and any(each.startswith("".join(cells)) for each in ROW_LABELS)


def _pieces(rows: list[Row]) -> list[list[Row]]:
    """Grids of different sizes may follow each other with no line between them."""
    pieces = [list(group) for _, group in groupby(rows, lambda row: len(row.cells))]
    widths = [len(piece[0].cells) for piece in pieces]
    are_whole = all(
        width in SIZES and (len(piece) % width == 0 or _are_4x4s(piece))
        for piece, width in zip(pieces, widths, strict=True)
    )
    return pieces if are_whole else [rows]


def _shape(rows: list[Row]) -> tuple[int, bool]:
    size = _usual_width(rows)
    return size, len(rows) < size and not _side_by_side(rows)


def _joined(bands: list[list[Row]], size: int) -> list[list[Row]]:
    """Where a band is lost or spare, it cannot be told which grid the others belong to."""
    rows = [row for band in bands for row in band]
    if _are_4x4s(rows) or all(len(band) <= size / 2 for band in bands):
        return [rows]
    return bands if all(len(band) > size / 2 for band in bands) else [rows]


def _usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(SIZES, key=lambda size: (widths[size], -abs(size - len(rows[0].cells))))


def _are_4x4s(rows: list[Row]) -> bool:
    """Sixteen cells are a whole 4x4, unless most have symbols that only a 16x16 can have."""
    wide = [row for row in rows if len(row.cells) == LENGTHS[0]]
    return len(wide) >= len(rows) / 2 and sum(fits_4x4(row.cells) for row in wide) >= len(wide) / 2


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """The grids of a block that has several across, such as a jigsaw and its regions."""
    for between in BETWEEN_GRIDS:
        parts = [between.split(row.text.strip()) for row in rows[: max(SIZES)]]
        widths = {len(cells_of(part)) for each in parts for part in each}
        if len(widths) != 1 or (size := widths.pop()) not in SIZES or len(rows) % size:
            continue
        parts = [between.split(row.text.strip()) for row in rows]
        across = len(parts[0])
        if across < 2 or any(len(each) != across for each in parts):
            continue
        if size == SIZES[0] and not all(
            fits_4x4(r.cells) and " " in p[0] for r, p in zip(rows, parts, strict=True)
        ):
            continue
        return [
            [
                Row(rows[at].line, cells_of(parts[at][n]), parts[at][n])
                for at in range(top, top + size)
            ]
            for top in range(0, len(rows), size)
            for n in range(across)
        ]
    return []


def _block(rows: list[Row], broken: set[int]) -> Iterator[Raw | Problem]:
    size = _usual_width(rows)
    if grids := _side_by_side(rows):
        yield from (_grid(grid, len(grid), broken) for grid in grids)
    elif _are_4x4s(rows) or (size == LENGTHS[0] and len(rows) < FEWEST_ROWS):
        for row in rows:
            is_whole = len(row.cells) == LENGTHS[0]
            cause = f"This puzzle has {len(row.cells)} cells."
            yield Raw(row.line, row.cells) if is_whole else bad_line(row.line, cause, LENGTH_MEND)
    elif len(rows) % size:
        yield _grid(rows, size, broken)
    else:
        yield from (_grid(rows[at : at + size], size, broken) for at in range(0, len(rows), size))


def _grid(rows: list[Row], size: int, broken: set[int]) -> Raw | Problem:
    first, count = rows[0].line, len(rows)
    if count not in SIZES and count >= FEWEST_ROWS and {len(row.cells) for row in rows} == {count}:
        cause = f"This grid is {count}x{count}, a size of sudoku that is not supported."
        return bad_line(first, cause, f"Use size {listed(SIZES)}. For another kind add --puzzle.")
    for row in rows:
        if len(row.cells) != size:
            cause = f"This row has {len(row.cells)} cells, where a {size}x{size} grid needs {size}."
            return bad_line(row.line, cause, f"Mark each blank with '.' or 0. {LENGTH_MEND}")
    if count != size:
        what = f"Lines {first} to {rows[-1].line} have" if count > size else "This grid has"
        cause = f"{what} {count} rows, where a {size}x{size} grid needs {size}."
        return bad_line(first, cause, "Look for a lost or a doubled row.")
    try:
        drawn = boxes.drawn(rows, [at for at, row in enumerate(rows) if row.line in broken])
    except InputError as error:
        return error.problems[0]._replace(line=first)
    cells = [cell for row in rows for cell in row.cells]
    return Raw(first, cells, drawn, [row.line for row in rows])
