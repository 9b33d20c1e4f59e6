"""Deductions in plain sentences, with what to mark on the board."""

from collections.abc import Iterable, Sequence
from functools import cache

from pipeline.locales import Words, capital
from pipeline.puzzles.cells import cell_list, cell_name
from pipeline.puzzles.constraints.combinations import open_part, ways_of
from pipeline.puzzles.constraints.deduction import BY_REGION, Deduction
from pipeline.puzzles.constraints.table import PRINTED, Cage, Constraints
from pipeline.puzzles.masks import digits_of
from pipeline.puzzles.model import Board, Mark, Step
from pipeline.puzzles.units import Cells

SINGLES = ("full-house", "hidden-single", "naked-single")
SIGNS = ("sign", "sign-chain", "sign-limits")
LISTING_WAYS = ("sole-combination", "combinations", "fitting-combinations")
MOST_WAYS = 4  # that a sentence spells out
SUDOKU_SENTENCES = {
    "pointing": "intersection",
    "claiming": "intersection",
    "naked-pair": "naked",
    "naked-triple": "naked",
    "hidden-pair": "hidden",
    "hidden-triple": "hidden",
    "x-wing": "fish",
    "xy-wing": "xy-wing",
}
CAGE_SENTENCES = {"naked-pair": "naked", "naked-triple": "naked", "partners": "arrangements"}


