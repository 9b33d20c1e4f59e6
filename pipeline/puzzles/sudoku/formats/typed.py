"""Sudoku in text: a puzzle a line, typed grids, spreadsheets, .sdk, .ss, QQWing and Solo IDs."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pipeline.errors import Problem, listed
from pipeline.puzzles.fields import (
    COMMENT,
    SEPARATOR_HINT,
    WORDS,
    bad_line,
    is_rule,
    separator_of,
    split_fields,
)
from pipeline.puzzles.sudoku.formats import solo
from pipeline.puzzles.sudoku.formats.raw import Raw

SIZES = (4, 6, 9, 12, 16)
LENGTHS = tuple(size * size for size in SIZES)
BLANKS = frozenset(["", *"0._*-Xx?"])
SYMBOLS = re.compile(r"[0-9A-Ga-g._*Xx?-]+")
DIGITS_AND_BLANKS = re.compile(r"[0-9._*Xx?-]+")
NUMBER_FIELD = re.compile(r"(\d\d?)(?:[.,]0+)?")
TOKEN_BREAK = re.compile(r"[\s,;|:\"']+")
SECTION = re.compile(r"\[([A-Za-z][A-Za-z ]+)\]")
JIGSAW_ROW = re.compile(r"((?:[\d.] ){6,9}) {2,}((?:[a-i] ){5,8}[a-i])")  # as we print one
MOVE = re.compile(r"[IE]\d{3,5}")  # how Simple Sudoku saves a game in progress
DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./](?:19|20)\d\d")
LONG_TOKEN = 24  # longer than any word, and than a row of the largest board
LENGTH_MEND = f"A puzzle on one line has {listed(LENGTHS)} cells."


class Row(NamedTuple):
    line: int
    cells: list[str]
    spreadsheet: bool = False
    regions: str = ""


class Gap(NamedTuple):
    """A blank line, which may fall inside a grid, or a heading, which may not."""

    heading: bool = False


def read(lines: Sequence[str]) -> Iterator[Raw | Problem]:
    """A full grid that completes the puzzle before it is its solution, and is passed over."""
    previous: Sequence[str] = ()
    for found in _puzzles(lines):
        cells = found.cells if isinstance(found, Raw) else ()
        if not _completes(cells, previous):
            yield found
        previous = cells


def _completes(cells: Sequence[str], puzzle: Sequence[str]) -> bool:
    if not cells or len(cells) != len(puzzle) or not BLANKS.isdisjoint(cells) or cells == puzzle:
        return False
    return all(given in BLANKS or given == cell for given, cell in zip(puzzle, cells, strict=True))


def _puzzles(lines: Sequence[str]) -> Iterator[Raw | Problem]:
    items = _rows_of_16_are_puzzles(list(_classified(lines)))
    for is_grid, run in groupby(items, lambda item: isinstance(item, Row) or item == Gap()):
        if is_grid:
            yield from _grids([item for item in run if isinstance(item, Row | Gap)])
        else:
            yield from (item for item in run if isinstance(item, Raw | Problem))


def _classified(lines: Sequence[str]) -> Iterator[Raw | Row | Gap | Problem]:
    in_givens = True
    for number, whole in enumerate(lines, 1):
        line = COMMENT.sub("", whole) if "#" in whole or "/" in whole else whole
        text = line.strip()
        if section := SECTION.fullmatch(text):
            in_givens = section[1].lower() not in (
                "state",
                "solution",
                "pencilmarks",
                "pencil marks",
            )
            yield Gap(heading=True)
        elif not in_givens or MOVE.fullmatch(text) or SEPARATOR_HINT.fullmatch(text):
            continue
        elif len(text) in LENGTHS[1:] and DIGITS_AND_BLANKS.fullmatch(text) and text.strip("-*_"):
            yield Raw(number, text)
        elif game := solo.GAME_ID.fullmatch(text):
            yield solo.read(game, number)
        elif jigsaw := JIGSAW_ROW.fullmatch(text):
            yield Row(number, jigsaw[1].split(), regions=jigsaw[2].replace(" ", ""))
        else:
            yield _line(line, number)


def _line(line: str, number: int) -> Raw | Row | Gap | Problem:
    tokens = TOKEN_BREAK.split(line.strip())
    if is_rule(line) and not _is_blank_row(line):
        return Gap()
    if long := [token for token in tokens if _is_puzzle_token(token)]:
        return _one_line(long, tokens, number)
    fields = split_fields(line)
    if not any(fields) and len(fields) < min(SIZES):
        return Gap()
    if separator_of(line) and _is_row_with_a_slip(fields):
        return Row(number, fields, spreadsheet=True)
    spreadsheet = bool(separator_of(line)) and max(map(len, fields)) < 6
    numbers = [NUMBER_FIELD.fullmatch(field) for field in fields]
    whole = all(n or len(f) < 2 for n, f in zip(numbers, fields, strict=True))
    if whole and (spreadsheet or len(fields) in SIZES[3:] + LENGTHS[3:]):
        cells = [str(int(n[1])) if n else field for n, field in zip(numbers, fields, strict=True)]
    else:
        cells, spreadsheet = list("".join(fields)), False
    if _is_heading(line, cells):
        small = [token for token in tokens if len(token) == LENGTHS[0] and _is_4x4(token)]
        return Raw(number, small[0]) if small else Gap(heading=True)
    if len(cells) in LENGTHS[1:] and any(cells) and sum(map(bool, cells)) > max(SIZES):
        return Raw(number, cells)
    if _is_4x4(tokens[0]) and len(tokens[0]) == LENGTHS[0] < len(cells):
        return Raw(number, tokens[0])
    return Row(number, cells, spreadsheet)


def _is_row_with_a_slip(fields: list[str]) -> bool:
    """One cell such as #N/A must not turn a spreadsheet's row into a heading."""
    odd = [field for field in fields if len(field) > 1 and not NUMBER_FIELD.fullmatch(field)]
    return len(fields) in SIZES and len(odd) == 1 and sum(map(str.isdigit, fields)) > 1


