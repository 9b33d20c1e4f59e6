"""A word search as a figure, and back again from a printed page."""

import unicodedata
from collections.abc import Iterator, Sequence

from pipeline.errors import quoted, refuse
from pipeline.figure import (
    BLACK,
    CIRCLE_HANDLE,
    Box,
    Figure,
    Ink,
    Item,
    Outline,
    Shape,
    Text,
    baseline,
    polyline,
    rectangle,
)
from pipeline.puzzles.drawing.arrows import middle_of
from pipeline.puzzles.drawing.lattice import (
    LEAST_CELL,
    cell_texts,
    line_weights,
    mark_rows,
    type_size,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.model import Board, DrawingOptions, Marks, Solution
from pipeline.puzzles.word_search.codec import to_board
from pipeline.puzzles.word_search.letters import capitals
from pipeline.puzzles.word_search.listing import (
    BLANK,
    BLANK_LEADING,
    PICTURE,
    PICTURE_ROOM,
    listing_of,
    message_lines,
)
from pipeline.puzzles.word_search.model import cells_between, list_of, places
from pipeline.puzzles.word_search.rules import WordSearchRules

MIN_LIST_TYPE, EASY_LIST_TYPE = 6.5, 9.0  # the second where the columns have room for it
LARGE_TYPE = 16
LETTER_SHARE, LARGE_SHARE = 0.62, 0.7  # of a cell; the second is for a puzzle in large print
CELL_PER_TYPE = {False: 1.4, True: 1.3}  # at the least: in a puzzle, and in an answer
LEAST_ANSWER_CELL = 8.5
RING, SLANTED_RING = 0.42, 0.38  # radii, in cells
RING_TINT = 0.88
RING_INK = 0.2  # a box on a ring's line is darker than this
MESSAGE_LEADING = 1.0  # in cells

Ends = tuple[int, int]


class WordSearchDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        if solution:
            items = [
                *_grid(board, width, options, places(solution)),
                *_message(board, width, options),
            ]
        else:
            items = [*_grid(board, width, options, ()), *_list(board, width, options)]
        return Figure(width, width * self.aspect(board, bool(solution)), tuple(items))

    def diagram(
        self,
        board: Board,
        marks: Marks,
        width: float,
        options: DrawingOptions,
        pen: Ink,
        solution: Solution | None,
    ) -> Figure | None:
        if solution or not marks.framed:
            return self.draw(board, width, options, solution)
        grid = _grid(board, width, options, [(marks.framed[0], marks.framed[-1])], pen)
        return Figure(
            width, width * self.aspect(board, False), (*grid, *_list(board, width, options))
        )

    def aspect(self, board: Board, solved: bool) -> float:
        if not solved:
            return self.grid_aspect(board) + listing_of(board).depth
        lines = len(_message_lines(board))
        return self.grid_aspect(board) + (lines and lines + 0.2) * MESSAGE_LEADING / board.columns

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        cell = LEAST_ANSWER_CELL if solved else LEAST_CELL
        grid = board.columns * max(options.min_type * CELL_PER_TYPE[solved], cell)
        if solved or not board.clues:
            return grid
        ems = listing_of(board).least_ems(pictured=False)
        return max(grid, ems * max(options.min_type, MIN_LIST_TYPE))

    def min_sample_width(self, board: Board, options: DrawingOptions) -> float:
        ems = listing_of(board).least_ems(pictured=False)
        return max(self.min_width(board, options, solved=True), ems * options.min_type)

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        """The page does not show spaces or small letters, so the words are spelt as `like` has."""
        own = list_of(like)
        slots, _ = _slots(like, scan.width, options)
        for word, slot in zip(own.words, slots, strict=True):
            if (shown := scan.text(slot.moved(-1, 0))) != _as_scanned(capitals(word)):
                raise refuse(f"The list shows {quoted(shown)}, where {quoted(word)} should be.")
        return to_board(like.in_rows(_letters(like, scan)), own)

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        """Where the answer's own letters have each word, if a ring is there."""
        own, side = list_of(board), scan.width / board.columns
        if to_board(board.in_rows(_letters(board, scan)), own) != board:
            raise refuse("The answer's letters are not the puzzle's.")
        solution = next(iter(WordSearchRules().solve(board, 1)), ())
        reach = max(_ring_line(side, options) * 0.75, 0.5)
        for word, ends in zip(own.words, places(solution), strict=False):
            for spot in _on_ring(board.columns, ends):
                box = Box(spot.real * side, spot.imag * side, 0, 0).inset(-reach)
                if scan.ink(box) < RING_INK:
                    raise refuse(f"The answer has no ring round {quoted(word)}.")
        top = board.rows * side
        under = Box(0, top, scan.width, scan.width * self.aspect(board, True) - top)
        if own.message and scan.text(under) != _as_scanned(capitals(own.message)):
            raise refuse(f"The answer does not show the message {quoted(own.message)}.")
        return solution


def _as_scanned(text: str) -> str:
    kept = (char for char in unicodedata.normalize("NFKD", text) if not char.isspace())
    return "".join(char for char in kept if unicodedata.category(char) != "Cf")


def _letters(board: Board, scan: Scan) -> list[str]:
    return [unicodedata.normalize("NFC", text) for text in cell_texts(scan, board)]


def _grid(
    board: Board, width: float, options: DrawingOptions, ringed: Sequence[Ends], pen: Ink = BLACK
) -> Iterator[Item]:
    """The ringed letters are bold among regular ones. With no ring, all are bold."""
    side, columns = width / board.columns, board.columns
    frame = Box(0, 0, width, side * board.rows)
    corner = min(side * 0.45, 14) * options.friendly
    yield Shape(rectangle(frame, corner), min(2.4, line_weights(side, options)[1]))
    rings = [_ring(columns, ends, side) for ends in ringed]
    tint = options.shade if isinstance(options.shade, tuple) else RING_TINT
    yield from (Shape(ring, fill=tint) for ring in rings)
    yield from (Shape(ring, _ring_line(side, options), ink=pen, soft=True) for ring in rings)
    letters = [chr(value) if value else "" for value in board.cells]
    bold = {at for ends in ringed for at in cells_between(columns, *ends)} or range(len(letters))
    is_large = options.min_type >= LARGE_TYPE and not ringed
    size = type_size(side, options, LARGE_SHARE if is_large else LETTER_SHARE)
    for role in ("given", "answer"):
        own = [letter * ((at in bold) == (role == "given")) for at, letter in enumerate(letters)]
        yield from mark_rows(own, columns, side, size, role)


def _ring_line(side: float, options: DrawingOptions) -> float:
    return max(options.min_line, 0.55, min(1.4, side / 22))


def _axis(columns: int, ends: Ends) -> tuple[complex, complex, complex]:
    """In cells: the middles of a word's ends, and a ring's radius in the word's direction."""
    start, end = (middle_of(cell, columns) for cell in ends)
    way = (end - start) / abs(end - start)
    return start, end, way * (SLANTED_RING if way.real and way.imag else RING)


def _ring(columns: int, ends: Ends, side: float) -> Outline:
    start, end, reach = (each * side for each in _axis(columns, ends))

    def step(command: str, *points: complex) -> tuple[str, tuple[float, ...]]:
        return command, tuple(part for point in points for part in (point.real, point.imag))

    outline = []
    for centre, out, command in ((end, reach, "M"), (start, -reach, "L")):
        outline.append(step(command, centre - out * 1j))
        for first, last in ((-out * 1j, out), (out, out * 1j)):
            handles = first + last * CIRCLE_HANDLE, last + first * CIRCLE_HANDLE
            outline.append(step("C", *(centre + each for each in (*handles, last))))
    return (*outline, ("Z", ()))


def _on_ring(columns: int, ends: Ends) -> list[complex]:
    """Both tips, and both sides at each end."""
    start, end, reach = _axis(columns, ends)
    sides = [centre + reach * turn for centre in (start, end) for turn in (1j, -1j)]
    return [start - reach, end + reach, *sides]


def _is_pictured(board: Board, width: float, options: DrawingOptions) -> bool:
    """Where there is room. Large print is for adults, unless its theme is a child's."""
    listing = listing_of(board)
    is_for_adults = options.min_type >= LARGE_TYPE and not options.friendly
    has_room = width >= listing.least_ems(pictured=True) * options.min_type
    return bool(options.art and listing.pictures) and has_room and not is_for_adults


def _slots(board: Board, width: float, options: DrawingOptions) -> tuple[list[Box], float]:
    listing, top = listing_of(board), width * board.rows / board.columns
    pictured = _is_pictured(board, width, options)
    wanted = max(MIN_LIST_TYPE, min(EASY_LIST_TYPE, width / board.columns * LETTER_SHARE))
    least = min(wanted, width / listing.least_ems(pictured=pictured))
    size = max(width / listing.ems, least, options.min_type)
    return listing.slots(len(list_of(board).words), width, top, size, pictured=pictured), size


def _list(board: Board, width: float, options: DrawingOptions) -> Iterator[Item]:
    if not board.clues:
        return
    listing, (slots, size) = listing_of(board), _slots(board, width, options)
    art = options.art if _is_pictured(board, width, options) else None
    for at, (word, slot) in enumerate(zip(list_of(board).words, slots, strict=True)):
        middle, indent = slot.centre[1], PICTURE_ROOM * size * bool(art)
        if art:
            side = min(PICTURE * size, slot.height * 0.9)
            yield art.named(listing.pictures[at]).at(slot.x + PICTURE * size / 2, middle, side)
        yield Text(slot.x + indent, baseline(middle, size), capitals(word), size)
    em, top = width / listing.ems, width * (board.rows / board.columns + listing.list_depth)
    for number, lengths in enumerate(listing.blanks, 1):
        marks = " ".join("_" * length for length in lengths)
        left, y = (width - len(marks) * BLANK * em) / 2, top + number * BLANK_LEADING * em
        starts = (left + (at + 0.1) * BLANK * em for at, mark in enumerate(marks) if mark == "_")
        lines = (polyline((x, y), (x + BLANK * em * 0.8, y)) for x in starts)
        yield Shape(sum(lines, ()), max(options.min_line, 0.7))


def _message_lines(board: Board) -> list[str]:
    return message_lines(list_of(board).message, board.columns * CELL_PER_TYPE[True])


def _message(board: Board, width: float, options: DrawingOptions) -> Iterator[Text]:
    side = width / board.columns
    size = type_size(side, options, LETTER_SHARE)
    for number, line in enumerate(_message_lines(board)):
        middle = side * (board.rows + (number + 0.7) * MESSAGE_LEADING)
        yield Text(width / 2, baseline(middle, size), line, size, "bold", "middle")
