"""Which parts a config's book has, in their order, and the sample puzzles that they show."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pipeline.book.model import Chapter, Listing
from pipeline.book.parts import Part
from pipeline.book.parts.contents import Contents
from pipeline.book.parts.lesson_examples import Lesson
from pipeline.book.parts.lessons import Groundwork, Lessons
from pipeline.book.parts.mixed import MixedPuzzles, shape_of
from pipeline.book.parts.opener import Opener
from pipeline.book.parts.puzzles import Puzzles, Solutions, widest_page_number
from pipeline.book.parts.rules import Game, HowToPlay
from pipeline.book.parts.title_page import TitlePage
from pipeline.config.page_lists import Listed, entries_at, usual_front
from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.locales import words_in
from pipeline.products.course import chapter_techniques, drill_of, is_first_lesson, new_groundwork
from pipeline.products.design import imprint_of
from pipeline.products.own.pages import OwnPages
from pipeline.products.samples import Samples
from pipeline.products.selection import Selection
from pipeline.products.styling import words_for
from pipeline.puzzles.family.tutor import Drill
from pipeline.puzzles.model import PATTERNS, PuzzleRequest
from pipeline.puzzles.registry import FAMILIES, family_of, grader_of
from pipeline.symbols import PICTURES, is_pictures

FIRST_RELEASED = ("sudoku", "maze", "apart")


def book_parts(
    config: Config, selection: Selection, own_pages: OwnPages, *, for_printer: bool
) -> list[Part]:
    settings, samples = config.settings, Samples(selection.listings)
    pairs = zip(config.sections, selection.sections, strict=True)
    chapters = [chapter_of(config, *pair) for pair in pairs]
    widest = widest_page_number(len(selection.listings))
    book = _Scope(config, config.sections, chapters, samples, own_pages, widest, settings.title)
    front, back = entries_at(settings, "front"), entries_at(settings, "back")
    named = {entry.file for _, entry in front + back}
    parts = book.listed(front)
    if "front" not in settings.model_fields_set:
        usual = usual_front(settings, for_printer=for_printer)
        parts = [book.part(name) for name in usual if name not in named]
    for index, section in enumerate(config.sections):
        parts += book.section(section, index)
    names = [entry.file for _, entry in back]
    at = names.index("solutions") if "solutions" in names else 0
    answers = [name for name in ("lessons", "hints") if settings.hints and name not in named]
    answers += ["solutions"] * ("solutions" not in named)
    return [*parts, *book.listed(back[:at]), *map(book.part, answers), *book.listed(back[at:])]


@dataclass(frozen=True)
class _Scope:
    """The chapters that built-in parts speak of: the book's, or in an intro one section's."""

    config: Config
    sections: Sequence[Section]
    chapters: Sequence[Chapter]
    samples: Samples
    own_pages: OwnPages
    widest_page: int
    title: str

    @cached_property
    def listings(self) -> list[Listing]:
        return [listing for chapter in self.chapters for listing in chapter.listings]

    def listed(self, entries: Sequence[Listed]) -> list[Part]:
        return [self.own_pages.parts.get(keys) or self.part(entry.file) for keys, entry in entries]

    def part(self, name: str) -> Part:
        settings, imprint = self.config.settings, imprint_of(self.config)
        listings, samples = self.listings, self.samples
        makers: dict[str, Callable[[], Part]] = {
            "title": lambda: TitlePage(
                imprint, listings, samples.like(listings[0], settings.seed + settings.title)
            ),
            "contents": Contents,
            "rules": lambda: HowToPlay(list(_games(listings, samples))),
            "lessons": lambda: Lessons(list(self._lessons())),
            "solutions": lambda: Solutions(self.chapters, self.widest_page),
        }
        return makers[name]() if name in makers else self._extra(name)

    def _extra(self, name: str) -> Part:
        """A plain book has none of these, and need not wait for them to load."""
        from pipeline.book.parts.copyright import CopyrightPage
        from pipeline.book.parts.hints import Hints
        from pipeline.book.parts.keepsakes import BelongsTo, Certificate
        from pipeline.book.parts.own import BlankPage, NotesPage
        from pipeline.book.parts.progress import ProgressChart

        extras: dict[str, Part] = {
            "copyright": CopyrightPage(imprint_of(self.config), self.own_pages.copyright),
            "hints": Hints(self.listings, self._drills(), self.keeps_pages),
            "certificate": Certificate(self.title, len(self.listings)),
            "belongs-to": BelongsTo(),
            "progress": ProgressChart(self.chapters),
            "notes": NotesPage(),
            "blank": BlankPage(),
        }
        return extras[name]

    def section(self, section: Section, index: int) -> list[Part]:
        chapter, has_opener = self.chapters[index], self.config.theme.openers
        drill = section.drill if section.lesson else None
        lesson = self._lesson(drill, chapter.listings[0]) if drill else None
        first: list[Part] = []
        if lesson and self.config.settings.course:
            topics = new_groundwork(self.config.sections, index)
            first = [Groundwork(topic, lesson.sample) for topic in topics]
            lesson = lesson._replace(defines_terms=is_first_lesson(self.config.sections, index))
        opener = Opener(chapter, index)
        puzzles = _as_they_fit(Puzzles(chapter, self.widest_page, lesson, is_opened=has_opener))
        entries = entries_at(self.config.settings, *section.keys)
        scope = replace(self, sections=[section], chapters=[chapter], title=chapter.title)
        if intro := scope.listed(entries):
            from pipeline.book.parts.section import IntroducedSection

            return [*first, IntroducedSection(opener, intro, puzzles)]
        return [*first, opener, puzzles] if has_opener else [*first, puzzles]

    @cached_property
    def keeps_pages(self) -> bool:
        """Could the first release have printed this book? Then its page numbers must stay."""
        is_plain = self.config.theme.instructions == "compact" and not self.config.settings.course
        puzzles = (listing.puzzle for listing in self.listings)
        return is_plain and all(p.grade.ladder == PATTERNS and not p.board.clues for p in puzzles)

    def _lesson(self, technique: str, own: Listing) -> Lesson:
        return self.samples.lesson(technique, own, keeps_pages=self.keeps_pages)

    def _drills(self) -> dict[int, Drill]:
        """By the puzzle's number."""
        return {
            listing.number: drill
            for section, chapter in zip(self.sections, self.chapters, strict=True)
            if (drill := drill_of(section))
            for listing in chapter.listings
        }

    def _lessons(self) -> Iterator[Lesson]:
        """One for each technique that the puzzles use, simplest first. A course repeats none."""
        users: dict[tuple[str, str], Listing] = {}
        drills, had = self._drills(), chapter_techniques(self.config)
        for listing in self.listings:
            family, drill = listing.puzzle.board.family, drills.get(listing.number)
            for technique in listing.puzzle.grade.techniques:
                is_unused = drill and drill.taught and technique not in drill.taught
                if not (is_unused or (family, technique) in had):
                    users.setdefault((family, technique), listing)

        def rank(key: tuple[str, str]) -> tuple[int, int]:
            ladder = list(grader_of(users[key].puzzle).techniques)
            return list(FAMILIES).index(key[0]), ladder.index(key[1])

        is_mixed, taught = len({family for family, _ in users}) > 1, set()
        for family, technique in sorted(users, key=rank):
            own = users[family, technique]
            # Families share techniques, and one that is played on cages or signs says whose it is.
            if (text := FAMILIES[family].lesson(technique, words_in())) not in taught:
                taught.add(text)
                lesson = self._lesson(technique, own)
                yield lesson._replace(names_family=is_mixed and bool(own.puzzle.board.clues))


