"""Grids and QR codes carry labels, from which `verify` draws them again."""

from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from pipeline.book.qr import qr_code
from pipeline.book.style import Style
from pipeline.figure import Figure, Group, Item, placed
from pipeline.puzzles.model import DrawingOptions, Puzzle
from pipeline.puzzles.registry import family_of

PUZZLE, SOLUTION, CODE = "puzzle", "solution", "code"
KEY = "key"  # a solution with its answers in bold
GRIDS = ((PUZZLE,), (SOLUTION,), (KEY,))


def labelled_grid(puzzle: Puzzle, width: float, options: DrawingOptions, *, solved: bool) -> Figure:
    board, solution = puzzle.board, puzzle.solution if solved else None
    grid = family_of(board).drawing.draw(board, width, options, solution)
    kind = KEY if options.bold_answers else SOLUTION if solved else PUZZLE
    return _labelled(grid, kind, puzzle.id, options.symbols, width)


def labelled_code(address: str) -> Figure:
    return _labelled(qr_code(address), CODE, address)


def _labelled(figure: Figure, *label: str | float) -> Figure:
    return Figure(figure.width, figure.height, (Group(0, 0, figure.items, label=label),))


def refilled(
    items: Iterable[Item], puzzles: Mapping[str, Puzzle], style: Style
) -> tuple[Item, ...]:
    """A recording's items, with what it left out. A puzzle that is not given stays out."""

    def fill(group: Group) -> Group:
        match group.label:
            case ():
                return group._replace(items=refilled(group.items, puzzles, style))
            case (_, str(address)):
                return group._replace(items=qr_code(address).items)
            case (kind, str(puzzle_id), str(symbols), width) if puzzle_id in puzzles:
                own = style.drawing_with(symbols)._replace(bold_answers=kind == KEY)
                grid = labelled_grid(puzzles[puzzle_id], float(width), own, solved=kind != PUZZLE)
                (whole,) = grid.items
                return group._replace(items=cast(Group, whole).items)
        return group

    return tuple(fill(item) if isinstance(item, Group) else item for item in items)


def labelled_ids(items: Iterable[Item]) -> list[str]:
    groups = (item for item, _ in placed(items) if isinstance(item, Group))
    return [str(group.label[1]) for group in groups if group.label[:1] in GRIDS]


def labelled_symbols(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if not isinstance(item, Group):
            continue
        if not item.label:
            yield from labelled_symbols(item.items)
        elif item.label[:1] in GRIDS:
            yield str(item.label[2])
