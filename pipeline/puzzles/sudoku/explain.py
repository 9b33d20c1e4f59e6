"""Deductions in plain sentences, with what to mark on the board."""

from collections.abc import Iterable, Sequence

from pipeline.locales import Words, capital
from pipeline.puzzles.cells import cell_list, cell_name
from pipeline.puzzles.model import Board, Step
from pipeline.puzzles.sudoku.deduction import Deduction
from pipeline.puzzles.sudoku.variants import VARIANTS, table_of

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


def unit_name(board: Board, unit: int, words: Words) -> str:
    group, number = divmod(unit, board.size)
    if group > 2:
        return words(f"unit.{board.variant}_{number + 1}")
    if group == 0 and VARIANTS[board.variant].draw_regions:  # they have no order: name a cell
        first = board.regions.index(sorted(set(board.regions))[number])
        return words("unit.region", cell=cell_list(board, [first], words))
    word = (VARIANTS[board.variant].box_word, "row", "column")[group]
    return words(f"unit.{word}", number=number + 1)


class Narrator:
    """Follows one solve, so that it knows which cells are filled at each step."""

    def __init__(self, board: Board, words: Words, symbols: Sequence[str]) -> None:
        self.board, self.words = board, words
        self.symbols = [words.definite(name) for name in symbols]
        self.table = table_of(board)
        self.cells = list(board.cells)
        self.homes: list[list[int]] = [[] for _ in board.cells]
        for unit, cells in enumerate(self.table):
            for cell in cells:
                self.homes[cell].append(unit)

    def step(self, deduction: Deduction) -> Step:
        if deduction.target is None:
            return self._elimination(deduction)
        step = self._single(deduction, deduction.target)
        self.cells[deduction.target] = deduction.digits[0]
        return step

    def _single(self, deduction: Deduction, target: int) -> Step:
        technique, digit = deduction.technique, deduction.digits[0]
        area = self._cells_in(deduction.bases or self.homes[target])
        evidence: Iterable[int] = ()
        leans_on_notes = False
        if technique == "hidden-single":
            rivals = [cell for cell in area if not self.cells[cell] and cell != target]
            blockers = [self._peer_holding(cell, digit) for cell in rivals]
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
            unit=self._units(deduction.bases),
        )
        if leans_on_notes:
            text = self.words("sudoku.step.after_eliminations", step=text)
        return Step(
            technique, capital(text), ((target, digit),), (), tuple(sorted(evidence)), (), area
        )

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
        area = self._cells_in(deduction.bases)
        return Step(deduction.technique, text, (), deduction.removes, evidence, notes, area)

    def _peer_holding(self, cell: int, digit: int) -> int | None:
        peers = (peer for unit in self.homes[cell] for peer in self.table[unit])
        return next((peer for peer in peers if self.cells[peer] == digit), None)

    def _cells_in(self, units: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted({cell for unit in units for cell in self.table[unit]}))

    def _units(self, units: Sequence[int]) -> str:
        names = [unit_name(self.board, unit, self.words) for unit in units]
        return self.words.joined(names) if names else ""

    def _digits(self, digits: Iterable[int], last: str = "and") -> str:
        return self.words.joined((self.symbols[digit - 1] for digit in digits), last)
