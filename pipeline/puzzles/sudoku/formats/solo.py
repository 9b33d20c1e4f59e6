"""Game IDs from Simon Tatham's puzzles, of which Solo is sudoku."""

import re

from pipeline.errors import refuse
from pipeline.puzzles.formats.tatham import cells_in, inner_sides, run_of
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.formats.raw import Raw
from pipeline.puzzles.sudoku.formats.titles import unsupported
from pipeline.puzzles.sudoku.variants.classic import SIZES
from pipeline.puzzles.sudoku.variants.jigsaw import walled_regions

GAME_ID = re.compile(
    r"(?P<tall>\d\d?)(?:x(?P<wide>\d\d?))?(?P<flags>[a-z][a-z\d]{0,11})?(?P<mark>[:#])(?P<rest>\S+)"
)
SOLO = re.compile(r"([\da-z_]+)(?:,([a-z_]+))?")
KEEN = re.compile(r"[\da-z_]+,(?:[amsd]\d+)+")
UNEQUAL = re.compile(r"(?:\d+[URDL]*,){9,}\w*")
MAX_LENGTH = 2048  # more than any 16x16 needs
FEWEST_MARKS = 12
OWN_LINE = "Copy all of it to a line of its own."


def read(token: str, line: int) -> Raw | None:
    """None for what is no game ID, such as a time of day or a numbered puzzle."""
    if not (game := GAME_ID.fullmatch(token[:MAX_LENGTH])):
        return None
    flags, rest = game["flags"] or "", game["rest"].rstrip(";")
    if game["mark"] == "#":
        if "#" in rest or not (game["wide"] or flags or len(rest) >= FEWEST_MARKS):
            return None
        mend = "Open it in that program and copy the ID from Game > Specific, which has a colon."
        raise refuse("This is a random seed, which only the program that made it can expand.", mend)
    if "k" in flags:
        raise unsupported("killer")
    if KEEN.fullmatch(rest):
        raise refuse("This Keen ID is of a calcudoku, and cannot be read here.", OWN_LINE)
    if UNEQUAL.fullmatch(rest):
        raise refuse("This Unequal ID is of a futoshiki, and cannot be read here.", OWN_LINE)
    solo = SOLO.fullmatch(rest.rstrip(","))
    if solo and re.search("[a-z_]", rest) and (game["wide"] or "j" in flags):
        return _solo(int(game["tall"]), int(game["wide"] or 1), flags, solo, line)
    if len(rest) >= FEWEST_MARKS and re.search("[a-wyz/]", rest) and "." not in rest:
        cause = "This is the ID of one of Simon Tatham's puzzles, but no whole Solo ID."
        raise refuse(cause, "Take it out, or copy all of it.")
    return None


def _solo(tall: int, wide: int, flags: str, parts: re.Match[str], line: int) -> Raw:
    size = tall * wide
    cells = [digits or "." for digits in cells_in(parts[1])]
    if len(cells) != size * size or ("j" in flags) != bool(parts[2]):
        raise refuse(f"This Solo ID does not fill a {size}x{size} sudoku.", "Copy all of it.")
    if size not in SIZES:
        raise refuse(f"This is a {size}x{size} Solo ID, which is not supported.", "Take it out.")
    extras: Record = {"variant": "diagonal"} if "x" in flags else {}
    layout = {"regions": _regions(parts[2], size)} if parts[2] else {"boxes": f"{tall}x{wide}"}
    return Raw(line, cells, extras | layout)


def _regions(walls: str, size: int) -> str:
    """Each letter counts the open sides before a wall."""
    sides = inner_sides(size)
    is_open = [side for letter in walls for side in [True] * run_of(letter) + [False]]
    if len(is_open) != len(sides) + 1:  # a last wall closes the list
        raise refuse("The walls of this Solo ID do not fill its grid.", "Copy all of it.")
    joined = dict(zip(sides, is_open, strict=False))
    return walled_regions(size, lambda *side: not joined[side])
