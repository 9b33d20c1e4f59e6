"""Makes a word search from its words and a key. Frozen: IDs depend on it."""

from collections import Counter
from typing import NamedTuple

from pipeline.errors import InputError, quoted, refuse
from pipeline.puzzles.family import Maker
from pipeline.puzzles.model import Board, Kind, Recipe, Solution
from pipeline.puzzles.sampling import one_of, shuffled
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.word_search.built_in import built_ins, take
from pipeline.puzzles.word_search.filling import Filler, fill, lay_near_misses
from pipeline.puzzles.word_search.kinds import KINDS
from pipeline.puzzles.word_search.letters import letters_of
from pipeline.puzzles.word_search.model import AXES, DIRECTIONS, NAME, SIZES, WordList
from pipeline.puzzles.word_search.placing import Grid, Place, packed_place, spread_place

CROSSING = {1: 0, 2: 25, 3: 55}  # by level: the percentage of words that look for a crossing
SPREAD_ATTEMPTS, MAX_ATTEMPTS = 24, 400  # after the first few, words are packed
SURE_ATTEMPTS = 4  # a size is advised only if the words go in this soon


class Failure(NamedTuple):
    """Why an attempt was given up."""

    cause: str
    mend: str
    word: str = ""  # that found no place


class WordSearchMaker(Maker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        size, level = recipe.kind.size, recipe.level
        own = _words_for(recipe, Stream(key))
        made = _made(own, size, level, key, MAX_ATTEMPTS)
        if isinstance(made, Failure):
            raise _refusal(made, own, size, level, key)
        return made

    def blank(self, kind: Kind) -> Board:
        return Board(NAME, kind.size, kind.size, (0,) * kind.size**2)


def _words_for(recipe: Recipe, stream: Stream) -> WordList:
    """An ID with no digest has any of the built-in lists."""
    content = recipe.material.content if recipe.material else ()
    if len(content) > 1:
        return WordList(*content)
    lists = built_ins()
    name = content[0] if content else one_of(list(lists), stream)
    return take(lists[name], recipe.kind.size, recipe.level, stream)


def _made(
    own: WordList, size: int, level: int, key: int, attempts: int
) -> tuple[Board, Solution] | Failure:
    """Long words go in first, but one that found no place moves up for the next attempt."""
    words = [letters_of(word) for word in own.words]
    urgency, failures = {word: len(word) for word in words}, Counter[Failure]()
    for attempt in range(1, attempts + 1):
        stream, grid = Stream(key, attempt), Grid(size, len(letters_of(own.message)))
        order = sorted(shuffled(words, stream), key=lambda w: -urgency[w])
        is_packed = sum(count for each, count in failures.items() if each.word) >= SPREAD_ATTEMPTS
        places = _placed(grid, order, level, stream, is_packed)
        failure = (
            places if isinstance(places, Failure) else _filled(grid, own, places, level, stream)
        )
        if failure:
            failures[failure] += 1
            urgency[failure.word] = urgency.get(failure.word, 0) + 1
        elif not isinstance(places, Failure):
            runs = (grid.bits(places[word], len(word)) for word in words)
            solution = tuple(grid.cell(bit) for run in runs for bit in (run[0], run[-1]))
            cells = tuple(map(ord, "".join(grid.letters)))
            return Board(NAME, size, size, cells, clues=own), solution
    return failures.most_common(1)[0][0]


def _placed(
    grid: Grid, words: list[str], level: int, stream: Stream, is_packed: bool
) -> dict[str, Place] | Failure:
    """The directions take turns. One word, chosen beforehand, must take one that the level adds."""
    allowed = [way for way, each in enumerate(DIRECTIONS) if each.level <= level]
    able = [word for word in words if level < 3 or word != word[::-1]]
    if not able:
        cause = "Every word reads the same both ways, so none can run backwards."
        return Failure(cause, "Add another word, or use an easier level.")
    proof = one_of(able, stream)
    uses, places = Counter[int](), {}
    for word in words:
        ways = shuffled(allowed, stream)
        ways = [way for way in ways if way < AXES or word != word[::-1]]
        if word == proof and all(DIRECTIONS[way].level < level for way in uses):
            ways = [way for way in ways if DIRECTIONS[way].level == level]
        ways.sort(key=lambda way: uses[way])
        if is_packed:
            place = packed_place(grid, word, ways, stream)
        else:
            crossing = stream.below(100) < CROSSING[level]
            place = spread_place(grid, word, ways, stream, crossing=crossing)
        if not place:
            return Failure("There is no room for {word}.", "take out some words", word)
        grid.write(word, place)
        places[word] = place
        uses[place.way] += 1
    return places


def _filled(
    grid: Grid, own: WordList, places: dict[str, Place], level: int, stream: Stream
) -> Failure | None:
    """The message takes the first empty cells."""
    words = {word: {*grid.bits(place, len(word))} for word, place in places.items()}
    intended, empty, message = list(words.values()), grid.empty_bits(), letters_of(own.message)
    if len(message) > len(empty):
        cause = f"The words leave too few cells for the message's {len(message)} letters."
        return Failure(cause, "shorten the message", message)
    for part in map(letters_of, own.message.split()):
        for bit, letter in zip(empty, part, strict=False):
            grid.put(bit, letter)
        intended.append({*empty[: len(part)]})
        empty = empty[len(part) :]
    grid.spared = 0
    filler = Filler(list(places), message, level)
    if level == 3:
        lay_near_misses(grid, list(places), filler, stream)
    avoid = tuple(map(letters_of, own.avoid))
    if not (spelt := fill(grid, words, intended, avoid, filler, stream)):
        return None
    word, is_listed = spelt
    what = f"{quoted(word)} a second time" if is_listed else "a rude word"
    what = quoted(word) if word in avoid else what
    if message:
        return Failure(f"The words and the message keep spelling {what}.", "reword the message")
    return Failure(f"The words keep spelling {what} between them.", "take out some words")


def _refusal(failure: Failure, own: WordList, size: int, level: int, key: int) -> InputError:
    written = next((word for word in own.words if letters_of(word) == failure.word), "")
    cause = failure.cause.replace("{word}", f"{quoted(written)} among the others at size {size}")
    where = f"In the list {quoted(own.title)}: " if own.title else ""
    if failure.mend.endswith("."):
        return refuse(where + cause, failure.mend)
    for larger in range(size + 1, SIZES.stop):
        if not isinstance(_made(own, larger, level, key, SURE_ATTEMPTS), Failure):
            return refuse(where + cause, f"Use size {larger}, or {failure.mend}.")
    return refuse(where + cause, f"{failure.mend.capitalize()}.")
