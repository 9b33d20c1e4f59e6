import subprocess
import sys
from importlib import import_module

import pytest

from pipeline.puzzles.deferred import Deferred
from pipeline.puzzles.registry import FAMILIES
from tests.support import ENVIRONMENT

DEFERRED = [family for family in FAMILIES.values() if isinstance(family.maker, Deferred)]
PLAIN_BOOK = """
import sys
from pipeline.cli import main
sys.argv = "puzzlepress book --size 4 --count 1 --jobs 1".split()
try:
    main()
finally:
    print(*sys.modules)
"""


def real(part):
    module, name = part._place
    return getattr(import_module(module), name)()


@pytest.mark.parametrize("family", DEFERRED, ids=lambda family: family.name)
def test_what_is_told_of_a_part_before_its_import_is_true(family):
    assert family.maker.kinds == real(family.maker).kinds
    assert family.grader().ladder == real(family.grader()).ladder
    assert family.notation.writers == real(family.notation).writers
    for size in {kind.size for kind in family.maker.kinds}:
        assert family.drawing.symbol_sets(size) == real(family.drawing).symbol_sets(size)


def test_a_plain_book_imports_no_deferred_part():
    command = [sys.executable, "-c", PLAIN_BOOK]
    run = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=True)
    parts = (part for family in DEFERRED for part in (*vars(family).values(), *family.graders))
    modules = {part._place[0] for part in parts if isinstance(part, Deferred)}
    assert "pipeline.puzzles.killer.generator" in modules
    assert not modules & set(run.stdout.split())
