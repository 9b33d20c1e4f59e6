"""Sorts lines of text into whole puzzles, rows of grids, headings and gaps."""

import re
from collections import Counter
from collections.abc import Sequence

from pipeline.errors import InputError, refuse
from pipeline.puzzles.formats.fields import COMMENT, DATE, SEPARATOR_HINT, is_rule, table_fields
from pipeline.puzzles.sudoku.formats import one_line
from pipeline.puzzles.sudoku.formats.raw import LENGTH_MEND, LENGTHS, Gap, Heading, Item, Raw, Row
from pipeline.puzzles.sudoku.formats.spelling import (
    USUAL_BLANKS,
    fits_4x4,
    is_blank,
    is_candidate_list,
)
from pipeline.puzzles.sudoku.formats.titles import variant_named
from pipeline.puzzles.sudoku.variants.classic import SIZES

BARE_PUZZLE = re.compile(r"[\d.]+")
SPACED_PUZZLE = re.compile(r"[1-9A-G ]+")
BETWEEN_CELLS = re.compile(r"[\s,;|!/&\\\"'`\[\]{}()]+")
NUMBER = re.compile(r"(\d\d?)(?:[.,]0+)?")
ASSIGNMENT = re.compile(r"^\s*[A-Za-z][\w\[\] ]{0,40}[=:]\s*(?=[\[{(])")  # grid = [
PLAYED = re.compile(r"u[1-9]")  # SudoCue's mark for a digit that a player entered
MOVE = re.compile(r"[IE]\d{3,5}")  # how Simple Sudoku saves a game in progress
HASHES = re.compile(r"[1-9A-G#\s,;|]*")
HASH_AFTER_CLUE = re.compile(r"[1-9][\s,;|]*#[\s,;|]*[#1-9]")
TITLE = re.compile(  # that has only marks which a row could have too
    r"([=*~#-]{2,}) +\d{1,4} +\1|(\d\d?) ?[x×] ?\2|(?:\d\d? )?(?:Feb|Dec)\.? \d\d?(?:,? ?\d{2,4})?"
)
LABEL = re.compile(r"^[^:]{1,40}:")
WORD = re.compile(r"[^\W\d_]{2,}")
CLUES = frozenset("0123456789ABCDEFGabcdefg")
LETTERS = frozenset("ABCDEFGHIJKLMNOP")


def classified(lines: Sequence[str]) -> list[Item]:
    hash_is_blank = any("#" in x and HASHES.fullmatch(x) and _has_hashes(x) for x in lines)
    items = []
    for number, line in enumerate(lines, 1):
        remark = None
        if ("#" in line or "/" in line) and not (hash_is_blank and _is_hashed_row(line)):
            remark = COMMENT.search(line)
        text = line[: remark.start()] if remark else line
        if remark and not text.strip():
            continue
        try:
            items.append(_item(text, remark[0] if remark else "", number))
        except InputError as error:
            items.append(error.problems[0]._replace(line=number))
    return items


def cells_of(text: str) -> list[str]:
    """A cell is a character, unless the line is of numbers that have two digits or a sign."""
    tokens = [token for token in BETWEEN_CELLS.split(ASSIGNMENT.sub("", text)) if token]
    if len(tokens) == 9 and all(is_candidate_list(t) or PLAYED.fullmatch(t) for t in tokens):
        return ["123456789" if PLAYED.fullmatch(token) else token for token in tokens]
    cells = [as_cell(token) for token in tokens]
    if all(map(is_cell, cells)):
        is_grouped = all(len(token) == 2 for token in tokens) and len(tokens) <= SIZES[1]
        if len(tokens) in SIZES + LENGTHS and not is_grouped:
            return cells
    marks = list("".join(tokens))
    without_walls = [mark for mark in marks if mark not in "+:"]
    is_walled = len(marks) not in SIZES + LENGTHS and len(without_walls) in SIZES
    return without_walls if is_walled else marks


def as_cell(field: str) -> str:
    number = NUMBER.fullmatch(field)
    return str(int(number[1])) if number else field


def is_cell(field: str) -> bool:
    return len(field) < 2 or field in USUAL_BLANKS or (len(field) == 2 and field.isdigit())


def _has_hashes(line: str) -> bool:
    return bool(HASH_AFTER_CLUE.search(line)) and _is_hashed_row(line)


def _is_hashed_row(line: str) -> bool:
    return bool(HASHES.fullmatch(line)) and len(BETWEEN_CELLS.sub("", line)) in SIZES + LENGTHS


