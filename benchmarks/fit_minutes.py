"""Fits the solving-time model and reports how well it ranks puzzles that it has not seen.

Usage: python benchmarks/fit_minutes.py TIMES.csv   (columns: givens, mean_seconds)
Needs the `fit` extra. Copy the printed figures into pipeline/puzzles/sudoku/minutes.py.
"""

import csv
import sys
from itertools import product
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from pipeline.puzzles.making import prove
from pipeline.puzzles.records import board_from
from pipeline.puzzles.sudoku.minutes import WALKS, Visibility, weighted, with_patterns
from pipeline.puzzles.sudoku.solver_cache import tools_for

VISIBILITIES = [
    Visibility(*each) for each in product((0.3, 0.5, 0.8), (0.035, 0.07, 0.15), (0, 1.5))
]
FOLDS = 10
LONGEST_MINUTES = 25  # beyond this a mean is mostly of games left running


def measures(puzzles, visibility):
    rows = []
    for puzzle in puzzles:
        tools = tools_for(puzzle.board)
        tools.solver_for(puzzle.board, puzzle.solution)
        rows.append([1, *np.log1p(weighted(tools.estimator, visibility).walk(WALKS))])
    return np.array(rows)


def fit(tables, target, rows):
    """The visibility and the coefficients that leave the least squared error on these rows."""
    fits = {
        visibility: np.linalg.lstsq(table[rows], target[rows])
        for visibility, table in tables.items()
    }
    best = min(fits, key=lambda visibility: fits[visibility][1][0])
    return best, fits[best][0]


def main(path):
    records = list(csv.DictReader(Path(path).read_text().splitlines()))
    puzzles = [prove(board_from(record)) for record in records]
    minutes = np.array([float(record["mean_seconds"]) / 60 for record in records])
    target = np.log(np.minimum(minutes, LONGEST_MINUTES))
    tables = {visibility: measures(puzzles, visibility) for visibility in VISIBILITIES}
    folds = np.arange(len(records)) % FOLDS
    unseen = np.zeros(len(records))
    for fold in range(FOLDS):
        visibility, coefficients = fit(tables, target, folds != fold)
        unseen[folds == fold] = tables[visibility][folds == fold] @ coefficients
    stated = [with_patterns(0, puzzle.grade.level) for puzzle in puzzles]  # these are not fitted
    unseen = np.log(np.exp(unseen) + stated)
    visibility, coefficients = fit(tables, target, folds >= 0)
    samples = np.random.default_rng(1).integers(len(records), size=(1000, len(records)))
    spread = np.std([spearmanr(unseen[rows], minutes[rows])[0] for rows in samples])
    print(f"{len(records)} puzzles; {visibility}")
    print(f"SCALE = {np.exp(coefficients[0]):.4f}; POWERS = {np.round(coefficients[1:], 3)}")
    print(f"Spearman, {FOLDS}-fold: {spearmanr(unseen, minutes)[0]:.3f} (s.e. {spread:.3f})")
    print(f"Median error: {np.median(abs(np.exp(unseen) / minutes - 1)):.0%}")


if __name__ == "__main__":
    main(sys.argv[1])
