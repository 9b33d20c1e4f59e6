import subprocess
import sys
from importlib import import_module

import pytest

from pipeline.puzzles.deferred import Deferred
from pipeline.puzzles.registry import FAMILIES
from tests.support import ENVIRONMENT

PLAIN_BOOK = """
import sys
from pipeline.cli import main
sys.argv = "puzzlepress book --size 4 --count 1 --jobs 1".split()
try:
    main()
finally:
    print(*sys.modules)
"""
USED = ("rules", "generator", "grader", "codec", "drawing", "instructions")


def real(part):
    module, name = part._place
    return getattr(import_module(module), name)()


@pytest.mark.parametrize("family", FAMILIES.values(), ids=list(FAMILIES))
def test_what_is_told_of_a_part_before_its_import_is_true(family):
    assert family.maker.kinds == real(family.maker).kinds
    for grader in family.graders:
        assert (grader.ladder, grader.techniques) == (real(grader).ladder, real(grader).techniques)
    assert family.notation.writers == real(family.notation).writers
    for size in {kind.size for kind in family.maker.kinds}:
        assert family.drawing.symbol_sets(size) == real(family.drawing).symbol_sets(size)


def test_a_plain_book_imports_only_the_parts_that_it_uses():
    command = [sys.executable, "-c", PLAIN_BOOK]
    run = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=True)
    parts = (part for each in FAMILIES.values() for part in (*vars(each).values(), *each.graders))
    modules = {part._place[0] for part in parts if isinstance(part, Deferred)}
    imported = set(run.stdout.split())
    assert "pipeline.puzzles.killer.generator" in modules
    assert modules & imported <= {f"pipeline.puzzles.sudoku.{name}" for name in USED}
    assert not any(name.startswith("pipeline.puzzles.sudoku.formats.") for name in imported)
