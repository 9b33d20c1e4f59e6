"""A whole puzzle on one line, among a bank's other fields or in a link."""

import re
from collections import Counter
from math import isqrt
from urllib.parse import unquote

from pipeline.errors import refuse
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.formats import solo
from pipeline.puzzles.sudoku.formats.boxes import SETTING
from pipeline.puzzles.sudoku.formats.raw import LENGTH_MEND, LENGTHS, Raw
from pipeline.puzzles.sudoku.formats.regions import is_map
from pipeline.puzzles.sudoku.formats.spelling import USUAL_BLANKS, fits_4x4, is_blank
from pipeline.puzzles.sudoku.formats.titles import variant_named

TOKEN_BREAK = re.compile(r"[\s,;|:\"'`\[\]{}()<>]+|(?<=[a-z])=(?!=)")
LINK = re.compile(r"(?:https?://|www\.)\S+")
LINK_BREAK = re.compile(r"[/?&=#\"')>]")
PACKED_LINK = re.compile(r"f-?puzzles|sudokupad|penpa|puzz\.link|crackingthecryptic")
PLACED = re.compile(r"\+\d")  # HoDoKu's mark for a digit that a player entered
HASH = re.compile(r"(?=.*\d)(?=(?:.*[a-f]){4})(?:[\da-f]{24,64}|[\da-f]{8}(?:-[\da-f]+){4})")
ROUNDED = re.compile(r"(?<![\w+.])\d(?:[.,]\d+)?[eE]\+(?:1[1-9]|[2-9]\d|\d{3})(?![\w+.])")
LONG_TOKEN = 24  # longer than any word, and than a row of the largest board
SURE_TOKEN = 64
MOST_MARKS = 20  # that differ, in a 16x16 with a slip or two
SAMURAI_LENGTHS = (369, 441)  # without its gaps, and with them
CANDIDATES = 9**3  # nine characters for each cell
MAX_LINE = 20_000


def read(line: str, remark: str, number: int) -> Raw | None:
    """None if the line holds no whole puzzle. `remark` is the comment that follows it."""
    if len(line) > MAX_LINE:
        raise refuse("This line is far longer than any puzzle.", "Give each puzzle its own line.")
    if link := LINK.search(line):
        address = unquote(link[0])
        rest = f"{line[: link.start()]} {line[link.end() :]}"
        return _in_link(address, number) or read(rest, remark, number)
    if (":" in line or "#" in line) and (game := _games(re.split(r"[\s\"']+", line), number)):
        return game
    if "+" in line and ROUNDED.search(line):
        cause = "A spreadsheet has rounded this puzzle to a number, and its digits are lost."
        raise refuse(cause, "Format the cells as text and enter it again, with '.' for a blank.")
    if line.count(":") > 2:
        line = PLACED.sub(".", line)
    if boxes := SETTING.search(f"{line} {remark}"):
        line = SETTING.sub("", line)
    extras = {"boxes": "{}x{}".format(*boxes.groups())} if boxes else {}
    return _among(TOKEN_BREAK.split(line.strip()), [remark], extras, number)


def _games(tokens: list[str], number: int) -> Raw | None:
    games = [game for token in tokens if (game := solo.read(token, number))]
    if len(games) > 1:
        raise _several()
    return games[0] if games else None


def _in_link(address: str, number: int) -> Raw | None:
    if game := _games([address.partition("#")[2]], number):
        return game
    tokens = LINK_BREAK.split(address)
    if PACKED_LINK.search(address) and any(tokens[3:]):
        cause = "This link holds a puzzle in its site's own packing, which is not supported."
        raise refuse(cause, "Open it, and copy the puzzle as digits.")
    long = [token for token in tokens if len(token) >= SURE_TOKEN or _is_digits(token)]
    return _among(long, [token for token in tokens[3:] if token not in long], {}, number)


def _is_digits(token: str) -> bool:
    return len(token) in LENGTHS and all(mark.isdigit() or is_blank(mark) for mark in token)


