"""Chooses the pages and works out the claims that the listing pictures show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from pipeline.book.captions import kind_title, level_span
from pipeline.book.listing_pictures import SCENES, SIDE, Claim, Sample, Showcase
from pipeline.book.pages import UnnumberedPage
from pipeline.book.style import Style
from pipeline.products.bundle.printable import LaidOut
from pipeline.products.cover import cover_colour
from pipeline.products.styling import style_for
from pipeline.progress import Progress
from pipeline.puzzles.model import Board
from pipeline.puzzles.registry import family_of, level_name
from pipeline.render.collage import collage

PIXELS = 2000
MOST_KINDS = 5  # that are named
EXTRAS = ("book.rules", "book.lessons", "book.hints", "progress.title")


def listing_pictures(shown: LaidOut, papers: Sequence[LaidOut], progress: Progress) -> list[bytes]:
    case, pictures = showcase(shown, papers), []
    for done, scene in enumerate(SCENES):
        progress("Drawing the listing pictures", done, len(SCENES))
        pictures.append(collage(scene(case), SIDE, PIXELS, case.style.fonts))
    return pictures


def showcase(shown: LaidOut, papers: Sequence[LaidOut]) -> Showcase:
    config, (pagination, book) = shown.printable.config, shown.whole
    style = style_for(config, colour=True)
    words, listings = style.words, shown.selection.listings
    pages = list(zip(pagination.pages, book.pages, strict=False))  # the terms come after them
    puzzles = [Sample(pages[at][1].figure, _label(pages[at][0], style)) for at in _varied(shown)]
    _, solved = max(pages, key=lambda pair: pair[0].solved * len(pair[0].slots))
    headings = [words(key) for key in EXTRAS]
    extras = {
        page.heading: Sample(drawn.figure, page.heading)
        for page, drawn in pages
        if page.opens and page.heading in headings and not page.slots
    }
    kinds, levels = _kinds(shown, style), level_span([each.puzzle for each in listings], words)
    levels = levels if style.captions.level else ""
    sizes = words.joined(words(each.printable.paper.phrase) for each in papers)
    steps = len({level_name(each.puzzle.board, each.puzzle.grade) for each in listings})
    fewest, *_, most = sorted(len(each.whole.book.drawn) for each in papers)
    length = fewest if fewest == most else f"{fewest}–{most}"
    claims = [
        Claim(words("book.count", count=len(listings)), kinds),
        Claim(words("bundle.level_count", count=steps), levels) if levels and steps > 1 else None,
        Claim(words("cover.large_print"), "") if style.large else None,
        Claim(words("bundle.with_solutions"), words("bundle.also_apart")),
        Claim(sizes, words("bundle.page_count", number=length)),
        Claim(words("bundle.one_solution"), "" if steps > 1 else levels),
    ]
    return Showcase(
        style,
        cover_colour(config),
        config.settings.title,
        words("bundle.headline", count=len(listings)),
        kinds,
        tuple(filter(None, (words("cover.large_print") * style.large or levels, sizes))),
        [claim for claim in claims if claim],
        shown.front.figure if shown.front else None,
        puzzles,
        Sample(solved.figure, words("book.solutions")),
        list(extras.values()),
    )


def _kinds(shown: LaidOut, style: Style) -> str:
    """The commonest first. Too many to name are told by family, or else counted."""
    words, boards = style.words, [each.puzzle.board for each in shown.selection.listings]
    names = Counter(kind_title(board, words) for board in boards)
    if len(names) > 2:
        names = Counter(_game(board, style) for board in boards)
    if len(names) > MOST_KINDS:
        return words("bundle.kind_count", count=len(names))
    return words.facts(*(name for name, _ in names.most_common()))


def _game(board: Board, style: Style) -> str:
    return family_of(board).wording.instructions([board], style.words, style.drawing)[0]


def _label(page: UnnumberedPage, style: Style) -> str:
    puzzles, words = [slot.listing.puzzle for slot in page.slots], style.words
    kinds = {kind_title(each.board, words) for each in puzzles}
    kind = kinds.pop() if len(kinds) == 1 else words("book.puzzles")
    return words.facts(kind, level_span(puzzles, words) * style.captions.level)


def _varied(shown: LaidOut) -> Iterator[int]:
    """Pages of puzzles, by index: each family in turn, and each section before any comes twice."""
    section_of = {
        each.number: index for index, own in enumerate(shown.selection.sections) for each in own
    }
    families: dict[str, dict[int, list[int]]] = {}
    for at, page in enumerate(shown.whole.pagination.pages):
        if page.slots and not page.solved:
            first = page.slots[0].listing
            sections = families.setdefault(first.puzzle.board.family, {})
            sections.setdefault(section_of[first.number], []).append(at)
    return _in_turn([[*_in_turn(_spread([*own.values()]))] for own in families.values()])


def _spread(sections: list[list[int]]) -> list[list[int]]:
    """The first, the last and the middle one lead, to show the book's range."""
    leading = dict.fromkeys((0, len(sections) - 1, len(sections) // 2, *range(len(sections))))
    return [sections[index] for index in leading]


def _in_turn(runs: Sequence[Sequence[int]]) -> Iterator[int]:
    return (each for each in chain(*zip_longest(*runs)) if each is not None)
