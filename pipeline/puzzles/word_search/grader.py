"""Grades a word search by the directions that its words run in, and tells where they are."""

from collections import Counter

from pipeline.locales import Words
from pipeline.puzzles.cells import cell_name
from pipeline.puzzles.family import Grader
from pipeline.puzzles.model import Board, DrawingOptions, Grade, Solution, Step
from pipeline.puzzles.word_search.letters import capitals
from pipeline.puzzles.word_search.model import NAME, cells_between, direction_of, list_of, places

TECHNIQUE_LEVELS = {"straight": 1, "diagonal": 2, "backwards": 3}
TECHNIQUES = {level: name for name, level in TECHNIQUE_LEVELS.items()}


class WordSearchGrader(Grader):
    techniques = TECHNIQUE_LEVELS

    def grade(self, board: Board, solution: Solution) -> Grade:
        levels = sorted(direction_of(board.columns, *place).level for place in places(solution))
        uses = Counter(TECHNIQUES[level] for level in levels)
        return Grade(levels[-1], TECHNIQUES[levels[-1]], dict(uses), effort=sum(levels))

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> list[Step]:
        """A step for each word, whose cells are its evidence."""
        steps = []
        for word, place in zip(list_of(board).words, places(solution), strict=True):
            way = direction_of(board.columns, *place)
            text = words(
                f"{NAME}.step",
                word=capitals(word),
                cell=cell_name(board, place[0], words),
                direction=words(f"{NAME}.direction.{way.name}"),
            )
            cells = tuple(cells_between(board.columns, *place))
            steps.append(Step(TECHNIQUES[way.level], text, evidence=cells))
        return sorted(steps, key=lambda step: self.techniques[step.technique])
