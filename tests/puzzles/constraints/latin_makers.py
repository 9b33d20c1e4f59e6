"""What the tests of the engine's generators share."""

import json
import shutil
import subprocess
import sys
from random import Random

from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.model import Recipe
from tests.support import ENVIRONMENT, ROOT

INTERPRETED = """
import json, sys
from pipeline.puzzles.constraints.kernel import solver
from pipeline.puzzles.model import Recipe
from {module} import {name} as Maker
assert solver.__file__.endswith(".py")
kinds = {{kind.code: kind for kind in Maker.kinds}}
print(json.dumps([Maker().make(Recipe(kinds[code], level, ""), 1) for code, level in {sorts}]))
"""


def recipes_of(maker):
    return {
        f"{kind.code}-{level}": Recipe(kind, level, kind.symmetries[0])
        for kind in maker.kinds
        for level in kind.levels
    }


class ShuffledSolver:
    """Takes one step at a time, by techniques in a random order."""

    def __init__(self, constraints):
        self.solver, self.dice = solver_for(constraints), Random(1)
        self.position, self.fill = self.solver.position, self.solver.fill

    def finish(self, techniques):
        singly = [1 << bit for bit in range(techniques.bit_length()) if techniques >> bit & 1]
        self.solver.tally(self.dice.sample(singly, len(singly)))
        return self.position.left == 0

    def solve(self, techniques):
        self.position.restart()
        return self.finish(techniques)


def is_the_same_interpreted(maker, recipes):
    shutil.copytree(
        ROOT / "pipeline",
        "pipeline",
        ignore=shutil.ignore_patterns("*.so", "*.pyd"),
    )
    sorts = [(recipe.kind.code, recipe.level) for recipe in recipes]
    script = INTERPRETED.format(
        module=type(maker).__module__, name=type(maker).__name__, sorts=sorts
    )
    environment = ENVIRONMENT | {"PYTHONPATH": "."}
    made = subprocess.check_output([sys.executable, "-c", script], env=environment, timeout=120)
    return json.loads(made) == json.loads(json.dumps([maker.make(each, 1) for each in recipes]))