def _item(line: str, remark: str, number: int) -> Item:
    text = line.strip()
    if len(text) in LENGTHS[1:] and not remark and BARE_PUZZLE.fullmatch(text):
        return Raw(number, text)
    if MOVE.fullmatch(text) or SEPARATOR_HINT.fullmatch(text):
        return Gap(number)
    if len(line) in LENGTHS and SPACED_PUZZLE.fullmatch(line) and _is_unspaced(line):
        return Raw(number, line.replace(" ", "."))
    fields = table_fields(ASSIGNMENT.sub("", line))
    if fields:
        fields = [as_cell(field) for field in fields]
    cells = cells_of(text)
    if (
        len(cells) not in LENGTHS[1:]
        or max(map(len, BETWEEN_CELLS.split(text))) >= one_line.LONG_TOKEN
    ):
        whole = one_line.read(line, remark, number)
        if whole:
            return whole
    if fields and _is_table_row(fields):
        is_whole = len(fields) in LENGTHS[1:] and sum(map(bool, fields)) > len(fields) / 5
        return Raw(number, fields) if is_whole else Row(number, cells, line, fields)
    if not cells:
        return Row(number, cells, line, fields) if fields or "|" in line else Gap(number)
    if len(set(cells)) == 1 and is_blank(cells[0]) and cells[0] not in ("0", "."):
        return Row(number, cells, line, maybe_rule=True)
    if is_rule(text.replace("!", "|")):
        return Gap(number, is_rule=True)
    if _is_heading(text, cells):
        return _among_words(text, number) or Heading(number, line, fields)
    return Raw(number, cells) if len(cells) in LENGTHS[1:] else Row(number, cells, line)


def without_words(text: str) -> list[str]:
    """The cells of a line such as "Row 3: 1 . . 4" or "1... ..2. .3.. ...4 easy"."""
    tokens = LABEL.sub("", text).split()
    return cells_of(" ".join(t for t in tokens if not WORD.search(t) or set(t) <= {*CLUES, "."}))


def _among_words(text: str, number: int) -> Raw | None:
    cells = without_words(text)
    clues = sum(cell.isdigit() and cell != "0" for cell in cells)
    if not len(cells) / 5 <= clues <= len(cells) * 3 / 4:
        return None
    if len(cells) in LENGTHS[1:] or (len(cells) == LENGTHS[0] and fits_4x4(cells)):
        variant = variant_named(" ".join(WORD.findall(text)))
        return Raw(number, cells, {"variant": variant} if variant else None)
    if len(cells) > LENGTHS[1]:
        raise refuse(f"This line has {len(cells)} cells among its words.", LENGTH_MEND)
    return None


def _is_unspaced(line: str) -> bool:
    """Spaces are its blanks, and not what parts its cells."""
    marks = len(line.replace(" ", ""))
    if len(line) == LENGTHS[0]:
        return marks > SIZES[0] and " " in line and set(line) <= set("1234 ")
    is_spread = "  " in line.strip() and bool(re.search(r"\S\S", line))
    is_pencilled = len(line.split()) == 9 and all(map(is_candidate_list, line.split()))
    return is_spread and marks > len(line) / 5 and not is_pencilled


def _is_table_row(fields: list[str]) -> bool:
    """A word beside a grid's row, or a slip such as #N/A in it, does not make it a heading."""
    if all(is_rule(field) or field in ("", "-") for field in fields) and any(map(is_rule, fields)):
        return False
    cells = sum(map(is_cell, filter(None, fields)))
    others = sum(not is_cell(field) for field in fields)
    return not others or (cells > others and not all(map(is_candidate_list, fields)))


def _is_heading(text: str, cells: list[str]) -> bool:
    """A row with a slip or two in it is still a row, so that it gets named."""
    if TITLE.fullmatch(text) or (DATE.search(text) and len(cells) not in SIZES):
        return True
    half = len(cells) // 2
    if (
        half in SIZES[1:3]
        and len(text.split()) in (2, 2 * half)
        and not any(map(str.isalpha, cells[:half]))
    ):
        return False  # a jigsaw's row, and its regions
    counts = Counter(cells)
    letters = [mark for mark in counts if mark.isalpha() and mark not in USUAL_BLANKS]
    is_sized = len(cells) in SIZES + LENGTHS
    if len(letters) < 2:
        return bool(letters) and len(cells) < min(SIZES)
    if all(mark in CLUES or is_blank(mark) for mark in counts):
        return len(letters) == len(counts) and len(cells) not in LENGTHS
    if is_sized and {*letters} <= LETTERS and (len(cells) > 9 or len(letters) < len(counts)):
        return False
    plain = len(cells) - sum(counts[letter] for letter in letters)
    return plain < 0.7 * len(cells) or (bool(WORD.search(text)) and not is_sized)
