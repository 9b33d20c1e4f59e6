"""Chains and trials in plain sentences."""

from collections.abc import Iterable

from pipeline.locales import capital
from pipeline.puzzles.cells import cell_list
from pipeline.puzzles.model import Mark, Step
from pipeline.puzzles.sudoku.chains import Chain
from pipeline.puzzles.sudoku.deduction import Candidates, Deduction
from pipeline.puzzles.sudoku.explain import Narrator
from pipeline.puzzles.sudoku.ladder import TRIAL
from pipeline.puzzles.sudoku.trial import Need, Trial
from pipeline.puzzles.sudoku.variants import unit_name

SENTENCES = {"nice-loop": "loop", "remote-pair": "remote-pair"}


class ChainNarrator(Narrator):
    def told(self, found: Deduction | Chain | Trial) -> Step:
        if isinstance(found, Chain):
            return self._chain(found)
        return self._trial(found) if isinstance(found, Trial) else self.step(found)

    def _chain(self, chain: Chain) -> Step:
        nodes = chain.nodes
        cells = tuple(dict.fromkeys(cell for cell, _ in nodes))
        # "R1C2 is not 4, R1C2 is 7" says no more than its second half.
        steps = [
            self._claim(node, is_true=index % 2 == 1)
            for index, node in enumerate(nodes)
            if index % 2 or (index and nodes[index + 1][0] != node[0])
        ]
        text = self.words(
            f"sudoku.step.{SENTENCES.get(chain.technique, 'chain')}",
            start=self._claim(nodes[0], is_true=False),
            steps=self.words.joined(steps),
            one=self._claim(nodes[0]),
            other=self._claim(nodes[-1]),
            cells=self.words.joined(self._cell(cell) for cell in cells),
            digits=self._digits(chain.candidates[cells[0]]),
            losses=self._losses(chain.removes),
        )
        notes = _notes(cells, chain.candidates)
        return Step(
            chain.technique, capital(text), (), chain.removes, cells, notes, (), chain.links
        )

    def _trial(self, trial: Trial) -> Step:
        unmet, marks = trial.unmet, (trial.supposed, *trial.forced)
        steps = [*map(self._claim, trial.forced), self._unmet(unmet)] if unmet else []
        text = self.words(
            "sudoku.step.trial" if unmet else "sudoku.step.deep-trial",
            start=self._claim(trial.supposed),
            steps=self.words.joined(steps),
            losses=self._losses(trial.removes),
        )
        cells = tuple(dict.fromkeys(cell for cell, _ in marks))
        area = tuple(cell for cell, _ in unmet.options) if unmet else ()
        notes = _notes({*cells, *area}, trial.candidates)
        return Step(TRIAL, capital(text), (), trial.removes, cells, notes, tuple(sorted({*area})))

    def _unmet(self, need: Need) -> str:
        cell, digit = need.options[0]
        if need.unit is None:
            return self.words("sudoku.clause.no_digit", cell=self._cell(cell))
        unit = unit_name(self.board, need.unit, self.words)
        return self.words("sudoku.clause.no_place", digit=self.symbols[digit - 1], unit=unit)

    def _claim(self, node: Mark, *, is_true: bool = True) -> str:
        key = "sudoku.clause.is" if is_true else "sudoku.clause.is_not"
        return self.words(key, cell=self._cell(node[0]), digit=self.symbols[node[1] - 1])

    def _losses(self, removes: tuple[Mark, ...]) -> str:
        """Digits that the same cells lose share a clause."""
        clauses: dict[str, list[int]] = {}
        for digit in sorted({digit for _, digit in removes}):
            losers = cell_list(self.board, [c for c, d in removes if d == digit], self.words)
            clauses.setdefault(losers, []).append(digit)
        return self.words.joined(
            self.words("sudoku.clause.loss", lost=self._digits(digits), losers=losers)
            for losers, digits in clauses.items()
        )

    def _cell(self, cell: int) -> str:
        return cell_list(self.board, [cell], self.words)


def _notes(cells: Iterable[int], candidates: Candidates) -> tuple[Mark, ...]:
    return tuple((cell, digit) for cell in sorted(cells) for digit in candidates[cell])
