"""What rules, lessons and hints share."""

from collections.abc import Iterable

from pipeline.book.blocks import stack
from pipeline.book.misfit import misfit
from pipeline.book.pages import UnnumberedPage
from pipeline.book.style import Style
from pipeline.figure import Box, Figure
from pipeline.puzzles.drawing.diagram import min_diagram_width
from pipeline.puzzles.model import Board, DrawingOptions, Marks, Puzzle, Step
from pipeline.puzzles.registry import family_of, grader_of

GAP = 16.0
MIN_COLUMN_EMS = 16  # text beside a diagram needs this much room


def steps_of(puzzle: Puzzle, style: Style, options: DrawingOptions) -> list[Step]:
    return grader_of(puzzle).explain(puzzle.board, puzzle.solution, style.words, options)


def with_bearings(intro: str, boards: Iterable[Board], style: Style) -> str:
    """And how to find what these boards' steps name. The terse wording has it all in one."""
    if style.words.voice == "terse":
        return intro
    more = dict.fromkeys(family_of(board).wording.bearings(board, style.words) for board in boards)
    return style.words.sentences(intro, *more)


def titled(title: str, texts: Iterable[str], width: float, style: Style) -> Figure:
    heading = [style.text.paragraph(title, width, style.sizes.strong, "heading")] if title else []
    return stack(
        [*heading, *(style.text.paragraph(text, width) for text in texts)], style.sizes.body * 0.5
    )


def padded(figure: Figure) -> Figure:
    """Room for the half of a grid's outer line that lies outside it."""
    return Figure(figure.width + 4, figure.height + 4, (figure.at(2, 2),))


def together(blocks: list[Figure], body: Box) -> list[Figure]:
    whole = stack(blocks, GAP * 0.7)
    return [whole] if whole.height <= body.height else blocks


def fitted(marks: Marks, board: Board, options: DrawingOptions, body: Box) -> Marks:
    """Candidates that no page can hold are left to the sentence, and their cells framed."""
    if min_diagram_width(board, marks, options) <= body.width - 4:
        return marks
    if marks.pencilled:  # first, only those that take part
        framed = dict.fromkeys(cell for cell, _ in marks.notes)
        fewer = marks._replace(framed=tuple(framed), pencilled=(), links=())
        return fitted(fewer, board, options, body)
    framed = dict.fromkeys([*marks.framed, *(cell for cell, _ in marks.struck)])
    return marks._replace(framed=tuple(framed), notes=(), struck=())


def on_as_many_pages(
    released: list[UnnumberedPage], attempts: Iterable[list[UnnumberedPage]]
) -> list[UnnumberedPage]:
    """A book that may be in print keeps its page numbers: the first attempt that is as long."""
    return next((pages for pages in attempts if len(pages) == len(released)), released)


def check_room(width: float, body: Box) -> None:
    if width > body.width - 4:
        raise misfit("The page is too narrow for the diagrams that teach these puzzles.")
