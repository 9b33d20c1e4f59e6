"""Deductions in plain sentences, with what to mark on the board."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pipeline.locales import Words, capital
from pipeline.puzzles.cells import cell_list, cell_name
from pipeline.puzzles.model import Board, Step
from pipeline.puzzles.sudoku.deduction import Deduction
from pipeline.puzzles.sudoku.variants import table_of, unit_name
from pipeline.puzzles.sudoku.variants.classic import Table

SENTENCES = {
    "pointing": "intersection",
    "claiming": "intersection",
    "naked-pair": "naked",
    "naked-triple": "naked",
    "naked-quad": "naked",
    "hidden-pair": "hidden",
    "hidden-triple": "hidden",
    "hidden-quad": "hidden",
    "x-wing": "fish",
    "swordfish": "fish",
    "xy-wing": "wing",
    "xyz-wing": "wing",
}


class Units(NamedTuple):
    """A table, arranged for looking up."""

    cells: Table  # of each unit, in reading order
    homes: list[list[int]]  # each cell's units,
    around: list[tuple[int, ...]]  # and all the cells in them


@lru_cache(8)
def _units_of(table: Table) -> Units:
    homes: list[list[int]] = [[] for _ in range(len(table[0]) ** 2)]
    for unit, cells in enumerate(table):
        for cell in cells:
            homes[cell].append(unit)
    around = [tuple(sorted(set().union(*(table[unit] for unit in own)))) for own in homes]
    return Units(tuple(tuple(sorted(cells)) for cells in table), homes, around)


class Narrator:
    """Follows one solve, so that it knows which cells are filled at each step."""

    def __init__(self, board: Board, words: Words, symbols: Sequence[str]) -> None:
        self.board, self.words = board, words
        self.symbols = [words.definite(name) for name in symbols]
        self.units = _units_of(table_of(board))
        self.cells = list(board.cells)
        self.holders: dict[int, dict[int, int]] = defaultdict(dict)  # cells, by digit and unit
        for cell, digit in enumerate(board.cells):
            if digit:
                self._fill(cell, digit)

    def step(self, deduction: Deduction) -> Step:
        if deduction.target is None:
            return self._elimination(deduction)
        step = self._single(deduction, deduction.target)
        self._fill(deduction.target, deduction.digits[0])
        return step

    def _fill(self, cell: int, digit: int) -> None:
        self.cells[cell] = digit
        for unit in self.units.homes[cell]:
            self.holders[digit][unit] = cell

    def _single(self, deduction: Deduction, target: int) -> Step:
        technique, digit, bases = deduction.technique, deduction.digits[0], deduction.bases
        area = self.units.cells[bases[0]] if bases else self.units.around[target]
        evidence: Iterable[int] = ()
        leans_on_notes = False
        if technique == "hidden-single":
            blockers = [self._blocker(c, digit) for c in area if not self.cells[c] and c != target]
            evidence = {cell for cell in blockers if cell is not None}
            leans_on_notes = None in blockers
        elif technique == "naked-single":
            seen = {self.cells[cell]: cell for cell in area if self.cells[cell]}
            evidence = seen.values()
            leans_on_notes = len(seen) < self.board.size - 1
        text = self.words(
            f"sudoku.step.{technique}",
            digit=self.symbols[digit - 1],
            cell=cell_name(self.board, target, self.words),
            unit=unit_name(self.board, bases[0], self.words) if bases else "",
        )
        if leans_on_notes:
            text = self.words("sudoku.step.after_eliminations", step=text)
        places = ((target, digit),)
        return Step(technique, capital(text), places, (), tuple(sorted(evidence)), (), area)

    def _elimination(self, deduction: Deduction) -> Step:
        sentence = SENTENCES[deduction.technique]
        evidence, notes = deduction.evidence, deduction.notes
        blanks = {
            "cells": cell_list(self.board, evidence, self.words),
            "digits": self._digits(deduction.digits),
            "bases": self._units(deduction.bases),
            "covers": self._units(deduction.covers),
            "lost": self._digits(sorted({digit for _, digit in deduction.removes})),
            "losers": cell_list(self.board, sorted({c for c, _ in deduction.removes}), self.words),
        }
        if sentence != "wing":
            notes = tuple(note for note in notes if note[1] in deduction.digits)
        elif len(evidence) == 2:
            sentence = "clipped"
        else:
            for role, cell in zip(("pivot", "one", "other"), evidence, strict=True):
                blanks[role] = cell_list(self.board, [cell], self.words)
                blanks[f"{role}_digits"] = self._digits([d for c, d in notes if c == cell], "or")
            sentence = deduction.technique
        text = capital(self.words(f"sudoku.step.{sentence}", **blanks))
        area = tuple(sorted({cell for unit in deduction.bases for cell in self.units.cells[unit]}))
        return Step(deduction.technique, text, (), deduction.removes, evidence, notes, area)

    def _blocker(self, cell: int, digit: int) -> int | None:
        """A peer that holds the digit."""
        holders = self.holders[digit]
        for unit in self.units.homes[cell]:
            if unit in holders:
                return holders[unit]
        return None

    def _units(self, units: Sequence[int]) -> str:
        return self.words.joined(unit_name(self.board, unit, self.words) for unit in units)

    def _digits(self, digits: Iterable[int], last: str = "and") -> str:
        return self.words.joined((self.symbols[digit - 1] for digit in digits), last)
