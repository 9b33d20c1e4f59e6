"""The chain levels: their speed, how many of QQWing's experts they grade, and a second opinion.

Usage: python benchmarks/chains.py [EXPERTS.txt]   (with no file, Debian's qqwing makes 1,000)
The second opinion needs `pip install hodoku-py`, which is only run.
"""

import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from timing import program

import pipeline
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.solver_cache import tools_for

MADE, EXPERTS, COMPARED = 500, 1000, 100
PATTERNS = """FULL_HOUSE NAKED_SINGLE HIDDEN_SINGLE LOCKED_PAIR LOCKED_TRIPLE LOCKED_CANDIDATES_1
    LOCKED_CANDIDATES_2 NAKED_PAIR NAKED_TRIPLE HIDDEN_PAIR HIDDEN_TRIPLE NAKED_QUADRUPLE
    HIDDEN_QUADRUPLE X_WING SWORDFISH XY_WING XYZ_WING""".split()  # noqa: SIM905
SHORT = ["SKYSCRAPER", "TWO_STRING_KITE", "TURBOT_FISH"]
LOOPS = ["CONTINUOUS_NICE_LOOP", "DISCONTINUOUS_NICE_LOOP", "AIC"]
THEIRS = {
    "skyscraper": ["SKYSCRAPER"],
    "two-string-kite": ["TWO_STRING_KITE"],
    "turbot-fish": SHORT,
    "w-wing": ["W_WING"],
    "remote-pair": ["REMOTE_PAIR"],
    "x-chain": [*SHORT, "X_CHAIN"],
    "xy-chain": ["REMOTE_PAIR", "XY_CHAIN"],
    "alternating-chain": [*SHORT, "W_WING", "X_CHAIN", "XY_CHAIN", *LOOPS],
}


def speed():
    for level in (ladder.MASTER, ladder.DIABOLICAL):
        started = time.process_time()
        made = list(pipeline.generate(9, level, MADE, seed="benchmark", jobs=1))
        pace = MADE / (time.process_time() - started)
        assert {pipeline.grade(each.board, "chains").grade.level for each in made} == {level}
        print(f"Level {level}: {pace:.0f} proved and graded puzzles a CPU second")


def experts():
    if sys.argv[1:]:
        return Path(sys.argv[1]).read_text().split()
    command = ["--generate", str(EXPERTS), "--difficulty", "expert", "--one-line"]
    return subprocess.check_output([program("qqwing", "qqwing"), *command], text=True).split()


def second_opinion(stalled):
    """For each form, do the patterns and it alone finish the same puzzles?"""
    import hodoku
    from hodoku.config import StepSearchConfig

    for name, forms in THEIRS.items():
        used = {*PATTERNS, *forms}
        switches = {each: {"enabled": each.name in used} for each in hodoku.SolutionType}
        search = StepSearchConfig(chain_restrict_length=False)
        theirs = hodoku.Solver(hodoku.SolverConfig(search, step_overrides=switches))
        tally = Counter()
        for line, verdict in stalled:
            solver = tools_for(verdict.board).solver_for(verdict.board, verdict.solutions[0])
            tally[solver.finish(ladder.ALL | ladder.mask_of(name)), theirs.solve(line).solved] += 1
        print(
            f"{name:18} both {tally[True, True]:3}  neither {tally[False, False]:3}"
            f"  only ours {tally[True, False]:2}  only theirs {tally[False, True]:2}"
        )


def main():
    speed()
    graded = [(line, pipeline.grade(pipeline.parse_board(line), "chains")) for line in experts()]
    levels = Counter(verdict.grade.level for _, verdict in graded)
    print(f"{1 - levels[None] / len(graded):.1%} of {len(graded)} experts graded: {dict(levels)}")
    second_opinion([each for each in graded if each[1].grade.level in (7, 8, None)][:COMPARED])


if __name__ == "__main__":
    main()
