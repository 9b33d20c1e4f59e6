"""Which parts a config's book has, in their order, and the sample puzzles that they show."""

from collections.abc import Iterator, Sequence

from pipeline.book.model import Chapter, Listing
from pipeline.book.parts import Part
from pipeline.book.parts.contents import Contents
from pipeline.book.parts.copyright import CopyrightPage
from pipeline.book.parts.front_matter import TitlePage
from pipeline.book.parts.hints import Hints
from pipeline.book.parts.lessons import Lesson, Lessons
from pipeline.book.parts.opener import Opener
from pipeline.book.parts.puzzles import Puzzles, Solutions, widest_page_number
from pipeline.book.parts.rules import Game, HowToPlay
from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.products.design import imprint_of, is_on
from pipeline.products.samples import Samples
from pipeline.products.selection import Selection
from pipeline.products.styling import words_for
from pipeline.puzzles.model import PuzzleRequest
from pipeline.puzzles.registry import FAMILIES, grader_of


def book_parts(config: Config, selection: Selection, *, for_printer: bool) -> list[Part]:
    samples, listings = Samples(selection.listings), selection.listings
    pairs = list(zip(config.sections, selection.sections, strict=True))
    chapters = [chapter_of(config, *pair) for pair in pairs]
    widest = widest_page_number(len(listings))
    parts = list(_front_matter(config, listings, samples, for_printer))
    has_openers = config.theme.openers
    for index, ((section, own), chapter) in enumerate(zip(pairs, chapters, strict=True)):
        lesson = samples.lesson(section.drill, own[0]) if section.lesson and section.drill else None
        parts += [Opener(chapter, index)] * has_openers
        parts.append(Puzzles(chapter, widest, lesson, is_opened=has_openers))
    if config.settings.hints:
        parts += [Lessons(list(_lessons(listings, samples))), Hints(listings)]
    return [*parts, Solutions(chapters, widest)]


def chapter_of(config: Config, section: Section, listings: Sequence[Listing] = ()) -> Chapter:
    words, own = words_for(config), (*section.keys, "layout")
    supply, drilled = section.supply, ""
    if isinstance(supply, PuzzleRequest) and supply.requires:
        drilled = words(f"{supply.recipe.kind.family}.technique.{supply.requires}")
    return Chapter(
        listings,
        section.title or drilled,
        section.per_page,
        section.solutions_per_page,
        (*section.keys, "title"),
        next((keys for keys in (own, ("layout",)) if keys in config.source.lines), own),
    )


def _front_matter(
    config: Config, listings: Sequence[Listing], samples: Samples, for_printer: bool
) -> Iterator[Part]:
    settings, imprint = config.settings, imprint_of(config)
    has_title_page = bool(settings.title) and is_on(config, settings.title_page)
    if has_title_page:
        yield TitlePage(
            imprint, listings, samples.like(listings[0], settings.seed + settings.title)
        )
    if settings.copyright_page or (
        settings.copyright_page is None and for_printer and has_title_page
    ):
        yield CopyrightPage(imprint)
    if settings.contents or (is_on(config, settings.contents) and len(config.sections) > 1):
        yield Contents()
    if is_on(config, settings.rules):
        yield HowToPlay(list(_games(listings, samples)))


def _games(listings: Sequence[Listing], samples: Samples) -> Iterator[Game]:
    groups: dict[tuple[str, str, str], dict[tuple[int, int], Listing]] = {}
    for listing in listings:
        board = listing.puzzle.board
        sizes = groups.setdefault((board.family, board.variant, listing.symbols), {})
        sizes.setdefault((board.size, board.gap), listing)
    for sizes in groups.values():
        rising = [sizes[key] for key in sorted(sizes)]
        yield Game([each.puzzle.board for each in rising], samples.like(rising[0]))


def _lessons(listings: Sequence[Listing], samples: Samples) -> Iterator[Lesson]:
    """One for each technique that the puzzles use, simplest first."""
    users: dict[tuple[str, str], Listing] = {}
    for listing in listings:
        for technique in listing.puzzle.grade.techniques:
            users.setdefault((listing.puzzle.board.family, technique), listing)

    def rank(key: tuple[str, str]) -> tuple[int, int]:
        ladder = list(grader_of(users[key].puzzle).techniques)
        return list(FAMILIES).index(key[0]), ladder.index(key[1])

    return (samples.lesson(key[1], users[key]) for key in sorted(users, key=rank))
