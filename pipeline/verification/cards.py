"""Reads one printed puzzle or solution, and checks it against logic and its captions."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pipeline.book.captions import Captions, puzzle_captions, solution_captions
from pipeline.book.model import Listing
from pipeline.book.qr import qr_code
from pipeline.book.style import Style
from pipeline.errors import PuzzlepressError, quoted
from pipeline.figure import Box, Item
from pipeline.puzzles.ids import imported_id, is_imported, parse_id
from pipeline.puzzles.making import make_proved, why_improper
from pipeline.puzzles.model import Board, Puzzle
from pipeline.puzzles.registry import family_of
from pipeline.verification.scan import FigureScan, PageScan

CAPTION_REACH = 3.0
SHAPE_REACH = 0.18  # of a cell: a drawn symbol is larger than the unseen digit that names it

Finding = tuple[str, str]  # the check, and what is wrong


@dataclass
class Claim:
    """What the manifest says is at one place. For a solution, the puzzle is as it was read."""

    listing: Listing
    box: Box
    card: Box
    solved: bool
    other_page: int = 0
    label: str = ""
    code: Box | None = None


@dataclass
class Reading:
    puzzle: Puzzle | None = None  # if the page has a proper one
    findings: list[Finding] = field(default_factory=list)
    expected: list[tuple[Box, Item]] = field(default_factory=list)  # how areas should look


def read_card(page: PageScan, claim: Claim, style: Style) -> Reading:
    claimed = claim.listing.puzzle
    family, options = family_of(claimed.board), style.drawing_with(claim.listing.symbols)
    height = claim.box.width * family.drawing.aspect(claimed.board, claim.solved)
    grid, reading = FigureScan(page, claim.box), Reading()
    try:
        if claim.solved:
            board, solution = (
                claimed.board,
                family.drawing.read_solution(claimed.board, grid, options),
            )
            if list(solution) != list(claimed.solution):
                return Reading(
                    findings=[("solution", "The printed solution is not the puzzle's solution.")]
                )
        else:
            board, solution = family.drawing.read(claimed.board, grid, options), None
            reading = _solved(board, claimed)
    except PuzzlepressError as error:
        return Reading(
            findings=[("reading", f"The grid cannot be read. {error.problems[0].cause}")]
        )
    figure = family.drawing.draw(board, claim.box.width, options, solution)
    area = claim.box._replace(height=height)
    reading.expected.append((area.inset(-2), figure.at(area.x, area.y)))
    captions = _captions(claim, reading.puzzle or claimed, style)
    if claim.code:
        reading.expected.append(
            (claim.code.inset(-2), qr_code(captions.address).at(claim.code.x, claim.code.y))
        )
    reading.findings += [
        *_check_captions(page, claim.card, area, captions),
        *_check_visible(
            page,
            claim.card,
            claim.box.width / board.columns * SHAPE_REACH * (options.symbols == "shapes"),
        ),
    ]
    return reading


def _solved(board: Board, claimed: Puzzle) -> Reading:
    family, findings = family_of(board), []
    if board != claimed.board:
        findings.append(("manifest", "The printed givens are not those of the manifest."))
    solutions = family.rules.solve(board, 2)
    if len(solutions) != 1:
        return Reading(
            findings=[
                *findings,
                ("unique", f"The printed puzzle is improper. {why_improper(board, solutions)}"),
            ]
        )
    if board == claimed.board and solutions[0] != claimed.solution:
        findings.append(("manifest", "The manifest's solution is not the puzzle's."))
    level = family.grade(board, solutions[0], claimed.grade.ladder).level
    if level != claimed.grade.level:
        findings.append(
            ("level", f"The printed puzzle is of level {level}, not {claimed.grade.level}.")
        )
    if not _has_id(board, claimed.id):
        findings.append(("id", "The printed puzzle is not the one that its ID gives."))
    return Reading(
        Puzzle(claimed.id, board, solutions[0], claimed.grade._replace(level=level)), findings
    )


def _has_id(board: Board, puzzle_id: str) -> bool:
    if is_imported(puzzle_id):
        return imported_id(board) == puzzle_id
    return make_proved(*parse_id(puzzle_id))[0] == board


def _captions(claim: Claim, puzzle: Puzzle, style: Style) -> Captions:
    listing = claim.listing._replace(puzzle=puzzle)
    if claim.solved:
        return solution_captions(listing, style, claim.other_page, claim.label)
    return puzzle_captions(listing, style, claim.other_page)


def _check_captions(
    page: PageScan, card: Box, figure: Box, captions: Captions
) -> Iterator[Finding]:
    left, width = card.x - CAPTION_REACH, card.width + 2 * CAPTION_REACH
    above = Box(left, card.y - CAPTION_REACH, width, figure.y - card.y + CAPTION_REACH)
    below = Box(left, figure.bottom, width, card.bottom - figure.bottom + CAPTION_REACH)
    head = {"number": captions.number, "label": captions.label, "level": captions.level}
    foot = {"id": captions.id, "note": captions.note, "reference": captions.reference}
    for area, parts in ((above, head), (below, foot)):
        printed = page.text(area)
        squeezed = {check: "".join(text.split()) for check, text in parts.items() if text}
        if printed != "".join(squeezed.values()):
            check = next(
                (name for name, text in squeezed.items() if text not in printed), "caption"
            )
            should = parts.get(check) or " ".join(filter(None, parts.values()))
            yield check, f"The caption should have {quoted(should)}, but reads {quoted(printed)}."


def _check_visible(page: PageScan, card: Box, reach: float) -> Iterator[Finding]:
    glyphs = (glyph for glyph in page.within(card) if glyph.char.isalnum())
    if unseen := [glyph.char for glyph in glyphs if not page.shows(glyph, 0.7 + reach)]:
        yield "visible", f"{quoted(''.join(unseen))} is in the file but cannot be seen on the page."
