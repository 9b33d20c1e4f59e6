"""The variant that a heading, a link or another program's label names."""

import re

from pipeline.errors import InputError, refuse
from pipeline.puzzles.formats.fields import bare_title
from pipeline.puzzles.model import CLASSIC
from pipeline.puzzles.sudoku.variants import VARIANTS

NAMES = {
    CLASSIC: "classic|standard|regular|plain",
    "diagonal": "diagonals?|x",
    "jigsaw": "jigsaw|irregular|squiggly|nonomino",
    "hyper": "hyper|nrc",
    "killer": "killer",
    "samurai": "samurai",
    "greater-than": "greater ?than|comparison",
    "odd-even": "odd ?even|even ?odd",
    "thermo": "thermo(?:meter)?",
    "arrow": "arrow",
    "sandwich": "sandwich",
    "kropki": "kropki",
    "consecutive": "(?:non ?)?consecutive",
    "anti-knight": "anti ?knight",
    "anti-king": "anti ?king",
    "disjoint-groups": "disjoint(?: ?groups)?",
}
OWN_NAMES = {  # that need no "sudoku" beside them
    "hyper": "windoku",
    "calcudoku": "calcudoku|kenken|mathdoku",
    "futoshiki": "futoshiki",
    "latin-square": "latin ?squares?",
    "kakuro": "kakuro",
}
OTHER_FAMILIES = ("killer", "samurai", "calcudoku", "futoshiki", "kakuro")
ALSO_OTHER_WORDS = ("x", "killer", "arrow", "standard", "regular", "plain")  # as levels, or names
PHRASES = [
    *(
        (variant, re.compile(rf"\b(?:(?:{name}) ?sudokus?|sudoku ?(?:{name}))\b"))
        for variant, name in NAMES.items()
    ),
    *((variant, re.compile(rf"\b(?:{name})\b")) for variant, name in OWN_NAMES.items()),
]
WORD = re.compile("|".join([*NAMES.values(), *OWN_NAMES.values(), "sudoku"]).replace("|x|", "|"))
LABEL = re.compile(r"^(?:variant|type|kind|rules) ")
SIZE = re.compile(r"\d+ ?[x×] ?\d+")


def variant_named(heading: str) -> str | None:
    """Empty where it says only "sudoku". A variant that cannot be read is refused."""
    if not WORD.search(words := " ".join(re.findall("[a-z]+", SIZE.sub("", heading.lower())))):
        return None
    title = bare_title(heading)
    named = {variant for variant, phrase in PHRASES if phrase.search(words)}
    if title not in ALSO_OTHER_WORDS:
        named |= _spelled(LABEL.sub("", title))
    if len(named) > 1:
        cause = "This names more than one kind of sudoku."
        raise refuse(cause, "Give each kind a heading of its own, and remove this one.")
    return _supported(named.pop()) if named else "" if title in ("sudoku", "sudokus") else None


def variant_labelled(label: str) -> str | None:
    """For a value that is known to be a kind, where "killer" is no level."""
    named = _spelled(bare_title(label))
    return _supported(named.pop()) if named else variant_named(label)


def unsupported(variant: str) -> InputError:
    kind = variant.replace("-", " ") + (" sudoku" if variant in NAMES else " puzzle")
    article = "an" if kind[0] in "aeiou" else "a"
    if variant in OTHER_FAMILIES:
        cause = f"This is {article} {kind}, which cannot be read in this form."
        return refuse(cause, "docs/files.md lists the forms that can.")
    mend = "Take it out: only classic, diagonal and jigsaw sudoku can be read."
    return refuse(f"This is {article} {kind}, which is not supported.", mend)


def _spelled(title: str) -> set[str]:
    return {variant for variant, name in NAMES.items() if re.fullmatch(name, title)}


def _supported(variant: str) -> str:
    if variant not in VARIANTS:
        raise unsupported(variant)
    return variant