def chapter_of(config: Config, section: Section, listings: Sequence[Listing] = ()) -> Chapter:
    words, own = words_for(config), (*section.keys, "layout")
    supply, drilled = section.supply, ""
    if isinstance(supply, PuzzleRequest) and supply.requires:
        drilled = FAMILIES[supply.recipe.kind.family].technique_name(supply.requires, words)
    return Chapter(
        listings,
        section.title or drilled,
        section.per_page,
        section.solutions_per_page,
        (*section.keys, "title"),
        next((keys for keys in (own, ("layout",)) if keys in config.source.lines), own),
    )


def _as_they_fit(part: Puzzles) -> Part:
    """One layout serves a whole section if it was asked for, or may be in print already."""
    shapes = {*map(shape_of, part.chapter.listings)}
    is_mixed = len(shapes) > 1 and any(family not in FIRST_RELEASED for family, _ in shapes)
    return MixedPuzzles(part) if is_mixed and not part.chapter.per_page else part


def _games(listings: Sequence[Listing], samples: Samples) -> Iterator[Game]:
    groups: dict[tuple[str, str, str], dict[tuple[int, int, str], list[Listing]]] = {}
    for listing in listings:
        board = listing.puzzle.board
        marks = PICTURES if is_pictures(listing.symbols) else listing.symbols
        sizes = groups.setdefault((board.family, family_of(board).wording.game(board), marks), {})
        sizes.setdefault((board.size, board.gap, board.variant), []).append(listing)
    for sizes in groups.values():
        rising = [sizes[key] for key in sorted(sizes)]
        hardest = (max(own, key=lambda each: each.puzzle.grade.level or 0) for own in rising)
        yield Game([each.puzzle.board for each in hardest], samples.for_rules(rising[0][0]))
