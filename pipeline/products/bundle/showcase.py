"""Chooses the pages and works out the claims that the listing pictures show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from math import prod

from pipeline.book.captions import kind_title, level_span
from pipeline.book.labels import labelled_grid
from pipeline.book.listing_pictures import PICTURES, SIDE, Claim, Sample, Showcase
from pipeline.book.model import DrawnPage, Listing, Placement
from pipeline.book.style import Style
from pipeline.figure import Figure
from pipeline.products.bundle.printable import LaidOut
from pipeline.products.covers.layout import cover_colour
from pipeline.products.styling import style_for
from pipeline.progress import Progress
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.registry import family_of, level_name
from pipeline.render.collage import collage

PIXELS = 2000
MOST_NAMED = 52  # characters, for a list of the kinds
SPARSE = 0.3  # of a page, covered by its cards
CLOSE_UP_PAPER = 1.2  # of a grid's longer side
EXTRAS = ("book.rules", "book.lessons", "book.hints", "progress.title", "book.contents")


def listing_pictures(shown: LaidOut, papers: Sequence[LaidOut], progress: Progress) -> list[bytes]:
    case, pictures = showcase(shown, papers), []
    for done, arrange in enumerate(PICTURES):
        progress("Drawing the listing pictures", done, len(PICTURES))
        pictures.append(collage(arrange(case), SIDE, PIXELS, case.style.fonts))
    return pictures


def showcase(shown: LaidOut, papers: Sequence[LaidOut]) -> Showcase:
    config, (pagination, book) = shown.printable.config, shown.whole
    style, listings = style_for(config, colour=True), shown.selection.listings
    words, names = style.words, _Names([each.puzzle for each in listings], style)
    drawn = book.drawn
    varied = sorted(_varied(shown), key=lambda at: _covered(drawn[at]) < SPARSE)
    puzzles = [
        _sample(drawn[at], names.of([slot.listing.puzzle for slot in page.slots]))
        for at, page in ((at, pagination.pages[at]) for at in varied)
    ]
    fullest = max(drawn, key=lambda page: _covered(page) * bool(page.places.solutions))
    first = listings.index(pagination.pages[varied[0]].slots[0].listing)
    openings = {page.heading: at for at, page in enumerate(pagination.pages) if page.opens}
    headings = (heading for heading in map(words, EXTRAS) if heading in openings)
    sizes = words.joined(words(each.printable.paper.phrase) for each in papers)
    mark = words("cover.large_print") if style.large else names.levels
    return Showcase(
        style,
        cover_colour(config),
        config.settings.title,
        words("bundle.headline", count=len(listings)),
        names.kinds,
        (mark or words("bundle.one_solution"), sizes, words("bundle.with_solutions")),
        list(_claims(names, sizes, [len(each.whole.book.pages) for each in papers])),
        shown.front.figure if shown.front else None,
        puzzles,
        _sample(fullest, words("book.solutions")),
        _close_up(listings[first], book.puzzles[first], pagination.frame.style, solved=False),
        _close_up(listings[first], book.solutions[first], pagination.frame.style, solved=True),
        [_sample(drawn[openings[heading]], heading) for heading in headings],
    )


class _Names:
    """What the puzzles are called. A book that hides its levels has them hidden here too."""

    def __init__(self, puzzles: Sequence[Puzzle], style: Style) -> None:
        self.puzzles, self.style, self.words = puzzles, style, style.words
        titles = [kind_title(each.board, self.words) for each in puzzles]
        boards = dict(zip(titles, (each.board for each in puzzles), strict=True))
        self.games = {
            title: family_of(board).wording.instructions([board], self.words, style.drawing)[0]
            for title, board in boards.items()
        }
        self.counts = Counter(self.games[title] for title in titles)
        self.levels = self._levels(puzzles)

    @property
    def kinds(self) -> str:
        """The commonest first. Too many to name are counted."""
        if len(self.games) == 1:
            return next(iter(self.games))
        named = self.words.facts(*(name for name, _ in self.counts.most_common()))
        if len(named) > MOST_NAMED and len(self.counts) > 1:
            return self.words("bundle.kind_count", count=len(self.counts))
        return named

    def of(self, puzzles: Sequence[Puzzle]) -> str:
        """Of a page. It gives the size only where the book has that game in several."""
        title, *others = {kind_title(each.board, self.words) for each in puzzles}
        is_alone = [*self.games.values()].count(self.games[title]) == 1
        name = self.words("book.puzzles") if others else self.games[title] if is_alone else title
        return self.words.facts(name, self._levels(puzzles))

    def _levels(self, puzzles: Sequence[Puzzle]) -> str:
        return level_span(puzzles, self.words) if self.style.captions.level else ""


def _claims(names: _Names, sizes: str, lengths: Sequence[int]) -> Iterator[Claim]:
    words, puzzles = names.words, names.puzzles
    count = words("book.count", count=len(puzzles))
    steps = len({words(f"level.{level_name(each.board, each.grade)}") for each in puzzles})
    if names.levels and steps > 1:
        yield Claim(count, names.kinds)
        yield Claim(words("bundle.level_count", count=steps), names.levels)
    else:
        yield Claim(count, words.facts(names.kinds, names.levels))
    if names.style.large:
        yield Claim(words("cover.large_print"), "")
    yield Claim(words("bundle.with_solutions"), words("bundle.also_apart"))
    yield Claim(sizes, words("bundle.page_count", number="–".join(map(str, sorted({*lengths})))))
    yield Claim(words("bundle.one_solution"), "")


def _covered(page: DrawnPage) -> float:
    cards = (each.card for each in page.places.cards)
    return sum(prod(card[2:]) for card in cards) / prod(page.page.figure[:2])


def _sample(page: DrawnPage, label: str) -> Sample:
    figure = page.page.figure
    reach = max((each.box.right for each in page.places.cards), default=figure.width)
    return Sample(figure, label, round(reach / figure.width, 1))


def _close_up(listing: Listing, placement: Placement, style: Style, *, solved: bool) -> Figure:
    """A grid as it is on its page, on a square of paper."""
    options = style.drawing_with(listing.symbols)
    grid = labelled_grid(listing.puzzle, placement.box.width, options, solved=solved)
    side = max(grid.width, grid.height) * CLOSE_UP_PAPER
    return Figure(side, side, (grid.at((side - grid.width) / 2, (side - grid.height) * 0.4),))


def _varied(shown: LaidOut) -> Iterator[int]:
    """Pages of puzzles, by index: each family in turn, and each section before any comes twice."""
    section_of = {
        each.number: index for index, own in enumerate(shown.selection.sections) for each in own
    }
    families: dict[str, dict[int, list[int]]] = {}
    pages = shown.whole.pagination.pages
    for at, page in enumerate(pages):
        if page.slots and not page.solved:
            first = page.slots[0].listing
            sections = families.setdefault(first.puzzle.board.family, {})
            own = sections.setdefault(section_of[first.number], [])
            if not own or len(page.slots) == len(pages[own[0]].slots):  # not a short last page
                own.append(at)
    return _in_turn([[*_in_turn(_spread([*each.values()]))] for each in families.values()])


def _spread(sections: list[list[int]]) -> list[list[int]]:
    """The first, the last and the middle one lead, to show the book's range."""
    leading = dict.fromkeys((0, len(sections) - 1, len(sections) // 2, *range(len(sections))))
    return [sections[index] for index in leading]


def _in_turn(runs: Sequence[Sequence[int]]) -> Iterator[int]:
    return (each for each in chain(*zip_longest(*runs)) if each is not None)
