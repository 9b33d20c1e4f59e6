"""Notes on a config's design settings that have no effect."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.config.sections import Import, Section
from pipeline.errors import Keys
from pipeline.figure import Group, Item, Page, Text, placed
from pipeline.puzzles.model import PuzzleRequest
from pipeline.puzzles.registry import FAMILIES, OPTIONS, OWNERS, family_of

OF_BOOKS = ("openers", "page_references", "right_hand_starts", "notes_pages", "logo")
CLAIMED_COUNT = re.compile(
    r"(?i)(?<![\w,×])(?<!over )(?<!than )([0-9]{2,3}|[0-9]{1,2},?[0-9]{3})"
    r" puzzles\b(?! (?:a|an|each|per|to) )"
)
TRIAL_WIDTH = 400.0

Idle = tuple[str, str, str]  # the key, why, and the mend
NO_COLOUR = "colours", "on pages in black ink", "Set 'ink: colour' to see them."


def design_notes(
    config: Config,
    style: Style,
    listings: Sequence[Listing],
    pages: Sequence[Page],
    *,
    has_cover: bool = False,
) -> list[str]:
    """Only for what the config itself sets, since a theme serves many books."""
    reasons = [*_of_product(config), *_of_kinds(config), *_of_grids(config, style, listings)]
    reasons += _of_font(config, style, pages)
    if config.settings.daily and not style.colour:
        reasons.append(NO_COLOUR)
    if listings and not (has_cover or config.settings.print):
        reasons += _of_pages(config, style, listings, pages)
    first = {key: (why, mend) for key, why, mend in reversed(reasons)}
    return [
        config.note((key,), f"'{key}' has no effect {why}.", mend)
        for key, (why, mend) in first.items()
        if key in config.settings.model_fields_set
    ]


def _of_product(config: Config) -> Iterator[Idle]:
    settings = config.settings
    if settings.pupils:
        yield from ((key, "in a class pack", "Remove it.") for key in OF_BOOKS)
    if settings.daily:
        yield from ((key, "in a daily feed", "Remove it.") for key in (*OF_BOOKS, "footer"))


def _of_kinds(config: Config) -> Iterator[Idle]:
    """A default passes over the puzzles that cannot use it, which may be all of them."""
    supplies = [each.supply for each in config.all_sections]
    kinds = [each.recipe.kind for each in supplies if isinstance(each, PuzzleRequest)]
    families = {kind.family for kind in kinds}
    for name, option in OPTIONS.items():
        if option.form and OWNERS[name] not in families:
            yield name, "on these kinds of puzzle", f"Set 'puzzle: {OWNERS[name]}', or remove it."
    if len(kinds) < len(supplies):  # a file or a feed may hold any kind
        return
    is_timed = any(FAMILIES[kind.family].grader().has_minutes(kind) for kind in kinds)
    if config.settings.show_minutes and not is_timed:
        yield "show_minutes", "without 9x9 sudoku, which alone have a time", "Remove it."
    offered = {name for k in kinds for name in FAMILIES[k.family].drawing.symbol_sets(k.size)}
    if len(offered) == 1 and config.settings.symbols not in (None, *offered):
        yield (
            "symbols",
            "on these kinds of puzzle",
            "Remove it. 'motif' puts pictures on the pages.",
        )


def _of_grids(config: Config, style: Style, listings: Sequence[Listing]) -> Iterator[Idle]:
    if not config.settings.shaded_boxes or not listings:
        return
    boards = {(b.family, b.variant): b for b in (each.puzzle.board for each in listings)}.values()
    shaded, bare = style.drawing, style.drawing._replace(shade=None)
    if all(
        family_of(board).drawing.draw(board, TRIAL_WIDTH, shaded, None)
        == family_of(board).drawing.draw(board, TRIAL_WIDTH, bare, None)
        for board in boards
    ):
        yield "shaded_boxes", "on these kinds of puzzle", "Remove it."


def _of_font(config: Config, style: Style, pages: Sequence[Page]) -> Iterator[Idle]:
    """It is easily taken for `fonts`."""
    name = config.settings.font
    if not (name and pages and config.settings.cover.blurb.isascii()):
        return
    items = (item for page in pages for item, _ in placed(page.figure.items))
    texts = ((item.text, item.role) for item in items if isinstance(item, Text))
    if not any(style.fonts.needs_fallback(*each) for each in texts):
        why = "on these pages, since it only supplies characters that their fonts lack"
        yield "font", why, f"To set the text in it, write 'fonts: {{body: {name}}}' in its place."


def grade_notes(config: Config) -> list[str]:
    """Choosing a grade of colour does not choose colour."""
    settings = config.settings
    if not (settings.print and settings.print.colour) or settings.ink == "colour":
        return []
    cause = "'colour' has no effect on a black interior."
    return [config.note(("print", "colour"), cause, "Add 'ink: colour', or remove it.")]


def count_notes(config: Config, sections: Sequence[Sequence[Listing]]) -> list[str]:
    """A subtitle such as "240 puzzles" is easily forgotten when a count changes."""
    counts, settings = [len(each) for each in sections], config.settings
    texts = {("title",): settings.title, ("subtitle",): settings.subtitle}
    return [
        config.note(
            keys,
            f"The {keys[-1]} says {claim[0]}, but the book has {sum(counts):,}.",
            "Change one of them.",
        )
        for keys, text in (texts | {("cover", "blurb"): settings.cover.blurb}).items()
        for claim in CLAIMED_COUNT.finditer(text)
        if int(claim[1].replace(",", "")) not in (sum(counts), *counts)
    ]


def ladder_notes(config: Config) -> list[str]:
    """A generated puzzle is graded on the ladder that has its level."""
    settings = config.settings
    from_files = {each.keys for each in config.sections if isinstance(each.supply, Import)}
    idle: list[Keys] = [("sections", n) for n, each in enumerate(settings.sections) if each.ladder]
    idle = [keys for keys in idle if keys not in from_files]
    idle += [()] * bool(settings.ladder and not from_files)
    cause = "'ladder' has no effect, since it grades only the puzzles 'from' a file."
    return [config.note((*keys, "ladder"), cause, "Remove it.") for keys in idle]


def time_notes(config: Config, sections: Sequence[Sequence[Listing]]) -> list[str]:
    return [
        note
        for section, listings in zip(config.sections, sections, strict=False)
        for note in time_note(config, section, [x.puzzle.grade.minutes or 0 for x in listings])
    ]


def time_note(config: Config, section: Section, times: Sequence[float]) -> list[str]:
    """For a range that could be met only without the time that a hard level adds."""
    span = section.supply.minutes if isinstance(section.supply, PuzzleRequest) else None
    if not (span and times and max(times) > span[1]):
        return []
    cause = (
        "Too few puzzles of this level take as little as 'minutes' asks, so these were"
        f" chosen without counting their hardest steps. They take up to {max(times):.0f}."
    )
    keys = (*section.keys, "minutes")
    return [config.note(keys, cause, "Raise it, or lower the level.")]


def _of_pages(
    config: Config, style: Style, listings: Sequence[Listing], pages: Sequence[Page]
) -> Iterator[Idle]:
    """With no cover and no printer."""
    settings = config.settings
    if not style.colour:
        yield NO_COLOUR
    has_pictures = any(style.drawing_with(each).pictures for each in {x.symbols for x in listings})
    has_own = style.logo or style.motif or settings.front or settings.back
    has_intros = settings.intro or any(each.intro for each in settings.sections)
    if style.colour and not (style.palette.is_coloured or has_pictures or has_own or has_intros):
        yield "ink", "in a theme with no colours", "Set 'colours', or a theme such as modern."
    rules_spare_rows = config.theme.display != "plain"
    if settings.notes_pages is not None and not (
        config.theme.right_hand_starts or rules_spare_rows
    ):
        yield "notes_pages", "without a printer, since no pages are added", "Remove it."
    if settings.motif and style.motif and not _shows(pages, (each.items for each in style.motif)):
        yield "motif", "on these pages, only on a cover", "Use the theme playful to see it here."
    if settings.logo and style.logo and not _shows(pages, [style.logo.items]):
        yield "logo", "without a title page or a cover", "Remove it, or add a title page."


def _shows(pages: Sequence[Page], pictures: Iterable[tuple[Item, ...]]) -> bool:
    wanted = {id(items) for items in pictures}
    return any(
        isinstance(item, Group) and id(item.items) in wanted
        for page in pages
        for item, _ in placed(page.figure.items)
    )
