"""puzzlepress: proved, graded puzzle books. This is its Python API; see docs/api.md.

Names are imported on first use, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipeline.catalog.bank import generate
    from pipeline.catalog.judge import Verdict, grade, solve
    from pipeline.config.load import load_config
    from pipeline.config.plan import Config
    from pipeline.errors import CheckError, InputError, Problem, PuzzlepressError
    from pipeline.formats.reading import parse_board, parse_puzzles, read_puzzles
    from pipeline.products.book import build_book
    from pipeline.products.bundle import build_bundle
    from pipeline.products.covers.proof import build_cover
    from pipeline.products.dailies.run import build_daily
    from pipeline.products.editions.adoption import adopt
    from pipeline.products.editions.lookup import find_puzzle
    from pipeline.products.editions.publishing import publish_edition
    from pipeline.products.editions.replacement import replace_puzzle
    from pipeline.products.export import export_book
    from pipeline.products.handoff import build_handoff
    from pipeline.products.single import explain, render_puzzle, to_record
    from pipeline.products.starter import init_config
    from pipeline.puzzles.making import puzzle_from_id
    from pipeline.puzzles.model import Board, Puzzle
    from pipeline.verification import verify
    from pipeline.web.site import build_site

_HOMES = {
    "catalog.bank": ("generate",),
    "catalog.judge": ("Verdict", "grade", "solve"),
    "config.load": ("load_config",),
    "config.plan": ("Config",),
    "errors": ("CheckError", "InputError", "Problem", "PuzzlepressError"),
    "formats.reading": ("parse_board", "parse_puzzles", "read_puzzles"),
    "products.editions.adoption": ("adopt",),
    "products.book": ("build_book",),
    "products.bundle": ("build_bundle",),
    "products.covers.proof": ("build_cover",),
    "products.dailies.run": ("build_daily",),
    "products.editions.publishing": ("publish_edition",),
    "products.export": ("export_book",),
    "products.handoff": ("build_handoff",),
    "products.editions.lookup": ("find_puzzle",),
    "products.editions.replacement": ("replace_puzzle",),
    "products.single": ("explain", "render_puzzle", "to_record"),
    "products.starter": ("init_config",),
    "verification": ("verify",),
    "puzzles.making": ("puzzle_from_id",),
    "puzzles.model": ("Board", "Puzzle"),
    "web.site": ("build_site",),
}
__all__ = [
    "Board",
    "CheckError",
    "Config",
    "InputError",
    "Problem",
    "Puzzle",
    "PuzzlepressError",
    "Verdict",
    "adopt",
    "build_book",
    "build_bundle",
    "build_cover",
    "build_daily",
    "build_handoff",
    "build_site",
    "explain",
    "export_book",
    "find_puzzle",
    "generate",
    "grade",
    "init_config",
    "load_config",
    "parse_board",
    "parse_puzzles",
    "publish_edition",
    "puzzle_from_id",
    "read_puzzles",
    "render_puzzle",
    "replace_puzzle",
    "solve",
    "to_record",
    "verify",
]

if not TYPE_CHECKING:  # or mypy would accept any name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                from pipeline.guard import guarded

                value = getattr(import_module(f"{__name__}.{home}"), name)
                return value if isinstance(value, type) else guarded(value)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
