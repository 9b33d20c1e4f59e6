"""IDs: KIND-LEVEL-SEED, and a fourth part for another symmetry or a digest of material."""

import re
import unicodedata

from pipeline.errors import listed, quoted, refuse, suggestion
from pipeline.puzzles.cells import spelled_out
from pipeline.puzzles.model import Board, Material, Recipe
from pipeline.puzzles.registry import FAMILIES, KINDS, kind_codes
from pipeline.puzzles.stream import key_of
from pipeline.puzzles.typeable import SEED_LENGTH as SEED_LENGTH
from pipeline.puzzles.typeable import typeable as typeable

IMPORTED_LENGTH = 10
MAX_SEED_LENGTH = 64
PATTERN = re.compile(r"([0-9a-z]{1,12})-([0-9])-([0-9a-z]+)(?:-([0-9a-z]+))?")


def format_id(recipe: Recipe, seed: str) -> str:
    plain = f"{recipe.kind.code}-{recipe.level}-{seed}"
    if recipe.material:
        return f"{plain}-{recipe.material.digest}"
    return plain if recipe.symmetry == recipe.kind.symmetries[0] else f"{plain}-{recipe.symmetry}"


def tidy_id(text: str) -> str:
    """Undo what typing or a word processor does to an ID."""
    return re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text).strip().lower())


def parse_id(text: str) -> tuple[Recipe, str]:
    """The recipe, and the ID in its one spelling."""
    if is_imported(text):
        raise refuse(
            f"{quoted(text)} is an imported puzzle, which cannot be made again from its ID.",
            "Add --in with the config or the folder of the book that printed it.",
        )
    match = PATTERN.fullmatch(tidy_id(text))
    if not match:
        raise refuse(f"{quoted(text)} is not a puzzle ID.", "An ID looks like 9-3-k7m2xq4.")
    code, level, seed, symmetry = match.groups()
    if code not in KINDS:
        raise refuse(f"No kind of puzzle has the code '{code}'.", f"Use {listed(kind_codes())}.")
    kind = KINDS[code]
    if int(level) not in kind.levels:
        raise refuse(f"Kind {code} has no level {level}.", f"Use {listed(kind.levels)}.")
    material = None
    if symmetry and FAMILIES[kind.family].supplier:
        material, symmetry = Material(symmetry), None
    if symmetry and symmetry not in kind.symmetries:
        mend = suggestion(symmetry, kind.symmetries)
        raise refuse(f"Kind {code} has no symmetry {quoted(symmetry)}.", mend)
    if len(seed) > MAX_SEED_LENGTH:
        raise refuse(f"An ID's seed has at most {MAX_SEED_LENGTH} characters.", "Shorten it.")
    recipe = Recipe(kind, int(level), symmetry or kind.symmetries[0], material)
    return recipe, format_id(recipe, seed.lstrip("0") or "0")


def widest_id(puzzle_id: str) -> str:
    """As wide in print as any other of its sort, so that no layout depends on a seed's luck."""
    parts = puzzle_id.split("-")
    if len(parts) == 1 and is_imported(puzzle_id):
        return "w" * len(puzzle_id)
    if len(parts) > 2:
        parts[2] = "m" * SEED_LENGTH
    if len(parts) > 3 and parts[0] in KINDS and FAMILIES[KINDS[parts[0]].family].supplier:
        parts[3] = "m" * len(parts[3])
    return "-".join(parts)


def imported_id(board: Board) -> str:
    return "i" + typeable(key_of(spelled_out(board)), IMPORTED_LENGTH)


def is_imported(text: str) -> bool:
    return re.fullmatch(f"i[0-9a-z]{{{IMPORTED_LENGTH}}}", tidy_id(text)) is not None
