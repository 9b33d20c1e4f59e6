"""Decides which words each of a section's puzzles has."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, cycle, islice

from pipeline.errors import InputError, Problem, first_few, quoted, suggestion
from pipeline.puzzles.family.supplier import Demand, Stock, Supplier, TitledList, Typed
from pipeline.puzzles.model import Board, Material, Recipe
from pipeline.puzzles.stream import Stream, key_of
from pipeline.puzzles.word_search.built_in import (
    WORDS_AT,
    BuiltIn,
    built_ins,
    pictures_for,
    room_in,
    take,
)
from pipeline.puzzles.word_search.kinds import KINDS
from pipeline.puzzles.word_search.letters import letters_of
from pipeline.puzzles.word_search.model import MAX_WORDS, SIZES, WordList, list_of
from pipeline.puzzles.word_search.vetting import MAX_MESSAGE, MAX_TITLE, Vetting, cased

MOST_SHARES = 1_200  # different choices of words, after which they come round again
MAX_SHOWN = 5
EXCERPT_WORDS = 3
MESSAGE = r"(?is)(?:hidden |secret )?message *: *(.*)"
SPELLINGS = {"fall": "autumn", "transport": "vehicles", "ocean": "sea", "colours": "paintbox"}


class WordSearchSupplier(Supplier):
    def stock(self, demand: Demand) -> Stock:
        vetting, given = Vetting(demand.recipe.kind.size), demand.given
        avoided = (each for own in given.get("avoid", ()) for each in own.entries)
        avoid = tuple(sorted({vetting.letters(each) for each in cased(list(avoided))} - {""}))
        message = given["message"][0].entries[0] if "message" in given else None
        lists = given.get("words", ())
        if not lists or lists[0].is_name:
            text = message.text if message and vetting.letters(message, 1, MAX_MESSAGE) else ""
            vetting.finish()
            sources = _named(lists[0].entries[0]) if lists else list(built_ins().values())
            return _from_built_in(sources, WordList((), "", text, avoid), demand)
        first = demand.first % len(lists)
        wanted = demand.wanted or len(lists) - first
        turns = [lists[(first + at) % len(lists)] for at in range(min(wanted, len(lists)))]
        is_shared = len(lists) == 1 and (demand.is_endless or wanted > 1)
        own = [_vetted(each, message, avoid, vetting, is_shared) for each in turns]
        vetting.finish()
        vetting.notes += _names_as_words(lists)
        if is_shared:
            shares, notes = _shared(own[0], demand)
            return Stock(tuple(each.material for each in shares), (*vetting.notes, *notes))
        if len(lists) > 1 and demand.first + wanted > len(lists):
            cause = f"There are more puzzles than the {len(lists):,} lists."
            vetting.notes.append(Problem(cause, "The lists come round again, in new grids."))
        return Stock(tuple(each.material for each in own), tuple(vetting.notes), len(lists))

    def built_in_titles(self) -> dict[str, str]:
        return {name: each.title for name, each in built_ins().items()}

    def known(self, digest: str) -> Material | None:
        return _known().get(digest)

    def material_of(self, board: Board) -> Material:
        return list_of(board).material

    def excerpt(self, board: Board, level: int) -> Recipe:
        own = list_of(board)
        shortest = sorted(own.words, key=lambda word: len(letters_of(word)))[:EXCERPT_WORDS]
        size = min(SIZES[-1], max(SIZES[0], len(letters_of(shortest[-1])) + 1))
        kind = next(each for each in KINDS if each.size == size)
        title = own.title if pictures_for(own, board.columns) else ""  # which brings the pictures
        small = WordList(tuple(sorted(shortest, key=letters_of)), title, "", own.avoid)
        return Recipe(kind, level, kind.symmetries[0], small.material)


@cache
def _known() -> dict[str, Material]:
    both = (own for each in built_ins().values() for own in (each.material, each.whole.material))
    return {material.digest: material for material in both}


def _named(entry: Typed) -> list[BuiltIn]:
    """One name, or several with a plus between."""
    lists, found = built_ins(), []
    for part in entry.text.split("+"):
        name = "-".join(part.lower().replace("_", " ").split())
        if name not in lists:
            close = suggestion(SPELLINGS.get(name, name), lists)
            others = "Use a name from docs/word-search.md, a file's whole name, or [a, list]."
            cause = f"There is no built-in list called {quoted(part.strip())}."
            raise InputError(entry.problem(cause, close if close.endswith("?") else others))
        found.append(lists[name])
    return found


def _names_as_words(lists: Sequence[TitledList]) -> list[Problem]:
    """`[farm, pets]` is two words to find, where two lists may have been meant."""
    names = [entry.text.lower() for entry in lists[0].entries]
    if len(lists) > 1 or lists[0].title.text or not all(name in built_ins() for name in names):
        return []
    mend = f"For the built-in lists of those names, write 'words: {' + '.join(names)}'."
    return [Problem("These are taken as the words to find.", mend)]


def _from_built_in(sources: list[BuiltIn], extras: WordList, demand: Demand) -> Stock:
    size, level, notes = demand.recipe.kind.size, demand.recipe.level, list[Problem]()
    if not demand.language.startswith("en"):
        notes.append(Problem("The built-in lists are in English.", "Give your own as 'words'."))
    first = demand.first % len(sources)
    sources = [_without(each, extras.avoid) for each in sources[first:] + sources[:first]]
    spared = len(letters_of(extras.message))
    if short := [
        each for each in sources if not any(len(letters_of(w)) < size for w in each.words)
    ]:
        cause = f"'avoid' leaves no word of the list {quoted(short[0].name)} for size {size}."
        raise InputError(Problem(cause, "Avoid fewer words, or name another list."))
    if demand.wanted == 1 == len(sources):
        whole = sources[0].whole._replace(message=extras.message, avoid=extras.avoid)
        if _fits(whole, size):
            return Stock((whole.material,), tuple(notes))
        enough = next((each for each in SIZES if _fits(whole, each)), None)
        cause = f"At size {size}, the puzzle has only some of this list's {len(whole.words)} words."
        notes.append(Problem(cause, f"For all of them, use size {enough}." if enough else ""))
    if not (extras.message or extras.avoid):
        return Stock(tuple(each.material for each in sources), tuple(notes))
    shares = (
        take(source, size, level, Stream(key_of(source.name), demand.first + turn), spared)
        for turn, source in enumerate(islice(cycle(sources), _most(demand)))
    )
    own = (share._replace(message=extras.message, avoid=extras.avoid) for share in shares)
    return Stock(tuple(each.material for each in own), tuple(notes))


def _most(demand: Demand) -> int:
    return min(demand.wanted or MOST_SHARES, MOST_SHARES)


def _without(source: BuiltIn, avoid: Sequence[str]) -> BuiltIn:
    def is_clean(word: str) -> bool:
        return not any(each in letters_of(word) or each[::-1] in letters_of(word) for each in avoid)

    return source._replace(words=tuple(filter(is_clean, source.words)))


def _length(own: WordList) -> int:
    return sum(len(letters_of(text)) for text in (*own.words, own.message))


def _fits(own: WordList, size: int) -> bool:
    longest = max(len(letters_of(word)) for word in own.words)
    return longest <= size and _length(own) <= room_in(size) and len(own.words) <= MAX_WORDS


def _vetted(
    given: TitledList,
    message: Typed | None,
    avoid: tuple[str, ...],
    vetting: Vetting,
    is_shared: bool,
) -> WordList:
    """An entry such as `message: Well done` is the list's own message."""
    entries = []
    for entry in given.entries:
        if own := re.fullmatch(MESSAGE, entry.text):
            message = entry._replace(text=own[1])
        else:
            entries.append(entry)
    *entries, message = cased([*entries, message or Typed("")])
    if message.text:
        vetting.letters(message, 1, MAX_MESSAGE)
    vetting.is_printable(given.title, MAX_TITLE, "a title")
    words = vetting.words(entries, avoid)
    if not entries:
        vetting.fault(given.entries[0], "This list has a message and no words.", "Add some.")
    if len(words) > MAX_WORDS and not is_shared:
        cause = f"This list has {len(words):,} words, and a puzzle may have {MAX_WORDS}."
        vetting.fault(entries[0], cause, "Split it, or give it alone with a higher 'count'.")
    return WordList(words, given.title.text, message.text, avoid)


