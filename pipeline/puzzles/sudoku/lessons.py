"""What the lesson on each technique says and shows."""

from collections.abc import Iterable

from pipeline.locales import Words, capital
from pipeline.puzzles.cells import cell_list
from pipeline.puzzles.family.tutor import FullLesson
from pipeline.puzzles.model import Board, DrawingOptions, Marks, Step, WorkedRule
from pipeline.puzzles.sudoku.chains import Chain
from pipeline.puzzles.sudoku.deduction import Deduction
from pipeline.puzzles.sudoku.positions import Moment, chain_marks
from pipeline.puzzles.sudoku.showcases import showcase
from pipeline.puzzles.sudoku.symbols import spoken_symbols
from pipeline.puzzles.sudoku.variants import unit_name

WORKED, TO_TRY = range(2)
SPOTTED_ALIKE = {"naked-quad": "naked-triple", "hidden-quad": "hidden-triple"}
TOO_MANY_TO_SEARCH = ("x-chain", "xy-chain", "nice-loop", "alternating-chain")


class Teacher:
    def __init__(self, words: Words, options: DrawingOptions) -> None:
        self.words, self.options = words, options

    def say(self, key: str, **blanks: object) -> str:
        return capital(self.words(f"sudoku.lesson.{key}", **blanks))

    def digits(self, board: Board, digits: Iterable[int]) -> str:
        symbols = spoken_symbols(board.size, self.words, self.options)
        return self.words.joined(self.words.definite(symbols[digit - 1]) for digit in digits)

    def cells(self, board: Board, *cells: int) -> str:
        return cell_list(board, cells, self.words)

    def example(self, technique: str) -> WorkedRule:
        """With only the candidates that take part, which suits a small diagram."""
        moment, _ = showcase(technique, WORKED)
        step = moment.step(self.words, self.options)
        marks = chain_marks(moment, step) if step.links else Marks.of(step)
        return WorkedRule("", step.text, moment.board, marks)

    def lesson(self, technique: str) -> FullLesson:
        moment, sequel = showcase(technique, WORKED)
        step = moment.step(self.words, self.options)
        pair = self._removal(moment, step, sequel) if step.removes else self._single(moment, step)
        problem, _ = showcase(technique, TO_TRY)
        marks = Marks(pencilled=problem.pencilled() if step.removes else ())
        name = self.words(f"sudoku.technique.{technique}")
        return FullLesson(
            name,
            self.say(technique),
            self.say(f"spot.{SPOTTED_ALIKE.get(technique, technique)}"),
            *pair,
            WorkedRule(self.words("book.to_try"), self._question(problem), problem.board, marks),
            problem.step(self.words, self.options).text,
        )

    def _single(self, moment: Moment, step: Step) -> tuple[WorkedRule, WorkedRule]:
        board, ((target, digit),) = moment.board, step.places
        before = Marks.of(step)
        if step.technique == "hidden-single":
            barred = (cell for cell in step.area if not board.cells[cell] and cell != target)
            before = before._replace(barred=tuple(barred))
        seen = sorted({board.cells[cell] for cell in step.evidence})
        reason = self.say(
            f"why.{step.technique}",
            cell=self.cells(board, target),
            digits=self.digits(board, seen),
        )
        cells = bytes(digit if cell == target else value for cell, value in enumerate(board.cells))
        after = board._replace(cells=cells), Marks(step.area, ringed=(target,))
        return (
            WorkedRule(self.words("book.before"), reason, board, before),
            WorkedRule(self.words("book.after"), step.text, *after),
        )

    def _removal(
        self, moment: Moment, step: Step, sequel: Moment | None
    ) -> tuple[WorkedRule, WorkedRule]:
        board, every, text = moment.board, moment.pencilled(), step.text
        before = Marks(step.area or step.evidence, notes=step.notes, pencilled=every)
        if step.links:
            before = chain_marks(moment, step)._replace(struck=())
            text = self.words.sentences(text, self.say("some_marks"))
        after, result = Marks(struck=step.removes, pencilled=every), self.say("fewer")
        if sequel and isinstance(single := sequel.found, Deduction):
            then = sequel.step(self.words, self.options)
            after = after._replace(area=then.area if single.bases else (), notes=then.places)
            cell, digit = then.places[0]
            result = self.say(
                "then_place" if single.bases else "then_digit",
                cell=self.cells(board, cell),
                digit=self.digits(board, [digit]),
                unit="".join(unit_name(board, unit, self.words) for unit in single.bases),
            )
        return (
            WorkedRule(self.words("book.before"), text, board, before),
            WorkedRule(self.words("book.after"), result, board, after),
        )

    def _question(self, problem: Moment) -> str:
        """With a nudge that leaves one answer."""
        board, found = problem.board, problem.found
        if isinstance(found, Chain):
            first, digit = found.nodes[0]
            blanks = {"cell": self.cells(board, first), "digit": self.digits(board, [digit])}
            nudge = self.say("try.start", **blanks)
            if found.technique in TOO_MANY_TO_SEARCH:
                rest = sorted({cell for cell, _ in found.nodes} - {first})
                nudge = self.say("try.through", **blanks, cells=self.cells(board, *rest))
            return self.words.sentences(self.say("try.remove"), nudge)
        assert isinstance(found, Deduction)
        digits = self.digits(board, found.digits)
        if found.technique == "hidden-single":
            return self.say("try.hidden-single", digit=digits)
        if found.target is not None:
            row = unit_name(board, board.size + found.target // board.size, self.words)
            return self.say("try.naked-single", unit=row)
        if not found.bases:
            nudge = self.say("try.cell", cell=self.cells(board, found.evidence[0]))
        elif len(found.digits) == 1:
            nudge = self.say("try.digit", digit=digits)
        else:
            nudge = self.say("try.unit", unit=unit_name(board, found.bases[0], self.words))
        return self.words.sentences(self.say("try.remove"), nudge)
