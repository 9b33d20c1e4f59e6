"""What sudoku are called, and how to play them."""

from collections.abc import Iterator, Sequence

from pipeline.locales import Words
from pipeline.puzzles.family import Wording
from pipeline.puzzles.model import (
    CLASSIC,
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Step,
    WorkedRule,
    WorkedRules,
)
from pipeline.puzzles.sudoku.symbols import spoken_symbols
from pipeline.puzzles.sudoku.variants import VARIANTS, table_of


class SudokuWording(Wording):
    def title(self, board: Board, words: Words) -> str:
        return words("sudoku.title", name=words(f"sudoku.name.{board.variant}"), size=board.size)

    def label(self, board: Board, words: Words) -> str:
        return "" if board.variant == CLASSIC else words(f"sudoku.label.{board.variant}")

    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        variant = boards[0].variant
        paragraphs = [words(f"sudoku.rules.{variant}", symbol=words(f"sudoku.{options.marks}"))]
        if options.pictures:  # one page of rules serves all of a book's sets
            names = spoken_symbols(boards[0].size, words, options)
            paragraphs.append(words("sudoku.rules.pictures", span=words.joined(names)))
        for board in () if options.pictures else boards:
            names = spoken_symbols(board.size, words, options)
            if options.symbols == "shapes":
                span = words.joined(names)
            elif names[0] == "1" and board.size > 9:
                span = words("sudoku.rules.two_spans", last=names[-1])
            else:
                span = words("sudoku.rules.span", first=names[0], last=names[-1])
            paragraphs.append(words("sudoku.rules.symbols", size=board.size, span=span))
        name = words(f"sudoku.name.{variant}")
        title = (
            name
            if options.symbols == "digits"
            else words(f"sudoku.name.{options.marks}", name=name)
        )
        return Instructions(title, (words.sentences(*paragraphs), words("rules.one")))

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        if first.places:
            digit = spoken_symbols(sample.board.size, words, options)[first.places[0][1] - 1]
            text = words("sudoku.worked.first", step=first.text, digit=words.definite(digit))
            first = first._replace(text=text)
        usual = super().worked_rules(boards, sample, first, words, options)
        return usual._replace(rules=(*_unit_rules(sample, words, options), *usual.rules))

    def bearings(self, board: Board, words: Words) -> str:
        return "" if VARIANTS[board.variant].draw_regions else words("sudoku.bearings")


def _unit_rules(sample: Puzzle, words: Words, options: DrawingOptions) -> Iterator[WorkedRule]:
    """One unit of each sort, completed and marked."""
    board, size, table = sample.board, sample.board.size, table_of(sample.board)
    units = {
        "row": table[size + 1],
        "column": table[2 * size + size // 2],
        "region" if VARIANTS[board.variant].draw_regions else "box": table[0],
    }
    if further := table[3 * size :]:
        units[board.variant] = further[0]
    for name, cells in units.items():
        shown = [sample.solution[at] if at in cells else v for at, v in enumerate(board.cells)]
        yield WorkedRule(
            words(f"sudoku.unit.{name}"),
            words(f"sudoku.worked.{name}", symbol=words(f"sudoku.{options.marks}")),
            board._replace(cells=bytes(shown)),
            Marks(area=cells),
        )
