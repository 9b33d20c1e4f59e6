"""The families and their kinds, and how users' words find them."""

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import groupby

from pipeline.errors import InputError, listed, quoted, refuse, suggestion
from pipeline.puzzles.family import Family, Grader
from pipeline.puzzles.model import (
    BEYOND,
    CLASSIC,
    Board,
    Grade,
    Kind,
    Puzzle,
    PuzzleRequest,
    Recipe,
)
from pipeline.puzzles.symmetry import HALF_TURN

FOLDERS = (  # each has a FAMILY; the first is the default
    "sudoku",
    "maze",
    "apart",
    "word_search",
    "wall_maze",
    "killer",
    "samurai",
    "calcudoku",
    "kakuro",
    "futoshiki",
)

FAMILIES: dict[str, Family] = {
    family.name: family
    for family in (import_module(f"{__package__}.{folder}").FAMILY for folder in FOLDERS)
}
DEFAULT_FAMILY = next(iter(FAMILIES))
KINDS = {kind.code: kind for family in FAMILIES.values() for kind in family.maker.kinds}
VARIANTS = tuple(dict.fromkeys(kind.variant for kind in KINDS.values()))
OPTIONS = {option.name: option for family in FAMILIES.values() for option in family.options}
OWNERS = {option.name: name for name, family in FAMILIES.items() for option in family.options}
LADDERS = tuple(dict.fromkeys(g.ladder for family in FAMILIES.values() for g in family.graders))
LONGEST_LIST = 7  # of sizes, in a message
SYNONYMS = {
    "medium": "normal",
    "half-turn": HALF_TURN,
    "standard": CLASSIC,
    "killer-sudoku": "killer",
    "samurai-sudoku": "samurai",
    "2-string-kite": "two-string-kite",
}
SHAPES = {"square": CLASSIC, "round": "circle"}  # as headings name them
OTHER_NAMES = {  # which a user is pointed away from, since some are trade marks
    "word-search": "word-?(?:find|seek|hunt)",
    "wall-maze": "labyrinth",
    "killer": "killer|sumdoku",
    "samurai": "samurai",
    "calcudoku": "calcudoku|ken-?ken|kendoku|mathdoku|keen",
    "kakuro": "kakuro|cross-?sums?",
    "futoshiki": "futoshiki|unequal",
}


def plain(word: object) -> str:
    """Letter case is ignored, and spaces, hyphens and underscores are alike."""
    text = re.sub(r"[\s_\-\u2010-\u2015]+", "-", str(word).strip().lower())
    return SYNONYMS.get(text, text)


def _same(one: object, other: object) -> bool:
    return plain(one).replace("-", "") == plain(other).replace("-", "")


def pick(word: object, choices: Sequence[str], what: str) -> str:
    for choice in choices:
        if _same(word, choice):
            return choice
    raise refuse(f"{quoted(word)} is not {what}.", suggestion(plain(word), choices))


def family_of(board: Board) -> Family:
    return FAMILIES[board.family]


def grader_of(puzzle: Puzzle) -> Grader:
    """The one whose ladder gave the puzzle its grade."""
    return family_of(puzzle.board).grader(puzzle.grade.ladder)


def find_ladder(name: object) -> str | None:
    return None if name is None else pick(name, LADDERS, "a ladder")


def ladder_for(board: Board, ladder: str | None) -> str | None:
    """A choice of ladder passes over the families that do not have it."""
    return ladder if any(each.ladder == ladder for each in family_of(board).graders) else None


def blank_board(kind: Kind) -> Board:
    return FAMILIES[kind.family].maker.blank(kind)


def population(recipe: Recipe) -> int | None:
    return FAMILIES[recipe.kind.family].maker.population(recipe)


def _check_other_names(word: object, what: str) -> None:
    for family, pattern in OTHER_NAMES.items():
        if re.fullmatch(pattern, plain(word)):
            raise refuse(f"{quoted(word)} is not {what}.", f"Ask for the puzzle '{family}'.")


def find_family(name: object) -> Family:
    if plain(name) not in FAMILIES:
        _check_other_names(name, "a kind of puzzle")
    return FAMILIES[pick(name or DEFAULT_FAMILY, list(FAMILIES), "a kind of puzzle")]


def parse_size(size: object) -> int:
    match = re.fullmatch(r"(\d{1,3})(?:\.0)?(?:\s*(?:[x×*]|by)\s*\1)?", str(size).strip().lower())
    if not match:
        mend = "Write it like 9 or 9x9: generated boards are as tall as they are wide."
        raise refuse(f"{quoted(size)} is not a size.", mend)
    return int(match[1])


def find_variant(family: Family, variant: object) -> str:
    names = list(dict.fromkeys(kind.variant for kind in family.maker.kinds))
    what, name = f"a variant of {family.name}", SHAPES.get(plain(variant), plain(variant))
    if name in names:
        return name
    _check_other_names(variant, what)
    if owner := next((kind.family for kind in KINDS.values() if kind.variant == name), None):
        mend = f"Use {listed(names)}, or ask for the puzzle '{owner}'."
        raise refuse(f"{quoted(variant)} is not {what}.", mend)
    return pick(variant or CLASSIC, names, what)


def find_kind(family: Family, size: object = None, variant: str = CLASSIC) -> Kind:
    kinds = {kind.size: kind for kind in family.maker.kinds if kind.variant == variant}
    wanted = next(iter(kinds)) if size is None else parse_size(size)
    if wanted not in kinds:
        name = family.name if variant == CLASSIC else f"{variant} {family.name}"
        sizes = listed(_spanned([str(size) for size in sorted(kinds)], sorted(kinds)))
        sized = (kind.family for kind in KINDS.values() if kind.size == wanted)
        namesake = next((each for each in sized if each.endswith(f"-{family.name}")), None)
        other = f", or ask for the puzzle '{namesake}'" if namesake else ""
        raise refuse(f"There is no {name} of size {wanted}.", f"Use {sizes}{other}.")
    return kinds[wanted]


