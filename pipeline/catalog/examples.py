"""Puzzles for rules pages, lessons and covers, which must not give away one in the book."""

from collections.abc import Container, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain

from pipeline.errors import InputError
from pipeline.puzzles.ids import format_id
from pipeline.puzzles.making import graded, make_proved, puzzle_from_id, repeat_key
from pipeline.puzzles.model import CLASSIC, Board, Kind, Puzzle, Recipe
from pipeline.puzzles.registry import family_of, grader_of, kind_of
from pipeline.puzzles.stream import key_of

MAX_TRIES = 60
MAX_LESSON_COLUMNS = 9


@lru_cache(256)
def example(kind: Kind, level: int, number: int) -> Puzzle:
    return puzzle_from_id(format_id(Recipe(kind, level, kind.symmetries[0]), f"eg{number}"))


def examples(kind: Kind, level: int, in_book: Container[int], seed: str = "") -> Iterator[Puzzle]:
    """With no seed, the same ones for every book."""
    first = key_of(seed) if seed else 1
    for number in range(first, first + MAX_TRIES):
        puzzle = example(kind, level, number)
        if repeat_key(puzzle.board) not in in_book:
            yield puzzle


def _from_material(recipe: Recipe, in_book: Container[int], seed: str = "") -> Puzzle | None:
    """Built-in material may not be in the book's language, so this is made of the book's own."""
    with suppress(InputError):
        for number in range(key_of(seed), key_of(seed) + MAX_TRIES):
            puzzle_id = format_id(recipe, f"eg{number}")
            board, solution = make_proved(recipe, puzzle_id)
            if repeat_key(board) not in in_book:
                return graded(recipe, puzzle_id, board, solution)
    return None


def nearest_kind(board: Board) -> Kind:
    """The board's own kind, or for an odd imported one its family's default."""
    return kind_of(board) or family_of(board).maker.kinds[0]


def lookalike(own: Puzzle, in_book: Container[int], seed: str = "") -> Puzzle:
    """An easy puzzle of the same kind. The book's own is the last resort."""
    kind, supplier = nearest_kind(own.board), family_of(own.board).supplier
    if supplier:
        level, material = own.grade.level or min(kind.levels), supplier.material_of(own.board)
        if like := _from_material(Recipe(kind, level, kind.symmetries[0], material), in_book, seed):
            return like
    return next(examples(kind, min(kind.levels), in_book, seed), own)


def to_teach(own: Puzzle, in_book: Container[int]) -> Puzzle:
    """The same, but smaller where the family's boards can outgrow a rules page."""
    supplier = family_of(own.board).supplier
    if supplier and (small := _from_material(supplier.excerpt(own.board, 1), in_book)):
        return small
    kind = family_of(own.board).maker.teaching_kind(nearest_kind(own.board))
    return next(examples(kind, min(kind.levels), in_book), own)


def showing(technique: str, own: Puzzle, in_book: Container[int]) -> Puzzle:
    """A small, plain puzzle that uses a technique, as one of the book's does."""
    grader, kind = grader_of(own), nearest_kind(own.board)
    if supplier := family_of(own.board).supplier:
        small = _from_material(supplier.excerpt(own.board, grader.techniques[technique]), in_book)
        return small if small and technique in small.grade.techniques else own
    if own.board.variant != CLASSIC or own.board.columns > MAX_LESSON_COLUMNS:
        kind = family_of(own.board).maker.kinds[0]
    wanted = max(grader.techniques[technique], 2)
    level = min(kind.levels, key=lambda offered: abs(offered - wanted))
    shown = [puzzle_from_id(grader.showcases[technique])] if technique in grader.showcases else []
    others = chain(shown, examples(kind, level, in_book))
    return next((each for each in others if technique in each.grade.techniques), own)
