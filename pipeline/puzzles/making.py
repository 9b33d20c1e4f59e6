"""From an ID or a stranger's board to a proved, graded puzzle."""

from pipeline.errors import CheckError, Problem, refuse
from pipeline.puzzles.ids import imported_id, parse_id
from pipeline.puzzles.model import Board, Puzzle, Recipe, Solution, Status
from pipeline.puzzles.registry import FAMILIES, check_supply, family_of
from pipeline.puzzles.stream import key_of

REPORT = "This is a fault in puzzlepress: please report the ID."


def with_material(recipe: Recipe, puzzle_id: str, like: Board | None = None) -> Recipe:
    """An ID has only a digest. What it stands for is built in, or is on the board `like`."""
    family = FAMILIES[recipe.kind.family]
    if not (family.supplier and recipe.material) or recipe.material.content:
        return recipe
    digest, what = recipe.material.digest, family.options[0].name
    own = like and family.supplier.material_of(like)
    material = own if own and own.digest == digest else family.supplier.known(digest)
    if not material:
        raise refuse(
            f"{puzzle_id} is made from its book's own {what}, which the ID does not hold.",
            "Check the ID, and add --in with the config or the folder of the book that printed it.",
        )
    return recipe._replace(material=material)


def make_proved(recipe: Recipe, puzzle_id: str) -> tuple[Board, Solution]:
    family = FAMILIES[recipe.kind.family]
    board, solution = family.maker.make(with_material(recipe, puzzle_id), key_of(puzzle_id))
    if family.rules.solve(board, 2) != [solution]:
        raise CheckError(Problem(f"Puzzle {puzzle_id} failed its proof.", REPORT))
    return board, solution


def graded(recipe: Recipe, puzzle_id: str, board: Board, solution: Solution) -> Puzzle:
    family = family_of(board)
    grade = family.grade(board, solution, family.grader_for(recipe.level).ladder)
    if grade.level != recipe.level:
        raise CheckError(Problem(f"Puzzle {puzzle_id} does not have its level.", REPORT))
    return Puzzle(puzzle_id, board, solution, grade)


def puzzle_from_id(text: str) -> Puzzle:
    """The puzzle that an ID gives, on every machine and in every release."""
    return puzzle_like(text, None)


def puzzle_like(text: str, like: Board | None) -> Puzzle:
    """As `puzzle_from_id`, for an ID that may have the same material as a board."""
    recipe, puzzle_id = parse_id(text)
    check_supply(recipe, 1)
    recipe = with_material(recipe, puzzle_id, like)
    return graded(recipe, puzzle_id, *make_proved(recipe, puzzle_id))


def recipe_of(puzzle: Puzzle) -> Recipe:
    """Of a puzzle that is not imported: to make it again, or others like it."""
    return with_material(parse_id(puzzle.id)[0], puzzle.id, puzzle.board)


def repeat_key(board: Board) -> int:
    """Equal for puzzles that are repeats. Ledgers store it, so it is part of their format."""
    identity = family_of(board).rules.identity(board)
    return identity if isinstance(identity, int) else key_of(identity)


def status_of(solutions: list[Solution]) -> Status:
    """For the result of a search with a limit of 2 or more."""
    return "none" if not solutions else "unique" if len(solutions) == 1 else "multiple"


def why_improper(board: Board, solutions: list[Solution]) -> str:
    family = family_of(board)
    if not solutions:
        return " ".join(["It has no solution.", *family.rules.clashes(board)])
    cells = family.rules.where_apart(board, *solutions[:2])
    return f"It has more than one solution. Two of them differ at {cells}."


def proved_again(puzzle: Puzzle) -> Puzzle:
    """A stored puzzle is not trusted until its one solution is the stored one."""
    if family_of(puzzle.board).rules.solve(puzzle.board, 2) != [puzzle.solution]:
        cause = f"The stored puzzle {puzzle.id} does not have exactly its stored solution."
        raise CheckError(Problem(cause, "Restore it from a good copy."))
    return puzzle


def prove(board: Board, ladder: str | None = None) -> Puzzle:
    """Prove and grade a board from elsewhere, or say why it is improper."""
    family = family_of(board)
    solutions = family.rules.solve(board, 2)
    if len(solutions) != 1:
        cause = f"This puzzle is improper. {why_improper(board, solutions)}"
        raise CheckError(Problem(cause, "Correct it or take it out."))
    return Puzzle(
        imported_id(board), board, solutions[0], family.grade(board, solutions[0], ladder)
    )