def _spanned(names: list[str], sizes: list[int]) -> list[str]:
    """The names of a long unbroken run of sizes are given by its ends."""
    is_run = len(sizes) > LONGEST_LIST and max(sizes) - min(sizes) == len(sizes) - 1
    if not is_run:
        return names
    return [f"{names[sizes.index(min(sizes))]} to {names[sizes.index(max(sizes))]}"]


def kind_codes() -> list[str]:
    """For a message, like '9', 'x9' and 'mz5 to mz40'."""
    sorts = groupby(KINDS.values(), lambda kind: (kind.family, kind.variant))
    runs = [list(kinds) for _, kinds in sorts]
    return [name for run in runs for name in _spanned([k.code for k in run], [k.size for k in run])]


def kind_of(board: Board) -> Kind | None:
    """An imported board may be of no kind that can be generated."""
    wanted = (board.size, board.variant)
    return next((k for k in family_of(board).maker.kinds if (k.size, k.variant) == wanted), None)


def level_name(board: Board, grade: Grade) -> str:
    names = family_of(board).grader(grade.ladder).level_names(board)
    return names[grade.level] if grade.level else BEYOND


def kind_name(kind: Kind) -> str:
    variant = "" if kind.variant == CLASSIC else f"{kind.variant} "
    return f"{variant}{kind.family} of size {kind.size}"


def a_kind(kind: Kind) -> str:
    name = kind_name(kind)
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def sort_name(recipe: Recipe) -> str:
    return f"{recipe.kind.levels[recipe.level]} {kind_name(recipe.kind)}"


def find_level(kind: Kind, level: object = None, requires: object = None) -> int:
    """With none named, the level that adds the required technique; else normal, or the first."""
    if level is None:
        techniques = FAMILIES[kind.family].techniques.items()
        adding = (at for name, at in techniques if _same(name, requires) and at in kind.levels)
        level = next(adding, "normal" if "normal" in kind.levels.values() else min(kind.levels))
    wanted = plain(level).replace("-", "").removeprefix("level").removesuffix(".0")
    for number, name in kind.levels.items():
        if wanted in (str(number), name.replace("-", "")):
            return number
    offered = listed(f"{name} ({number})" for number, name in kind.levels.items())
    hint = suggestion(plain(level), kind.levels.values())
    mend = f"Its levels are {offered}." + (f" {hint}" if hint.endswith("?") else "")
    raise refuse(f"{a_kind(kind).capitalize()} has no level {quoted(level)}.", mend)


def find_symmetry(kind: Kind, symmetry: object = None) -> str:
    if symmetry is None:
        return kind.symmetries[0]
    return pick(symmetry, kind.symmetries, f"a symmetry that {a_kind(kind)} can have")


def find_technique(recipe: Recipe, technique: object, *, in_course: bool = False) -> str:
    family = FAMILIES[recipe.kind.family]
    names = family.techniques
    name = next((each for each in names if _same(technique, each)), None)
    if name is None:
        drills = _drills(recipe)
        close = suggestion(plain(technique), names)
        cause = f"{quoted(technique)} is not a {family.name} technique."
        if not drills:
            raise refuse(cause, "Remove 'requires', since these puzzles cannot require any.")
        raise refuse(cause, close if close.endswith("?") else f"Use {listed(drills)}.")
    if not (in_course and family.tutor.starts_course(recipe, name)):
        family.grader_for(recipe.level).check_drill(recipe, name)
    return name


def _drills(recipe: Recipe) -> list[str]:
    """What puzzles of the recipe's kind can require, at any level."""
    family, found = FAMILIES[recipe.kind.family], []
    for name, level in family.techniques.items():
        if level in recipe.kind.levels:
            with suppress(InputError):
                family.grader_for(level).check_drill(recipe._replace(level=level), name)
                found.append(name)
    return found


def check_timed(kind: Kind) -> None:
    if not FAMILIES[kind.family].grader().has_minutes(kind):
        mend = "Remove 'minutes': only 9x9 sudoku have an estimate."
        raise refuse(f"{a_kind(kind).capitalize()} has no solving time to choose by.", mend)


def find_request(
    puzzle: object = None,
    size: object = None,
    level: object = None,
    variant: object = None,
    symmetry: object = None,
    requires: object = None,
) -> PuzzleRequest:
    family = find_family(puzzle)
    kind = find_kind(family, size, find_variant(family, variant))
    recipe = Recipe(kind, find_level(kind, level, requires), find_symmetry(kind, symmetry))
    return PuzzleRequest(recipe, find_technique(recipe, requires) if requires else None)


def scarce_kinds(codes: Container[str]) -> list[str]:
    """Those of these codes whose kinds can run out. Asking imports a kind's generator."""
    kinds = (kind for code, kind in KINDS.items() if code in codes)
    recipes = (Recipe(kind, min(kind.levels), kind.symmetries[0]) for kind in kinds)
    return [each.kind.code for each in recipes if population(each)]


def check_supply(recipe: Recipe, count: int) -> None:
    """Refuse at once a request for more puzzles than exist."""
    exist = population(recipe)
    if exist is None or count <= exist:
        return
    what = sort_name(recipe)
    if not exist:
        raise refuse(f"No {what} has {recipe.symmetry} symmetry.", "Choose another symmetry.")
    raise refuse(
        f"Only {exist:,} different puzzles of this sort ({what}) exist, and {count:,} are needed.",
        "Ask for fewer, or for a larger size.",
    )