def _among(tokens: list[str], remarks: list[str], extras: Record, number: int) -> Raw | None:
    """Banks put a hash before the puzzle, and a solution, a rating or regions after it."""
    grids = [token for token in tokens if _is_puzzle_token(token)]
    if not grids and sum(map(bool, tokens)) > 1:
        grids = [token for token in tokens if len(token) == LENGTHS[0] and _is_4x4(token)]
    if not grids:
        return None
    maps = [token for token in grids if len(token) in LENGTHS and is_map(token)]
    puzzles = [token for token in grids if token not in maps and not _is_full(token)]
    puzzle = (puzzles or [token for token in grids if token not in maps] or grids)[0]
    if len(puzzle) not in (*LENGTHS, CANDIDATES):
        other = " For a samurai add --puzzle samurai." * (len(puzzle) in SAMURAI_LENGTHS)
        raise refuse(f"This puzzle has {len(puzzle)} cells.", LENGTH_MEND + other)
    if sum(len(token) in LENGTHS for token in puzzles) > 1:
        raise _several()
    letters = [token for token in tokens if token.isalpha() and len(token) > LONG_TOKEN]
    if regions := [token for token in maps or letters if token != puzzle and not _is_latin(token)]:
        extras = extras | {"regions": regions[0]}
    if variant := _variant_in([token for token in tokens if token not in grids], remarks):
        extras = extras | {"variant": variant}
    return Raw(number, _singles(puzzle) if len(puzzle) == CANDIDATES else puzzle, extras)


def _variant_in(others: list[str], remarks: list[str]) -> str | None:
    """A bank may name a puzzle's symmetry as diagonal, which is no rule."""
    words = [token for token in others if token.replace("-", "").isalpha()]
    if any(word.lower().startswith("symmetr") for word in words):
        return None
    named = map(variant_named, filter(None, [" ".join(words), *words, *remarks]))
    return next(filter(None, named), None)


def _several() -> Exception:
    return refuse("This line holds more than one puzzle.", "Give each its own line.")


def _is_4x4(token: str) -> bool:
    return fits_4x4(token) and any(map(str.isdigit, token))


def _is_puzzle_token(token: str) -> bool:
    if len(token) < LONG_TOKEN or not any(map(str.isalnum, token)):
        return len(token) in LENGTHS[1:] and set(token) == {"."}
    if len(token) == LENGTHS[1] and is_map(token):
        return True
    if len(token) <= SURE_TOKEN and HASH.fullmatch(token):
        return False
    if len(token) >= SURE_TOKEN and len(set(token.upper())) <= MOST_MARKS:
        return True
    counts = Counter(token)
    commonest = counts.most_common(1)[0][0]
    plain = (mark for mark in counts if mark.isdigit() or mark in USUAL_BLANKS or mark == commonest)
    is_lettered = len(token) == LENGTHS[1] and set(token.upper()) <= {*"ABCDEF", commonest.upper()}
    return is_lettered or sum(map(counts.__getitem__, plain)) > len(token) / 2


def _is_full(token: str) -> bool:
    """A solution, right or wrong, has no mark that is much commoner than the others."""
    size = isqrt(len(token))
    if "." in token or (size <= 9 and "0" in token):
        return False
    return token.isalnum() and max(map(token.count, set(token))) <= size + 1


def _is_latin(token: str) -> bool:
    size = isqrt(len(token))
    return all(len(set(token[at : at + size])) == size for at in range(0, len(token), size))


def _singles(candidates: str) -> list[str]:
    """A cell with one candidate is a given."""
    cells = []
    for start in range(0, CANDIDATES, 9):
        marks = enumerate(candidates[start : start + 9], 1)
        left = {digit: mark for digit, mark in marks if not is_blank(mark)}
        if not left or any(str(digit) != mark for digit, mark in left.items()):
            raise refuse(f"These {CANDIDATES} characters are not pencil marks.", LENGTH_MEND)
        cells.append(left.popitem()[1] if len(left) == 1 else ".")
    return cells
