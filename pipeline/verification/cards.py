"""Reads one printed puzzle or solution, and checks it against logic and its captions."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.book.captions import Captions, puzzle_captions, solution_captions
from pipeline.book.style import Style
from pipeline.errors import InputError, PuzzlepressError, quoted
from pipeline.figure import Box
from pipeline.puzzles.ids import imported_id, is_imported, parse_id
from pipeline.puzzles.making import make_proved, why_improper, with_material
from pipeline.puzzles.model import Board, Puzzle
from pipeline.puzzles.registry import family_of
from pipeline.verification.claims import CardClaim, has_shapes
from pipeline.verification.inspector import Limits
from pipeline.verification.report import Finding
from pipeline.verification.scan import FigureScan, PageScan, holds, squeezed

CAPTION_REACH = 3.0
CAPTIONS = ("title", "number", "label", "level", "id", "note", "reference", "prompt")


class Reading(NamedTuple):
    puzzle: Puzzle | None  # if the page has a proper one
    findings: list[Finding]


def figure_area(claim: CardClaim) -> Box:
    """The grid, and whatever its family draws under it."""
    board = claim.listing.puzzle.board
    return claim.box._replace(
        height=claim.box.width * family_of(board).drawing.aspect(board, claim.solved)
    )


def read_card(page: PageScan, claim: CardClaim, style: Style, limits: Limits) -> Reading:
    claimed = claim.listing.puzzle
    drawing, options = family_of(claimed.board).drawing, style.drawing_with(claim.listing.symbols)
    scan = FigureScan(page, claim.box, style.fonts)
    try:
        if not claim.solved:
            puzzle, findings = check_puzzle(drawing.read(claimed.board, scan, options), claimed)
        elif list(drawing.read_solution(claimed.board, scan, options)) == list(claimed.solution):
            puzzle, findings = None, []
        else:
            cause = "The printed solution is not the puzzle's solution."
            return Reading(None, [("solution", cause)])
    except PuzzlepressError as error:
        return Reading(None, [("reading", f"The grid cannot be read. {error.problems[0].cause}")])
    if claim.card:
        captions = card_captions(claim, puzzle or claimed, style)
        findings += _check_captions(page, claim.card, figure_area(claim), captions)
    exempt = figure_area(claim) if limits.hidden_text and has_shapes(claim.listing) else None
    if unseen := page.unseen(claim.card or figure_area(claim), without=exempt):
        cause = f"{quoted(unseen)} is in the file but cannot be seen on the page."
        findings.append(("visible", cause))
    return Reading(puzzle, findings)


def check_puzzle(board: Board, claimed: Puzzle) -> Reading:
    """Prove and grade a board as it was read, and hold it to what is claimed."""
    family, findings = family_of(board), []
    if board != claimed.board:
        findings.append(("manifest", "The printed givens are not those of the manifest."))
    solutions = family.rules.solve(board, 2)
    if len(solutions) != 1:
        cause = f"The printed puzzle is improper. {why_improper(board, solutions)}"
        return Reading(None, [*findings, ("unique", cause)])
    if board == claimed.board and solutions[0] != claimed.solution:
        findings.append(("manifest", "The manifest's solution is not the puzzle's."))
    level = family.grade(board, solutions[0], claimed.grade.ladder).level
    if level != claimed.grade.level:
        cause = f"The printed puzzle is of level {level}, not {claimed.grade.level}."
        findings.append(("level", cause))
    if not _has_id(board, claimed.id):
        findings.append(("id", "The printed puzzle is not the one that its ID gives."))
    return Reading(
        Puzzle(claimed.id, board, solutions[0], claimed.grade._replace(level=level)), findings
    )


def _has_id(board: Board, puzzle_id: str) -> bool:
    if is_imported(puzzle_id):
        return imported_id(board) == puzzle_id
    recipe, puzzle_id = parse_id(puzzle_id)
    try:
        recipe = with_material(recipe, puzzle_id, board)
    except InputError:
        return False
    return make_proved(recipe, puzzle_id)[0] == board


def card_captions(claim: CardClaim, puzzle: Puzzle, style: Style) -> Captions:
    listing = claim.listing._replace(puzzle=puzzle)
    if claim.solved:
        return solution_captions(listing, style, claim.other_page, claim.label)
    return puzzle_captions(listing, style, claim.other_page)


def _check_captions(
    page: PageScan, card: Box, figure: Box, captions: Captions
) -> Iterator[Finding]:
    around = page.within(card.inset(-CAPTION_REACH), without=figure)
    printed = squeezed("".join(glyph.char for glyph in around))
    for check in CAPTIONS:
        if not holds(printed, squeezed(text := getattr(captions, check))):
            yield check, f"The caption should have {quoted(text)}, but reads {quoted(printed)}."
