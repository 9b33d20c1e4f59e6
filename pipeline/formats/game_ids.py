"""Game IDs from Simon Tatham's puzzles, which tell their own family."""

import re
from collections.abc import Iterator
from itertools import takewhile

from pipeline.errors import InputError, Problem
from pipeline.puzzles.model import Found
from pipeline.puzzles.registry import FAMILIES

MAX_LENGTH = 4096  # of an ID: more than any that can be read
GAME_ID = re.compile(rf"(?<![\w.])(\d[a-z\d]{{0,15}}):([\w,]{{1,{MAX_LENGTH}}})", re.ASCII)
COMMENT = re.compile(r"\s*(?:#|//)")


def without_game_ids(text: str) -> tuple[str, list[Found | Problem]]:
    """The text with an empty line in place of each that a family takes, and what those hold."""
    if ":" not in text:
        return text, []
    lines, found = text.split("\n"), list[Found | Problem]()
    for index, line in enumerate(lines):
        if ":" in line and not COMMENT.match(line) and (own := list(_games(line, index + 1))):
            found += own
            lines[index] = ""
    return "\n".join(lines), found


def _games(line: str, number: int) -> Iterator[Found | Problem]:
    for game in GAME_ID.finditer(line.replace("%3A", ":").replace("%2C", ",")):
        parts = list(takewhile(bool, game[2].split(",")))
        boards = (family.notation.from_game_id(game[1], parts) for family in FAMILIES.values())
        try:
            if board := next(filter(None, boards), None):
                yield Found(number, board)
        except InputError as error:
            yield error.problems[0]._replace(line=number)