def _shared(own: WordList, demand: Demand) -> tuple[list[WordList], list[Problem]]:
    """One list for several puzzles. Each has it all if it can, and else a share."""
    size, total = demand.recipe.kind.size, len(own.words)
    if _fits(own, size):
        return [own], []
    room = max(size, room_in(size) - len(letters_of(own.message)))
    fewest = max(-(-_length(own._replace(message="")) // room), -(-total // MAX_WORDS))
    usual = max(fewest, -(-total // WORDS_AT[size]))
    parts = min(total, usual if _most(demand) < fewest else min(usual, _most(demand)))
    shares = list(islice(_shares(own, parts), max(_most(demand), parts * demand.is_endless)))
    cause = f"The {total:,} words are shared among the puzzles, about {total // parts} to each."
    notes = [Problem(cause)]
    used = {word for share in shares for word in share.words}
    if unused := [quoted(word) for word in own.words if word not in used]:
        mend = f"To use every word, set 'count: {fewest}' or more."
        notes.append(Problem(f"No puzzle has room for {first_few(unused, MAX_SHOWN)}.", mend))
    return shares, notes


def _shares(own: WordList, parts: int) -> Iterator[WordList]:
    """Round after round, with long and short words spread evenly."""
    key, lengths = key_of(own.material.digest), [len(letters_of(word)) for word in own.words]
    for turn in count():
        order = sorted(Stream(key, turn).shuffled(len(lengths)), key=lambda at: lengths[at])
        for part in range(parts):
            yield own._replace(words=tuple(own.words[at] for at in sorted(order[part::parts])))
