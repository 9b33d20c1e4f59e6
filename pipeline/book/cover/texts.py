"""A cover's words. Each is empty if the book has none, or the user hides it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.captions import kind_title, level_span
from pipeline.book.cover.model import CoverDesign
from pipeline.book.model import Imprint, Listing
from pipeline.book.style import Style

MAX_KINDS_LISTED = 6


class Texts(NamedTuple):
    title: str
    subtitle: str
    author: str
    publisher: str
    volume: str  # Volume 2
    volume_number: str
    number: str  # 120
    noun: str  # puzzles
    claims: tuple[str, ...]  # the levels, and large print
    facts: str  # the count and the claims, on one line
    back_title: str
    blurb: str
    contents: tuple[str, ...]


def texts_of(
    imprint: Imprint, design: CoverDesign, listings: Sequence[Listing], style: Style
) -> Texts:
    def shown(name: str, text: str, condition: object = True) -> str:
        return text if condition and name not in design.hidden else ""

    words, count, volume = style.words, len(listings), imprint.volume
    levels = level_span([listing.puzzle for listing in listings], words)
    claims = (
        shown("levels", levels, style.captions.level),
        shown("large-print", words("cover.large_print"), design.large_print),
    )
    kinds = Counter(kind_title(listing.puzzle.board, words) for listing in listings)
    contents = (
        shown(
            "contents",
            words.labelled(kind, words("book.count", count=own)),
            len(kinds) <= MAX_KINDS_LISTED,
        )
        for kind, own in kinds.items()
    )
    return Texts(
        shown("title", imprint.title),
        shown("subtitle", imprint.subtitle),
        shown("author", imprint.author),
        shown("publisher", imprint.publisher),
        shown("volume", words("book.volume", number=volume), volume),
        shown("volume", str(volume), volume),
        shown("count", str(count)),
        shown("count", words("cover.puzzles", count=count)),
        tuple(filter(None, claims)),
        words.facts(shown("count", words("book.count", count=count)), *claims),
        shown("back-title", imprint.title, "title" not in design.hidden),
        shown("blurb", design.blurb or words("cover.blurb")),
        tuple(filter(None, contents)),
    )
