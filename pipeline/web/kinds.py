"""The kinds of puzzle that the server can make."""

from collections.abc import Mapping, Sequence

from pipeline.book.captions import kind_title
from pipeline.catalog.draw import fresh_seed
from pipeline.locales import Words
from pipeline.puzzles.ids import SEED_LENGTH, format_id
from pipeline.puzzles.model import DrawingOptions, Kind, Recipe, Record
from pipeline.puzzles.registry import FAMILIES, KINDS, blank_board, find_level, pick


def every_kind(offered: Mapping[str, Words]) -> list[Record]:
    """As the catalogue lists them. The player reads `kind_menu`, which names far fewer."""
    boards = {kind: blank_board(kind) for kind in KINDS.values()}
    return [
        {
            "code": kind.code,
            "name": {each: kind_title(board, words) for each, words in offered.items()},
            "levels": list(kind.levels.values()),
        }
        for kind, board in boards.items()
    ]


def kind_menu(words: Words) -> list[Record]:
    """By family, then variant, then size. At each step the first is the default."""
    menu = []
    for family in FAMILIES.values():
        variants: dict[str, list[Kind]] = {}
        for kind in family.maker.kinds:
            variants.setdefault(kind.variant, []).append(kind)
        records = [_variant(kinds, words) for kinds in variants.values()]
        menu.append({"family": family.name, "name": records[0]["title"], "variants": records})
    return menu


def _variant(kinds: Sequence[Kind], words: Words) -> Record:
    board, wording = blank_board(kinds[0]), FAMILIES[kinds[0].family].wording
    return {
        "variant": kinds[0].variant,
        "title": wording.instructions([board], words, DrawingOptions()).title,
        "label": wording.label(board, words),
        "square": "×" in kind_title(board, words),  # so its sizes are written like 9×9
        "kinds": [
            {"code": kind.code, "size": kind.size, "levels": list(kind.levels.values())}
            for kind in kinds
        ],
    }


def find_recipe(code: str, level: str | None) -> Recipe:
    kind = KINDS[pick(code, list(KINDS), "a kind of puzzle")]
    return Recipe(kind, find_level(kind, level), kind.symmetries[0])


def new_id(recipe: Recipe) -> str:
    return format_id(recipe, fresh_seed()[:SEED_LENGTH])
