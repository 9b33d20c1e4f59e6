"""A word search for the player, where words are selected."""

from pipeline.puzzles.family.play import Play
from pipeline.puzzles.model import Board, Record, Solution
from pipeline.puzzles.word_search.letters import capitals, letters_of
from pipeline.puzzles.word_search.model import list_of, used_cells


class WordSearchPlay(Play):
    """The grid and the list are all that a game needs, so one that is held back can be won."""

    mode = "select"

    def answer(self, board: Board, solution: Solution) -> list[int]:
        used = used_cells(board.columns, solution)
        return [int(cell in used) for cell in range(len(board.cells))]

    def secrets(self, board: Board, solution: Solution) -> Record:
        return super().secrets(board, solution) | {"message": list_of(board).message}

    def constraints(self, board: Board) -> Record:
        own = list_of(board)
        return {
            "symbols": [],
            "frame": None,
            "title": own.title,
            "words": [{"text": capitals(word), "letters": letters_of(word)} for word in own.words],
            "blanks": [len(letters_of(part)) for part in own.message.split() if letters_of(part)],
        }
