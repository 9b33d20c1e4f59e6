"""Apart's rules: for the proof, for the reader and for the player."""

from collections.abc import Iterator, Sequence

from pipeline.errors import refuse
from pipeline.locales import Words, words_in
from pipeline.puzzles.apart.codec import GAP, MAX_CELLS, MAX_SIDE
from pipeline.puzzles.apart.search import Search
from pipeline.puzzles.apart.shapes import touching
from pipeline.puzzles.cells import cell_list, check_plain, check_values, real_cells
from pipeline.puzzles.family import Rules, Wording
from pipeline.puzzles.family.play import CellLists, Fill
from pipeline.puzzles.masks import members
from pipeline.puzzles.model import (
    BLANK,
    HOLE,
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Solution,
    Step,
    WorkedRule,
    WorkedRules,
)


class ApartRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        return Search(board).solutions(limit)

    def check(self, board: Board) -> None:
        super().check(board)
        check_plain(board)
        size = len(real_cells(board))
        if not 1 <= size <= MAX_CELLS or max(board.rows, board.columns) > MAX_SIDE:
            limits = f"A board has 1 to {MAX_CELLS} cells, and at most {MAX_SIDE} in a line."
            raise refuse(f"This board has {size} cells in {board.rows} rows.", limits)
        if board.size != size:
            cause = f"This board has {size} cells, but its size is {board.size}."
            raise refuse(cause, f"Make its size {size}.")
        check_values(board, HOLE, size, f"Use 1 to {size}, 0 for a blank and -1 for no cell.")
        if board.gap not in GAP.values:
            raise refuse(f"The gap cannot be {board.gap}.", f"Use 1 to {GAP.values[-1]}.")

    def clashes(self, board: Board) -> list[str]:
        near, found = touching(board), []
        givens = [(cell, value) for cell, value in enumerate(board.cells) if value > BLANK]
        for index, (cell, value) in enumerate(givens):
            for other, number in givens[index + 1 :]:
                both = cell_list(board, (cell, other), words_in())
                if value == number:
                    found.append(f"{both} both hold {value}.")
                elif near[cell] >> other & 1 and abs(value - number) < board.gap:
                    found.append(f"{both} touch, but hold {value} and {number}.")
        return found


class ApartWording(Wording):
    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        gaps = [
            words("apart.rules_gap", size=board.size, gap=board.gap, allowed=1 + board.gap)
            for board in boards
        ]
        return Instructions(
            words("apart.name"), (words.sentences(words("apart.rules"), *gaps), words("rules.one"))
        )

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        usual = super().worked_rules(boards, sample, first, words, options)
        place = WorkedRule(words("rules.puzzle"), words("apart.worked.place"), sample.board)
        rules = (*_neighbour_rules(sample.board, words), place, *usual.rules)
        return WorkedRules(usual.title, words("apart.worked.aim"), rules)

    def label(self, board: Board, words: Words) -> str:
        return words("apart.label", gap=board.gap)


def _neighbour_rules(board: Board, words: Words) -> Iterator[WorkedRule]:
    """On an empty board: a cell's neighbours, a pair that may touch, and a pair that may not."""
    near = touching(board)
    cell = max(real_cells(board), key=lambda each: near[each].bit_count())
    others = tuple(members(near[cell]))

    def rule(name: str, numbers: dict[int, int], marks: Marks, high: int = 0) -> WorkedRule:
        cells = tuple(numbers.get(at, min(value, BLANK)) for at, value in enumerate(board.cells))
        text = words(f"apart.worked.{name}", gap=board.gap, low=1, high=high)
        # Drawn as an answer, a board has no numbers under it.
        shown = board._replace(cells=cells)
        return WorkedRule(words(f"apart.heading.{name}"), text, shown, marks, cells)

    yield rule("touch", {cell: 1}, Marks(others, (cell,)))
    if not others:
        return
    beside, high = cell + 1 if cell + 1 in others else others[0], 1 + board.gap
    yield rule("allowed", {cell: 1, beside: high}, Marks((cell, beside), verdict=True), high)
    if board.gap > 1:
        pair = Marks((cell, others[-1]), verdict=False)
        yield rule("refused", {cell: 1, others[-1]: board.gap}, pair, board.gap)


class ApartPlay(Fill):
    def units(self, board: Board) -> CellLists:
        return [real_cells(board)]

    def touching(self, board: Board) -> CellLists:
        return [list(members(mask)) for mask in touching(board)]