class Narrator:
    def __init__(self, board: Board, table: Constraints, words: Words) -> None:
        self.board, self.table, self.words = board, table, words
        self.homes: list[list[Cells]] = [[] for _ in table.cells]  # in which no digit repeats
        for cells in (*table.units, *(cage.cells for cage in table.cages if cage.distinct)):
            for cell in cells:
                self.homes[cell].append(cells)
        self._around = cache(lambda cell: _cells_in(self.homes[cell]))
        self._unit, self._digits = cache(self._name_unit), cache(self._name_digits)

    def step(self, found: Deduction) -> Step:
        if found.technique in SINGLES and found.target is not None:
            return self._single(found, found.target)
        if found.cage:
            text, area = self._of_cage(found, found.cage), found.cage.cells
        elif found.technique in SIGNS:
            text, area = self._of_signs(found), ()
        elif found.technique == "sign-fork":
            text, area = self._of_fork(found), ()
        elif found.technique in BY_REGION:
            text, area = self._of_region(found), _cells_in(found.bases)
        else:
            text, area = self._of_pattern(found), _cells_in(found.bases)
        places = () if found.target is None else ((found.target, found.digits[0]),)
        notes = self._notes(found)
        return Step(
            found.technique, capital(text), places, found.removes, found.evidence, notes, area
        )

    def _notes(self, found: Deduction) -> tuple[Mark, ...]:
        """A pattern shows only its own digits. Other arguments show all that their cells keep."""
        only_own = found.technique in (*SUDOKU_SENTENCES, "cage-pointing")
        only_own &= found.technique != "xy-wing"
        return tuple(
            (cell, digit)
            for cell in found.evidence
            for digit in digits_of(found.candidates[cell])
            if (digit in found.digits if only_own else (cell, digit) not in found.removes)
        )

    def _single(self, found: Deduction, target: int) -> Step:
        technique, digit, values = found.technique, found.digits[0], found.values
        area = _cells_in(found.bases) if found.bases else self._around(target)
        evidence: Iterable[int] = ()
        leans_on_notes = False
        if technique == "hidden-single":
            blockers = [
                next((peer for peer in self._around(c) if values[peer] == digit), None)
                for c in area
                if not values[c] and c != target
            ]
            evidence = {cell for cell in blockers if cell is not None}
            leans_on_notes = None in blockers
        elif technique == "naked-single":
            seen = {values[cell]: cell for cell in area if values[cell]}
            evidence = seen.values()
            leans_on_notes = len(seen) < self.table.top - 1
        text = self.words(
            f"sudoku.step.{technique}",
            digit=self._digits(found.digits),
            cell=cell_name(self.board, target, self.words),
            unit=self._units(found.bases),
        )
        if leans_on_notes:
            text = self.words("sudoku.step.after_eliminations", step=text)
        places = ((target, digit),)
        return Step(technique, capital(text), places, (), tuple(sorted(evidence)), (), area)

    def _of_pattern(self, found: Deduction) -> str:
        blanks = self._blanks(found)
        if found.technique == "xy-wing":
            for role, cell in zip(("pivot", "one", "other"), found.evidence, strict=True):
                blanks[role] = self._cells([cell])
                blanks[f"{role}_digits"] = self._digits(digits_of(found.candidates[cell]), "or")
        return self.words(f"sudoku.step.{SUDOKU_SENTENCES[found.technique]}", **blanks)

    def _of_cage(self, found: Deduction, cage: Cage) -> str:
        sentence = CAGE_SENTENCES.get(found.technique, found.technique)
        part, blanks = open_part(cage, found.values), self._blanks(found)
        if len(cage.cells) == 1 and self.table.units and found.target is not None:
            return self.words("constraints.step.lone-cell", **blanks)
        is_whole = part.cells == cage.cells
        goal = str(part.total) if is_whole else self.words("constraints.rest", total=part.total)
        if sentence == "arrangements":
            blanks["kept"] = self._kept(found)
            blanks["cells"] = self.words.joined(  # a difference or a quotient may have one filled
                self._holding(c, [found.values[c]]) if found.values[c] else self._cells([c])
                for c in part.cells
            )
        elif sentence in LISTING_WAYS:
            fitting = sentence == "fitting-combinations"
            ways = ways_of(self.table, cage, found.values, found.candidates if fitting else None)
            spelled = (PRINTED[cage.op].join(map(str, way)) for way in ways[:MOST_WAYS])
            blanks["ways"] = self.words.joined(spelled, "or")
            blanks["unused"] = self._digits(_lost(found), "or")
            sentence += "-many" if len(ways) > MOST_WAYS else ""
        where = self._within(cage)
        return self.words(f"constraints.step.{sentence}", where=where, goal=goal, **blanks)

    def _of_region(self, found: Deduction) -> str:
        whole = len(found.bases) * self.table.top * (self.table.top + 1) // 2
        known = whole + (found.number if found.technique.startswith("outie") else -found.number)
        figures = {"sum": whole, "known": known, "rest": found.number}
        blanks = {"kept": self._kept(found), **self._blanks(found)}
        return self.words(f"constraints.step.{found.technique}", **figures, **blanks)

    def _of_signs(self, found: Deduction) -> str:
        cell, *_, end = found.evidence
        is_greater = (found.evidence[1], cell) in self.table.less
        links = [self._cells([each]) for each in found.evidence]
        if found.values[end]:
            links[-1] = self._holding(end, [found.values[end]])
        elif found.technique == "sign-limits":
            links[-1] = self._holding(end, digits_of(found.candidates[end]))
        return self.words(
            "constraints.step.greater" if is_greater else "constraints.step.less",
            chain=(" > " if is_greater else " < ").join(links),
            bound=found.number,
            **self._blanks(found),
        )

    def _of_fork(self, found: Deduction) -> str:
        cell, *ends = found.evidence
        one, other = (self._holding(end, digits_of(found.candidates[end])) for end in ends)
        sentence = "above-both" if (ends[0], cell) in self.table.less else "below-both"
        blanks = {"one": one, "other": other, "bound": found.number, **self._blanks(found)}
        return self.words(f"constraints.step.{sentence}", **blanks)

    def _blanks(self, found: Deduction) -> dict[str, str]:
        digits, bases = self._digits(found.digits), self._units(found.bases)
        return {
            "cell": "" if found.target is None else cell_name(self.board, found.target, self.words),
            "cells": self._cells(found.evidence),
            "digit": digits,
            "digits": digits,
            "unit": bases,
            "bases": bases,
            "covers": self._units(found.covers),
            "lost": self._digits(_lost(found)),
            "losers": self._cells(_losers(found)),
        }

    def _kept(self, found: Deduction) -> str:
        """What is left in the cells that lose candidates."""

        def left_in(cell: int) -> list[int]:
            return [d for d in digits_of(found.candidates[cell]) if (cell, d) not in found.removes]

        return self.words.joined(self._holding(cell, left_in(cell)) for cell in _losers(found))

    def _within(self, cage: Cage) -> str:
        """A board with no units is a kakuro, whose cages are runs."""
        first, clue = cage.cells[0], str(cage.total)
        if self.table.units:
            sort, clue = "cage", clue + ("" if cage.distinct else PRINTED[cage.op])
        else:
            sort = "down" if first + self.table.columns in cage.cells else "across"
        return self.words(f"constraints.within.{sort}", total=clue, cell=self._cells([first]))

    def _name_unit(self, unit: Cells) -> str:
        """On a board of several grids, a line's number is not enough, and a box has none."""
        (top, left), (bottom, right) = (divmod(unit[at], self.table.columns) for at in (0, -1))
        first, last = self._cells(unit[:1]), self._cells(unit[-1:])
        is_alone = self.table.columns == self.table.top
        if top != bottom and left != right:
            if not is_alone:
                return self.words("constraints.box", cell=first)
            return self.words("unit.box", number=self.table.units.index(unit) % len(unit) + 1)
        sort, index = ("row", top) if top == bottom else ("column", left)
        line = self.words(f"unit.{sort}", number=index + 1)
        return (
            line if is_alone else self.words("constraints.span", line=line, first=first, last=last)
        )

    def _units(self, units: Sequence[Cells]) -> str:
        return self.words.joined(map(self._unit, units))

    def _holding(self, cell: int, digits: Iterable[int]) -> str:
        either = self.words.joined(map(str, digits), "or")
        return self.words("constraints.holding", cell=self._cells([cell]), digits=either)

    def _cells(self, cells: Sequence[int]) -> str:
        return cell_list(self.board, cells, self.words)

    def _name_digits(self, digits: tuple[int, ...], last: str = "and") -> str:
        return self.words.joined((self.words.definite(str(digit)) for digit in digits), last)


def _cells_in(groups: Iterable[Cells]) -> Cells:
    return tuple(sorted({cell for group in groups for cell in group}))


def _lost(found: Deduction) -> tuple[int, ...]:
    return tuple(sorted({digit for _, digit in found.removes}))


def _losers(found: Deduction) -> list[int]:
    return sorted({cell for cell, _ in found.removes})
