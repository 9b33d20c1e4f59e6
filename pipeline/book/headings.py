"""What a section is called, in its heading and in the contents."""

from pipeline.book.captions import kind_title, level_span
from pipeline.book.model import Chapter
from pipeline.book.style import Style


def heading(chapter: Chapter, style: Style) -> str:
    return chapter.title or _about(chapter, style)


def detail(chapter: Chapter, style: Style) -> str:
    in_order = sorted(chapter.listings, key=lambda each: each.printed_number)
    first, last = in_order[0].label, in_order[-1].label
    numbers = style.words(
        "book.numbers" if last != first else "book.number", first=first, last=last
    )
    about = _about(chapter, style)
    return numbers if about == heading(chapter, style) else style.words.facts(about, numbers)


def _about(chapter: Chapter, style: Style) -> str:
    words, every = style.words, (listing.puzzle for listing in chapter.listings)
    sorts = {(each.board.shape, each.grade.level, each.grade.ladder): each for each in every}
    puzzles = list(sorts.values())
    kinds = {kind_title(puzzle.board, words) for puzzle in puzzles}
    kind = kinds.pop() if len(kinds) == 1 else words("book.puzzles")
    return words.facts(kind, level_span(puzzles, words)) if style.captions.level else kind
