"""A grid or a key of pictures with no captions, for another program's page."""

from pipeline.book.labels import labelled_grid
from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.figure import MM, Figure
from pipeline.puzzles.registry import family_of

WIDTH = 120 * MM
MARGIN = 1.5 * MM  # the outer line straddles the grid's edge
KEY_PICTURE = 0.86  # of its share of the row


def bare_grid(listing: Listing, style: Style, *, solved: bool) -> Figure:
    """A puzzle and its solution are equally wide: wider than usual only if its type needs that."""
    board, options = listing.puzzle.board, style.drawing_with(listing.symbols)
    least = max(family_of(board).drawing.min_width(board, options, each) for each in (False, True))
    grid = labelled_grid(listing.puzzle, max(WIDTH - 2 * MARGIN, least), options, solved=solved)
    return Figure(grid.width + 2 * MARGIN, grid.height + 2 * MARGIN, (grid.at(MARGIN, MARGIN),))


def bare_key(symbols: str, size: int, style: Style) -> Figure:
    """The pictures of a picture puzzle in a row, since its grid may not show them all."""
    side, pictures = WIDTH / size, style.drawing_with(symbols).pictures[:size]
    items = (
        picture.at(side * (index + 0.5), side / 2, side * KEY_PICTURE)
        for index, picture in enumerate(pictures)
    )
    return Figure(WIDTH, side, tuple(items))
