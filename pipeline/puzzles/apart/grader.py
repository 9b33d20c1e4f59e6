"""Grades an Apart board by its deductions, and puts them into sentences."""

from collections import Counter
from collections.abc import Iterator

from pipeline.locales import Words
from pipeline.puzzles.apart.deduction import MOST_CELLS, TECHNIQUE_LEVELS, Deduction, Position
from pipeline.puzzles.apart.table import touching
from pipeline.puzzles.cells import cell_list, cell_name
from pipeline.puzzles.family import Grader
from pipeline.puzzles.masks import members
from pipeline.puzzles.model import BLANK, Board, DrawingOptions, Grade, Solution, Step

TOP_LEVEL = max(MOST_CELLS)


class ApartGrader(Grader):
    techniques = TECHNIQUE_LEVELS

    def grade(self, board: Board, solution: Solution) -> Grade:
        position = Position(board)
        counts = Counter(step.technique for step in position.deductions(TOP_LEVEL))
        uses = {technique: counts[technique] for technique in TECHNIQUE_LEVELS if counts[technique]}
        effort = sum(TECHNIQUE_LEVELS[technique] * count for technique, count in uses.items())
        if position.spots:
            return Grade(None, None, uses, effort=effort)
        hardest = next(reversed(uses), None)
        return Grade(TECHNIQUE_LEVELS[hardest] if hardest else 1, hardest, uses, effort=effort)

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterator[Step]:
        filled = {cell: value for cell, value in enumerate(board.cells) if value > BLANK}
        for deduction in Position(board).deductions(TOP_LEVEL):
            step = _step(board, deduction, filled, words)
            filled.update(step.places)
            yield step


def _step(board: Board, deduction: Deduction, filled: dict[int, int], words: Words) -> Step:
    technique, number, mask, removes = deduction
    cells = tuple(members(mask))
    named = words.definite(str(number))
    if removes:
        lost = sorted({value for _, value in removes})
        text = words(
            "apart.step.crowding",
            number=named,
            cells=cell_list(board, cells, words, "or"),
            lost=words.joined((words.definite(str(value)) for value in lost), "or"),
            losers=cell_list(board, sorted({cell for cell, _ in removes}), words),
        )
        return Step(technique, text, (), removes, cells, tuple((cell, number) for cell in cells))
    text = words(f"apart.step.{technique}", number=named, cell=cell_name(board, cells[0], words))
    if technique == "only-cell":
        evidence = [cell for cell, value in filled.items() if abs(value - number) < board.gap]
    else:
        evidence = [cell for cell in members(touching(board)[cells[0]]) if cell in filled]
    return Step(technique, text, ((cells[0], number),), evidence=tuple(sorted(evidence)))