def _is_blank_row(line: str) -> bool:
    """Nine dashes are a row of blanks, not a rule; the grid's length then tells which was meant."""
    return set(line.strip()) == {"-"} and len(line.strip()) in SIZES


def _is_puzzle_token(token: str) -> bool:
    return (
        len(token) >= LONG_TOKEN and sum(c in BLANKS or c.isdigit() for c in token) > len(token) / 2
    )


def _is_4x4(token: str) -> bool:
    return set(token) <= BLANKS | set("1234")


def _is_heading(line: str, cells: list[str]) -> bool:
    """A row with a slip or two in it is still a row, so that it gets named."""
    if DATE.search(line) and len(cells) not in SIZES:
        return True
    if all(SYMBOLS.fullmatch(cell) for cell in cells if cell):
        marks = [cell for cell in cells if cell]
        return bool(marks) and all(cell.isalpha() and cell not in BLANKS for cell in marks)
    plain = sum(cell in BLANKS or cell.isdigit() for cell in cells)
    return plain < 0.7 * len(cells) or (bool(WORDS.search(line)) and len(cells) not in SIZES)


def _one_line(long: list[str], tokens: list[str], number: int) -> Raw | Problem:
    """Banks put a hash before the puzzle, and a solution, a rating or regions after it."""
    fitting = [token for token in long if len(token) in LENGTHS and not _is_hash(token)]
    puzzle = next((token for token in long if not _is_hash(token)), long[0])
    if puzzle not in fitting:
        return bad_line(number, f"This puzzle has {len(puzzle)} cells.", LENGTH_MEND)
    after = tokens[tokens.index(puzzle) + 1 :]
    others = [token for token in fitting[1:] if not BLANKS.isdisjoint(token)]
    if others:
        return bad_line(number, "This line holds more than one puzzle.", "Give each its own line.")
    regions = [token for token in after if len(token) == len(puzzle) and token.isalpha()]
    extras = {"regions": regions[0]} if regions else {}
    return Raw(number, puzzle, extras)


def _is_hash(token: str) -> bool:
    return (
        len(token) <= 64
        and bool(re.fullmatch(r"[0-9a-f-]+", token))
        and len(re.findall("[a-f]", token)) > 3
    )


def _rows_of_16_are_puzzles(
    items: list[Raw | Row | Gap | Problem],
) -> list[Raw | Row | Gap | Problem]:
    """Sixteen cells are a whole 4x4, unless the file has symbols that only a 16x16 can have."""
    wide = [item for item in items if isinstance(item, Row) and len(item.cells) == LENGTHS[0]]
    if (
        len(wide) >= LENGTHS[0]
        and sum(not _is_4x4("".join(row.cells)) for row in wide) > len(wide) / 2
    ):
        return items
    lines = {row.line for row in wide if not row.spreadsheet or "" not in row.cells}
    return [Raw(i.line, i.cells) if isinstance(i, Row) and i.line in lines else i for i in items]


