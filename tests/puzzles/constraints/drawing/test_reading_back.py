"""What is proved is what the page shows."""

import pytest

import pipeline
from pipeline.figure import Box, Shape, Text, flatten, rectangle
from pipeline.puzzles.drawing.diagram import diagram, min_diagram_width
from pipeline.puzzles.model import DrawingOptions, Marks
from pipeline.puzzles.registry import FAMILIES as REGISTERED
from pipeline.puzzles.registry import family_of
from tests.puzzles.constraints.samples import FAMILIES, board_of
from tests.puzzles.scanning import scanned
from tests.support import build, refusal

PLAIN = DrawingOptions()
LIMITS = {
    "plain": PLAIN,
    "press": DrawingOptions(0.75, 7, shade=0.88, friendly=True),
    "fine": DrawingOptions(0.25, 4, line_weight=0.5),
    "coarse": DrawingOptions(1.5, 5),
    "large": DrawingOptions(0.75, 16, line_weight=2),
}


def bare(board):
    """Its kind and shape, which are all that a reader may trust."""
    is_samurai = board.family == "samurai"
    return board._replace(cells=tuple(min(v, 0) * is_samurai for v in board.cells), clues=())


@pytest.mark.parametrize("limits", LIMITS)
@pytest.mark.parametrize("family", FAMILIES)
def test_the_smallest_figures_read_back_and_keep_to_the_limits(family, limits):
    board, options = board_of(family), LIMITS[limits]
    drawing, solution = family_of(board).drawing, pipeline.solve(board).solutions[0]
    figure = drawing.draw(board, drawing.min_width(board, options, False), options, None)
    assert drawing.read(bare(board), scanned(figure), options) == board
    answer = drawing.draw(board, drawing.min_width(board, options, True), options, solution)
    assert drawing.read_solution(board, scanned(answer), options) == solution
    shapes = [item for each in (figure, answer) for item in flatten(each.items)]
    assert min(s.line for s in shapes if isinstance(s, Shape) and s.line) >= options.min_line


@pytest.mark.parametrize("family", ["killer", "calcudoku", "kakuro"])
def test_only_a_large_answer_has_totals(family):
    board = board_of(family)
    drawing, solution = family_of(board).drawing, pipeline.solve(board).solutions[0]
    small, large = (drawing.draw(board, board.columns * n, PLAIN, solution) for n in (12, 30))
    counts = [sum(isinstance(item, Text) for item in each.items) for each in (small, large)]
    assert counts == [0, len(board.clues)]
    assert drawing.read_solution(board, scanned(large), PLAIN) == solution


@pytest.mark.parametrize(
    ("family", "patch", "said"),
    [
        ("killer", Box(55, 10, 4, 19), "line is broken or astray"),
        ("calcudoku", Box(57, 10, 6, 19), "line is broken or astray"),
        ("futoshiki", Box(56, 15, 4, 3), "is not a sign"),
    ],
)
def test_a_line_that_is_painted_out_is_missed(family, patch, said):
    board = board_of(family)
    drawing = family_of(board).drawing
    figure = drawing.draw(board, 30 * board.columns, PLAIN, None)
    assert said in refusal(
        drawing.read, board, scanned(figure, Shape(rectangle(patch), fill=1.0)), PLAIN
    )


def with_other_sum(board):
    (cells, total, *op), *rest = board.clues
    return board._replace(clues=((cells, total - 1, *op), *rest))


def with_moved_line(board):
    """A cage gives its last cell to the one that follows it in the row."""
    for index, (cells, *clue) in enumerate(board.clues):
        for at, (others, *other_clue) in enumerate(board.clues):
            if len(cells) > 2 and cells[-1] + 1 in others[1:] and (cells[-1] + 1) % board.size:
                clues = list(board.clues)
                clues[index] = (cells[:-1], *clue)
                clues[at] = (tuple(sorted((cells[-1], *others))), *other_clue)
                return board._replace(clues=tuple(clues))
    raise AssertionError("No cage can give up a cell.")


def with_flipped_sign(board):
    return board._replace(clues=(board.clues[0][::-1], *board.clues[1:]))


def with_other_digit(board):
    cell = next(at for at, value in enumerate(board.cells) if value > 0)
    return board._replace(
        cells=(*board.cells[:cell], board.cells[cell] % 9 + 1, *board.cells[cell + 1 :])
    )


def with_other_operation(board):
    swapped = {"+": "*", "*": "+"}
    return board._replace(clues=tuple((c, n, swapped.get(op, op)) for c, n, op in board.clues))


def test_verify_fails_each_page_whose_clues_were_changed(monkeypatch):
    harms = {
        "killer": [with_other_sum, with_moved_line, None],
        "calcudoku": [with_other_operation, with_moved_line],
        "kakuro": [with_other_sum],
        "futoshiki": [with_flipped_sign],
        "samurai": [with_other_digit],
    }
    sections = [{"puzzle": family, "count": len(own)} for family, own in harms.items()]
    with monkeypatch.context() as patch:
        for family, own in harms.items():

            def draw(
                board, width, options, solution, real=REGISTERED[family].drawing.draw, left=own
            ):
                harm = None if solution else left.pop(0)
                return real(harm(board) if harm else board, width, options, solution)

            patch.setattr(REGISTERED[family].drawing, "draw", draw)
        built = build(sections=sections, layout=1, page="A5")
    faults = pipeline.verify(built.folder).faults
    assert {f.page for f in faults if f.check in ("reading", "manifest")} == {1, 2, 4, 5, 6, 7, 8}


@pytest.mark.parametrize("limits", LIMITS)
@pytest.mark.parametrize("family", ["killer", "calcudoku"])
def test_notes_keep_clear_of_a_total_and_inside_their_cell(family, limits):
    board, options = board_of(family), LIMITS[limits]
    marks = Marks(notes=tuple((0, value) for value in range(1, board.size + 1)))
    width = min_diagram_width(board, marks, options)
    texts = [each for each in diagram(board, marks, width, options).items if isinstance(each, Text)]
    total, notes, side = texts[0], texts[len(board.clues) :], width / board.size
    assert len(notes) == board.size
    for note in notes:
        assert total.y < note.y - 0.72 * note.size and note.y < side * 0.9
        assert side * 0.1 < note.x - 0.3 * note.size and note.x + 0.3 * note.size < side * 0.9
