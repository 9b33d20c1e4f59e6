"""What the game IDs of Simon Tatham's Solo and Keen share."""

import re
from collections.abc import Iterator

from pipeline.errors import InputError, refuse
from pipeline.puzzles.adjacency import regions_between
from pipeline.puzzles.formats.tatham import inner_sides, run_of
from pipeline.puzzles.units import Cells

LONGEST_RUN = 25  # which "z" stands for, with no wall after it


def cut_short(program: str, part: str) -> InputError:
    return refuse(f"The {part} of this {program} ID do not fill its grid.", "Copy all of it.")


def cages_in(walls: str, size: int, program: str) -> list[Cells]:
    """Each letter counts the open sides before a wall.

    In Keen, a number after a letter says how often it comes.
    """
    sides = inner_sides(size)
    flags = list(_walls(walls))
    if len(flags) != len(sides) + 1:  # a last wall closes the list
        raise cut_short(program, "walls")
    is_wall = dict(zip(sides, flags, strict=False))
    return list(regions_between(size, lambda *side: is_wall[side]))


def _walls(text: str) -> Iterator[bool]:
    for letter, times in re.findall(r"([a-z_])(\d{0,3})", text):
        run = [False] * LONGEST_RUN if letter == "z" else [False] * run_of(letter) + [True]
        yield from run * int(times or 1)