def _grids(run: list[Row | Gap]) -> Iterator[Raw | Problem]:
    """Rows between headings. Blank lines may part bands or grids, so they only break ties."""
    rows = [item for item in run if isinstance(item, Row)]
    if any(row.spreadsheet for row in rows):
        rows = _without_padding(rows)
    if not rows:
        return
    widths = [len(row.cells) for row in rows]
    size = max(SIZES, key=lambda size: (widths.count(size), -abs(size - widths[0])))
    if len(rows) % size:
        rows = [row for row in rows if set(row.cells) != {"-"}]
    while rows:
        length = size if len(rows) % size == 0 else _until_blank_line(rows, size)
        yield _grid(rows[:length], size)
        rows = rows[length:]


def _until_blank_line(rows: list[Row], size: int) -> int:
    """Where rows are missing or spare, end the grid at a break that leaves the rest whole."""
    near = range(1, min(len(rows), 2 * size))
    breaks = [at for at in near if rows[at].line > rows[at - 1].line + 1]
    if size in breaks or (not breaks and len(rows) >= 2 * size):
        return size if breaks else len(rows)
    whole = [at for at in breaks if (len(rows) - at) % size == 0]
    return (
        min(whole or breaks or [len(rows)], key=lambda at: abs(at - size))
        if len(rows) > size
        else len(rows)
    )


def _grid(rows: list[Row], size: int) -> Raw | Problem:
    for row in rows:
        if len(row.cells) != size:
            cause = f"This row has {len(row.cells)} cells, where a {size}x{size} grid needs {size}."
            return bad_line(row.line, cause, f"Mark each blank with '.' or 0. {LENGTH_MEND}")
        if stray := [c for c in row.cells if c and not (SYMBOLS.fullmatch(c) and _fits(c, size))]:
            cause = f"{stray[0]!r} cannot be in a {size}x{size} sudoku."
            return bad_line(row.line, cause, "Use its digits, and '.' or 0 for a blank.")
    if len(rows) != size:
        cause = f"This grid has {len(rows)} rows, where a {size}x{size} grid needs {size}."
        return bad_line(rows[0].line, cause, "Look for a lost or a doubled row.")
    regions = "".join(row.regions for row in rows)
    return Raw(rows[0].line, [cell for row in rows for cell in row.cells], {"regions": regions})


def _fits(cell: str, size: int) -> bool:
    if cell.isdigit():
        return len(cell) < 3 and int(cell) <= size
    return cell in BLANKS or (len(cell) == 1 and int(cell, 17) <= size)


def _padded(row: Row, size: int) -> Row:
    return row._replace(cells=row.cells + [""] * (size - len(row.cells)))


def _without_padding(rows: list[Row]) -> list[Row]:
    """A spreadsheet may add empty rows and columns, or drop the empty fields that end a row."""
    filled = [[at for at, cell in enumerate(row.cells) if cell] for row in rows]
    if not any(filled):
        return rows if len(rows) == len(rows[0].cells) else []
    first, last = min(at[0] for at in filled if at), max(at[-1] for at in filled if at)
    width = max(len(row.cells) for row in rows)
    size = width if width in SIZES else next((s for s in SIZES if s > last - first), width)
    explicit = all(
        len(at) in (0, size) for at in filled
    )  # blanks are written, so rows cannot be empty
    if width != size:
        if not explicit and last - first + 1 < size < width and first > 0:
            return rows  # it cannot be told which columns are padding
        start = first if last - first + 1 == size else 0
        rows = [row._replace(cells=row.cells[start : start + size]) for row in rows]
    if not explicit and any("" in row.cells for row in rows):
        rows = [_padded(row, size) if row.spreadsheet else row for row in rows]
    if explicit:
        return [row for row in rows if any(row.cells)]
    spacers = rows[size :: size + 1]
    if (
        len(rows) % size
        and (len(rows) + 1) % (size + 1) == 0
        and not any(any(r.cells) for r in spacers)
    ):
        return [row for row in rows if row not in spacers]
    while len(rows) % size and any(rows[0].cells) and not any(rows[-1].cells):
        rows = rows[:-1]
    return rows
