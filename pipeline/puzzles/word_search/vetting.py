"""Checks a user's list before any grid is tried, and names each word that cannot work."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate

from pipeline.errors import InputError, Problem, quoted
from pipeline.puzzles.family.supplier import Typed
from pipeline.puzzles.word_search.letters import TURKISH, as_turkish, letters_of
from pipeline.puzzles.word_search.model import SIZES
from pipeline.puzzles.word_search.unwanted import rude_words

MAX_LIST = 5_000  # words
MAX_WRITTEN, MAX_TITLE, MAX_MESSAGE = 40, 80, 200  # characters
MAX_PROBLEMS = 30


def has_control_character(text: str) -> bool:
    return not " ".join(text.split()).replace("\u200d", "").isprintable()


class Vetting:
    """Gathers problems and notes over several lists, so that all are told at once."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []

    def finish(self) -> None:
        if problems := list(dict.fromkeys(self.problems)):
            more = len(problems) - MAX_PROBLEMS
            rest = problems[-1]._replace(cause=f"There are {more:,} more such faults.", mend="")
            raise InputError(*problems[:MAX_PROBLEMS], *[rest] * (more > 0))

    def fault(self, entry: Typed, cause: str, mend: str) -> None:
        self.problems.append(entry.problem(cause, mend))

    def is_printable(self, entry: Typed, most: int, what: str) -> bool:
        if len(entry.text) > most:
            cause = f"{quoted(entry.text)} has {len(entry.text):,} characters."
            self.fault(entry, cause, f"Keep {what} to {most}.")
        elif has_control_character(entry.text):
            self.fault(entry, f"{quoted(entry.text)} holds a control character.", "Type it again.")
            return False
        return len(entry.text) <= most

    def letters(self, entry: Typed, least: int = 2, most: int = MAX_WRITTEN) -> str:
        """Nothing, if the entry has a fault."""
        if not self.is_printable(entry, most, "a word" if least > 1 else "the message"):
            return ""
        try:
            letters = letters_of(entry.text)
        except InputError as error:
            self.fault(entry, *error.problems[0][:2])
            return ""
        if len(letters) < least:
            cause = f"{quoted(entry.text)} has {'only one letter' if letters else 'no letters'}."
            self.fault(entry, cause, "Take it out, or make it longer.")
        return letters if len(letters) >= least else ""

    def words(self, entries: Sequence[Typed], avoid: Sequence[str]) -> tuple[str, ...]:
        if len(entries) > MAX_LIST:
            self.fault(entries[MAX_LIST], f"A list may have {MAX_LIST:,} words.", "Split it.")
            return ()
        kept: dict[str, Typed] = {}
        for entry in entries:
            if (letters := self.letters(entry)) in kept:
                first = kept[letters].text
                like = "" if first == entry.text else f", as {quoted(first)}"
                cause = f"{quoted(entry.text)} is on the list already{like}, and is used once."
                self.notes.append(entry.problem(cause))
            elif letters:
                kept[letters] = entry
                self._check_word(entry, letters, avoid)
        self.problems += _inside_others(kept)
        return tuple(entry.text for entry in kept.values())

    def _check_word(self, entry: Typed, letters: str, avoid: Sequence[str]) -> None:
        word, length = quoted(entry.text), len(letters)
        if length > self.size:
            mend = (
                f"Use size {length} or more, or take it out." if length in SIZES else "Shorten it."
            )
            self.fault(entry, f"{word} has {length} letters, too many for size {self.size}.", mend)
        if letters in avoid:
            self.fault(entry, f"{word} is on the list, and in 'avoid'.", "Take it out of one.")
        elif held := next((each for each in avoid if each in letters or each[::-1] in letters), ""):
            cause = f"{word} holds {quoted(held)}, which is avoided everywhere else."
            self.notes.append(entry.problem(cause))
        elif letters in rude_words():
            cause = f"{word} is among the words that are kept out of the filler."
            self.notes.append(entry.problem(cause, "It is printed, since it is on your list."))


def _inside_others(words: dict[str, Typed]) -> Iterator[Problem]:
    """Such a word would be in the grid twice."""
    keys, joined = list(words), " ".join(words)
    starts = list(accumulate((len(key) + 1 for key in keys), initial=0))
    for index, key in enumerate(keys):
        for spelling, way in ((key, ""), (key[::-1], " backwards")):
            at = joined.find(spelling)
            at = joined.find(spelling, at + 1) if at == starts[index] else at
            other = bisect(starts, at) - 1
            if at >= 0 and (len(keys[other]) > len(key) or other < index):
                own, outer = quoted(words[key].text), quoted(words[keys[other]].text)
                cause = f"{own} lies{way} inside {outer}, so it would be in the grid twice."
                yield words[key].problem(cause, "Take one out, or change it.")
                break


def cased(entries: Sequence[Typed]) -> list[Typed]:
    """A list with a letter that only Turkish and its kin have is put in their capitals."""
    if not any(letter in entry.text for entry in entries for letter in TURKISH):
        return list(entries)
    return [entry._replace(text=as_turkish(entry.text)) for entry in entries]
