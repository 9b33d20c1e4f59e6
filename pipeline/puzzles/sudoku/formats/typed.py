"""Sudoku in text: gives each run of lines to its reader, and pairs up what they find."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from pipeline.errors import Problem
from pipeline.puzzles.formats.fields import WORKBOOK, bad_line
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.codec import VALUES
from pipeline.puzzles.sudoku.formats import boxes, spaced, stacks, tables
from pipeline.puzzles.sudoku.formats.context import givens_only, with_hidden_grids
from pipeline.puzzles.sudoku.formats.lines import classified
from pipeline.puzzles.sudoku.formats.raw import Gap, Heading, Item, Raw, Row
from pipeline.puzzles.sudoku.formats.regions import is_map
from pipeline.puzzles.sudoku.formats.spelling import respelled
from pipeline.puzzles.sudoku.variants.classic import SIZES


def read(lines: Sequence[str], told: Record) -> Iterator[Raw | Problem]:
    """A line such as "boxes 3x2" holds for the puzzles below it that have that many cells."""
    items = list(with_hidden_grids(list(givens_only(classified(lines)))))
    with_puzzles = {item.line for item in items if isinstance(item, Raw)}
    settings = [
        (number, int(match[1]), int(match[2]))
        for number, line in enumerate(lines, 1)
        if number not in with_puzzles and (match := boxes.SETTING.search(line))
    ]
    for each in _without_solutions(_with_regions(_grids(items, told))):
        if settings and isinstance(each, Raw):
            above = (s for s in reversed(settings) if s[0] < each.line)
            shape = next((f"{t}x{w}" for _, t, w in above if (t * w) ** 2 == len(each.cells)), "")
            each = each._replace(extras={"boxes": shape} | (each.extras or {}))
        yield each


def _grids(items: list[Item], told: Record) -> Iterator[Raw | Problem]:
    for is_whole, group in groupby(items, lambda item: isinstance(item, Raw | Problem)):
        if is_whole:
            yield from (item for item in group if isinstance(item, Raw | Problem))
            continue
        for run in _runs([item for item in group if isinstance(item, Row | Heading | Gap)]):
            lines = [item for item in run if isinstance(item, Row | Heading)]
            if _is_table(lines, told):
                yield from tables.read([line for line in lines if line.fields], told)
            else:
                yield from _from_text(run, told)


def _runs(items: list[Row | Heading | Gap]) -> list[list[Row | Heading | Gap]]:
    """Lines that have fields, apart from those that have none. A gap goes with what is above."""
    runs: list[list[Row | Heading | Gap]] = [[]]
    has_fields = None
    for item in items:
        if not isinstance(item, Gap) and not (isinstance(item, Row) and item.maybe_rule):
            is_slip = isinstance(item, Row) and item.fields is None and has_fields
            if has_fields not in (None, item.fields is not None) and not is_slip:
                runs.append([])
            has_fields = is_slip or item.fields is not None
        runs[-1].append(item)
    return runs


def _is_table(lines: list[Row | Heading], told: Record) -> bool:
    """Rows that have every field filled are read as any typed rows are."""
    rows = [line for line in lines if isinstance(line, Row) and not line.maybe_rule]
    if not all(row.fields for row in rows) or not any(row.cells for row in rows):
        return False
    fields = [row.fields or [] for row in rows if row.cells]
    is_even = all(all(each[:-1]) and not each[-1] for each in fields) and not told.get(WORKBOOK)
    is_plain = all(row.fields == row.cells for row in rows if row.cells)
    return not is_even and not (is_plain and len(fields[0]) in SIZES)


def _from_text(run: Sequence[Row | Heading | Gap], told: Record) -> Iterator[Raw | Problem]:
    for is_heading, group in groupby(run, lambda item: isinstance(item, Heading)):
        block = [item for item in group if not isinstance(item, Heading)]
        if is_heading:
            continue
        if spaced.is_spaced([item for item in block if isinstance(item, Row)]):
            yield from tables.read(spaced.as_table(block), told)
        else:
            is_empty = (isinstance(item, Row) and not item.cells for item in block)
            yield from stacks.read(
                [
                    Gap(item.line) if empty else item
                    for item, empty in zip(block, is_empty, strict=True)
                ]
            )


def _with_regions(found: Iterable[Raw | Problem]) -> Iterator[Raw | Problem]:
    """A map of regions follows its puzzle, unless the first one comes before any."""
    held: Raw | Problem | None = None
    maps_lead = False
    for each in found:
        if not (isinstance(each, Raw) and is_map(each.cells)):
            if isinstance(held, Raw) and is_map(held.cells):
                held = _paired(each, held)
                continue
            yield from filter(None, [held])
            lacks_map = maps_lead and isinstance(each, Raw)
            held = _unpaired(each.line) if lacks_map else each
        elif maps_lead or held is None:
            yield from filter(None, [_checked(held)])
            held, maps_lead = each, True
        else:
            yield _paired(held, each)
            held = None
    yield from filter(None, [_checked(held)])


def _checked(held: Raw | Problem | None) -> Raw | Problem | None:
    return _unpaired(held.line) if isinstance(held, Raw) and is_map(held.cells) else held


def _unpaired(line: int) -> Problem:
    cause = "The puzzles and the maps of jigsaw regions do not pair up here."
    return bad_line(line, cause, "Put each map straight after its puzzle.")


def _paired(puzzle: Raw | Problem, regions: Raw) -> Raw | Problem:
    if isinstance(puzzle, Problem):
        return puzzle
    if (puzzle.extras or {}).get("regions"):
        return _unpaired(regions.line)
    return puzzle._replace(extras=(puzzle.extras or {}) | {"regions": regions.cells})


def _without_solutions(found: Iterable[Raw | Problem]) -> Iterator[Raw | Problem]:
    """A full grid that completes the puzzle before it is its solution, and is passed over."""
    previous: Sequence[str] = ()
    for each in found:
        cells = each.cells if isinstance(each, Raw) else ()
        if not _completes(cells, previous):
            yield each
        previous = cells


def _completes(cells: Sequence[str], puzzle: Sequence[str]) -> bool:
    if not cells or len(cells) != len(puzzle) or "." in cells or cells.count("0") ** 2 > len(cells):
        return False
    full, givens = ([VALUES.get(c) for c in respelled(each).cells] for each in (cells, puzzle))
    if not all(full) or full == givens:
        return False
    return all(given in (0, value) for given, value in zip(givens, full, strict=True))
