"""A user's own puzzles: proved, graded, and checked for repeats."""

from functools import partial
from typing import TYPE_CHECKING

from pipeline.catalog.draw import Taken
from pipeline.catalog.workers import Workers
from pipeline.config.section_settings import MAX_PUZZLES
from pipeline.config.sections import Import
from pipeline.errors import CheckError, InputError, Problem, PuzzlepressError, refuse
from pipeline.puzzles.making import prove, repeat_key
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.registry import family_of, ladder_for

if TYPE_CHECKING:
    from pipeline.formats.reading import Entry


def read_entries(source: Import, count: int | None) -> list["Entry"]:
    from pipeline.formats.reading import Entry, read_puzzles  # most books read no file

    found = read_puzzles(source.path, puzzle=source.family, **source.extras)
    if unreadable := [entry for entry in found if isinstance(entry, Problem)]:
        raise InputError(*unreadable)
    entries = [entry for entry in found if isinstance(entry, Entry)]
    if other := [each for each in entries if source.size not in (None, each.board.size)]:
        cause = f"This puzzle is not of size {source.size}."
        raise InputError(*(each.problem(cause, "Take it out, or remove 'size'.") for each in other))
    if count and count > len(entries):
        cause = f"It holds {len(entries)} puzzles, and {count} are asked for."
        raise refuse(cause, "Lower 'count', or remove it to take them all.", source.path)
    if not count and len(entries) > MAX_PUZZLES:
        cause = f"It holds {len(entries):,} puzzles; a book may have {MAX_PUZZLES:,}."
        raise refuse(cause, "Set 'count', or split the file.", source.path)
    return entries[:count]


def import_puzzles(
    source: Import, count: int | None, taken: Taken, workers: Workers
) -> list[Puzzle]:
    """Every improper or repeated puzzle is named, and any one of them stops the build."""
    entries = read_entries(source, count)
    puzzles, problems = [], []
    for entry, result in zip(
        entries, workers.each(partial(_proved, source.ladder), entries), strict=True
    ):
        if isinstance(result, Problem):
            problems.append(result)
        elif (key := repeat_key(entry.board)) in taken.keys:
            cause = f"This puzzle repeats {taken.imported.get(key) or taken.describe(key)}."
            problems.append(
                entry.problem(cause, "Take it out. A relabelled or turned copy counts.")
            )
        else:
            taken.keys.add(key)
            taken.imported[key] = f"the one in {entry.file}, line {entry.line}"
            puzzles.append(result)
    if problems:
        raise CheckError(*problems)
    return puzzles


def _proved(ladder: str | None, entry: "Entry") -> Puzzle | Problem:
    try:
        puzzle = prove(entry.board, ladder_for(entry.board, ladder))
        family_of(entry.board).drawing.check(entry.board)
    except PuzzlepressError as error:
        return entry.problem(*error.problems[0][:2])
    if puzzle.solution == entry.board.cells:
        return entry.problem("This grid has no blanks, so it is not a puzzle.", "Take it out.")
    return puzzle
