"""The proof that each word is in the grid once. It shares no code with the generator's search."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice, product

from pipeline.errors import InputError, quoted, refuse
from pipeline.locales import words_in
from pipeline.puzzles.cells import cell_list
from pipeline.puzzles.family import Rules
from pipeline.puzzles.model import CLASSIC, Board, Solution
from pipeline.puzzles.word_search.letters import letters_of
from pipeline.puzzles.word_search.model import (
    AXES,
    DIRECTIONS,
    MAX_WORDS,
    list_of,
    places,
    used_cells,
)
from pipeline.puzzles.word_search.vetting import (
    MAX_MESSAGE,
    MAX_TITLE,
    MAX_WRITTEN,
    has_control_character,
)

SIDES = range(3, 61)
SHAPE = f"A word search has rows of letters, {SIDES[0]} to {SIDES[-1]} each way, and its 'words'."


def sightings(board: Board) -> list[list[tuple[int, int]]]:
    """For each word, the first and last cell of everywhere that it is."""
    text, holding = "".join(map(chr, board.cells)), defaultdict(list)
    for cell, letter in enumerate(text):
        holding[letter].append(cell)
    words = map(letters_of, list_of(board).words)
    return [list(_sightings(board, text, word, holding[word[0]])) for word in words]


def _sightings(board: Board, text: str, word: str, starts: list[int]) -> Iterator[tuple[int, int]]:
    """A word that reads the same both ways is found once, forwards."""
    rows, columns, reach = board.rows, board.columns, len(word) - 1
    for _, down, across, _ in DIRECTIONS[:AXES] if word == word[::-1] else DIRECTIONS:
        step = down * columns + across
        for start in starts:
            if (
                text[start::step][: reach + 1] == word
                and 0 <= start % columns + across * reach < columns
                and 0 <= start // columns + down * reach < rows
            ):
                yield start, start + step * reach


def unused_letters(board: Board, solution: Solution) -> str:
    used = used_cells(board.columns, solution)
    return "".join(chr(value) for cell, value in enumerate(board.cells) if cell not in used)


class WordSearchRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        found = [tuple(chain(*each)) for each in islice(product(*sightings(board)), limit)]
        message = letters_of(list_of(board).message)
        if message and len(found) == 1 and not unused_letters(board, found[0]).startswith(message):
            return []
        return list(found)

    def check(self, board: Board) -> None:
        super().check(board)
        rows, columns = board.rows, board.columns
        if rows not in SIDES or columns not in SIDES or board.size != max(rows, columns):
            raise refuse(f"This word search has {rows} rows of {columns}.", SHAPE)
        if board.variant != CLASSIC or board.regions or board.gap:
            raise refuse("A word search has no variant, regions or gap.", "Leave them out.")
        for value in dict.fromkeys(board.cells):
            if not (0 < value < 0xD800 and letters_of(chr(value)) == chr(value)):
                raise refuse("Every cell of a word search holds one capital letter.", SHAPE)
        _check_list(board.clues)

    def identity(self, board: Board) -> int | str:
        """The same words in the same places, whatever the filler, the title or the list's order."""
        found = sorted(zip(map(letters_of, list_of(board).words), sightings(board), strict=True))
        return json.dumps([board.family, board.rows, board.columns, found])

    def clashes(self, board: Board) -> list[str]:
        found = zip(list_of(board).words, sightings(board), strict=True)
        missing = [f"{quoted(word)} is not in the grid." for word, own in found if not own]
        return missing or ["The unused letters do not start with the message."]

    def difference(self, one: Solution, other: Solution) -> list[int]:
        pairs = zip(places(one), places(other), strict=True)
        return sorted({place[0] for pair in pairs if pair[0] != pair[1] for place in pair})

    def where_apart(self, board: Board, one: Solution, other: Solution) -> str:
        triples = zip(list_of(board).words, places(one), places(other), strict=True)
        word, first, second = next(each for each in triples if each[1] != each[2])
        spans = (cell_list(board, place, words_in()) for place in (first, second))
        return f"{quoted(word)}, which is between {' and also between '.join(spans)}"


def _check_list(clues: tuple[object, ...]) -> None:
    match clues:
        case (tuple(words), str(title), str(message), tuple(avoid)) if all(
            isinstance(word, str) and len(word) <= MAX_WRITTEN for word in (*words, *avoid)
        ):
            if len(title) > MAX_TITLE or len(message) > MAX_MESSAGE:
                mend = f"Keep a title to {MAX_TITLE} characters, and a message to {MAX_MESSAGE}."
                raise refuse("This title or message is too long.", mend)
        case _:
            raise _bad_words(f"A word search's words are texts of up to {MAX_WRITTEN} characters.")
    if not 0 < len(words) <= MAX_WORDS:
        raise _bad_words(f"This word search has {len(words):,} words.")
    if odd := next(filter(has_control_character, (title, message, *words, *avoid)), None):
        raise refuse(f"{quoted(odd)} holds a control character.", "Type it again.")
    letters_of(message)
    seen = set()
    for word in words:
        if len(letters := letters_of(word)) < 2 or letters in seen:
            fault = "is listed twice" if letters in seen else "has fewer than two letters"
            raise _bad_words(f"{quoted(word)} {fault}.")
        seen.add(letters)


def _bad_words(cause: str) -> InputError:
    return refuse(cause, f"List from 1 to {MAX_WORDS} different words.")
