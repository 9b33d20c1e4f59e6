"""Fills sections with puzzles."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.imports import import_puzzles
from pipeline.catalog.workers import Workers
from pipeline.config.sections import Import, Section
from pipeline.errors import concerning, refuse
from pipeline.progress import Progress
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Puzzle, PuzzleRequest
from pipeline.puzzles.registry import population
from pipeline.puzzles.stream import Stream, key_of

REFERENCE_PUZZLES = 41
MATCHED_BAND = (0.35, 0.65)  # of the reference puzzles, in order of effort
MAX_DRAWS_A_MATCH = 100


def choose(
    sections: Sequence[Section],
    seed: str,
    given: Mapping[int, list[Puzzle]],
    taken: Taken,
    workers: Workers,
    progress: Progress,
) -> list[list[Puzzle]]:
    """Each section's puzzles, in order. `given` has those of sections that are filled already.

    Sections with the same request share one line of IDs, so a larger book keeps a smaller one's.
    """
    chosen = dict(given)
    for puzzles in given.values():
        taken.keys.update(repeat_key(puzzle.board) for puzzle in puzzles)
    for index, section in enumerate(sections):
        if isinstance(section.supply, Import):
            chosen[index] = import_puzzles(section.supply, section.count, taken, workers)
    wanted = _wanted(sections)
    done, total = 0, wanted.total()
    for request, count in wanted.items():
        sharers = [index for index, each in enumerate(sections) if each.supply == request]
        drawn = []
        with concerning(*sections[sharers[0]].keys):
            for puzzle in draw(request, seed, count, taken, workers, progress=progress):
                drawn.append(puzzle)
                progress("Making puzzles", done := done + 1, total)
        line = iter(drawn)
        chosen |= {index: list(islice(line, sections[index].count)) for index in sharers}
    return [ordered(chosen[index], each, seed) for index, each in enumerate(sections)]


def _wanted(sections: Sequence[Section]) -> Counter[PuzzleRequest]:
    wanted: Counter[PuzzleRequest] = Counter()
    for section in sections:
        if isinstance(section.supply, PuzzleRequest):
            wanted[section.supply] += section.count or 0
    return wanted


def ordered(puzzles: list[Puzzle], section: Section, seed: str) -> list[Puzzle]:
    if section.order == "rising":
        return sorted(puzzles, key=lambda puzzle: (puzzle.board.size, puzzle.grade.effort))
    if section.order == "shuffled":
        return [puzzles[index] for index in Stream(key_of(seed)).shuffled(len(puzzles))]
    return puzzles


def choose_matched(
    sections: Sequence[Section],
    seed: str,
    pupils: int,
    taken: Taken,
    workers: Workers,
    progress: Progress,
) -> list[list[list[Puzzle]]]:
    """Each pupil's own puzzles by section, dealt in turn so that a newcomer moves none."""
    lines = {}
    for request, count in _wanted(sections).items():
        with concerning("class"):
            lines[request] = iter(
                list(_matched(request, seed, count * pupils, taken, workers, progress))
            )
    sheets = []
    for _ in range(pupils):
        sheet = []
        for section in sections:
            if not isinstance(section.supply, PuzzleRequest):
                mend = "Set 'puzzles: same' under 'class'."
                raise refuse("Only generated puzzles can differ by pupil.", mend).about(
                    *section.keys
                )
            sheet.append(ordered(list(islice(lines[section.supply], section.count)), section, seed))
        sheets.append(sheet)
    return sheets


def matched_band(reference: Sequence[Puzzle]) -> tuple[float, float]:
    efforts = sorted(puzzle.grade.effort for puzzle in reference)
    low, high = (efforts[int(share * len(efforts))] for share in MATCHED_BAND)
    return low, high


def _matched(
    request: PuzzleRequest,
    seed: str,
    count: int,
    taken: Taken,
    workers: Workers,
    progress: Progress,
) -> Iterator[Puzzle]:
    """Puzzles from the middle of the level's range of effort, which the line's first few set."""
    if request.materials:  # these are a match already, and each sheet needs them in their order
        yield from draw(request, seed, count, taken, workers, progress=progress)
        return
    most = REFERENCE_PUZZLES + count * MAX_DRAWS_A_MATCH
    exist = population(request.recipe)
    line = draw(
        request,
        seed,
        max(1, min(most, (exist or most) - taken.counts[request.recipe])),
        taken,
        workers,
        needed=max(REFERENCE_PUZZLES, count),
        progress=progress,
    )
    reference = list(islice(line, REFERENCE_PUZZLES))
    low, high = matched_band(reference)
    found = 0
    for source in (reference, line):
        for puzzle in source:
            if low <= puzzle.grade.effort <= high:
                yield puzzle
                progress("Matching puzzles", found := found + 1, count)
                if found == count:
                    return
    raise refuse(
        f"Only {found} puzzles of this sort are of matched difficulty; the class needs {count}.",
        "Use a larger size, or set 'puzzles: same'.",
    )
