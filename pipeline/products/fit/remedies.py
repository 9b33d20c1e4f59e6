"""The changes to a config that might make it fit. None is offered until it has been tried."""

from collections.abc import Iterator, Sequence
from math import ceil

from pipeline.config.edits import Edit, place_of
from pipeline.config.measures import MAX_PAGE
from pipeline.config.plan import Config
from pipeline.config.section_settings import PER_PAGE, SOLUTIONS_PER_PAGE
from pipeline.config.settings import PageSettings
from pipeline.errors import Keys
from pipeline.figure import MM
from pipeline.locales import words_in
from pipeline.printers import Printer
from pipeline.printers.checks import is_known_trim

Edits = tuple[Edit, ...]
Remedy = list[Edits]  # degrees of one kind of change: the mildest first, the surest last

METRIC_PAGES = ("A6", "A5", "B5", "A4", "A3")
INCH_PAGES = ("5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in", "Letter", "A4", "11x17in")
HOME_MARGINS = (12, 9, 6)  # millimetres
SHARES = (0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0)
LENGTHS = (2000, 1500, 1000, 700, 500, 300, 200, 150, 100, 80, 60, 40, 30, 20, 10)
CAPTIONS = ("show_id", "show_minutes", "show_level")
PARTS = ("running_heads", "page_numbers", "rules", "hints", "contents")
PAGES_OF_THEIR_OWN = ("title_page", "copyright_page")
MOST_PHRASES = 20
MOST_APART = 4  # with more sections of their own layout, they are all changed alike


def page_remedies(config: Config, printer: Printer | None) -> list[Remedy]:
    """From what costs the book least to what costs it most."""
    settings = config.settings
    figures = settings.print and settings.print.figures.model_fields_set
    return [
        *_layouts(config, "solutions_per_page", SOLUTIONS_PER_PAGE),
        *_layouts(config, "per_page", PER_PAGE),
        _phrases(config),
        *switches(config, *CAPTIONS),
        _margins(config, printer),
        *_texts(config),
        _pages(config, printer),
        without_codes(config),
        *switches(config, *PARTS, *PAGES_OF_THEIR_OWN),
        _lessons(config),
        [(Edit(("print", "figures"), None),)] if figures else [],
    ]


def column_remedies(config: Config, width: float) -> list[Remedy]:
    wider = range(int(width / MM) + 1, int(MAX_PAGE / MM) + 1)
    return [
        [(Edit(("daily", "width"), f"{mm}mm"),) for mm in wider if mm < 200 or mm % 10 == 0],
        _phrases(config),
        *switches(config, *CAPTIONS),
        without_codes(config),
    ]


def switches(config: Config, *names: str) -> list[Remedy]:
    on = (name for name in names if getattr(config.settings, name) is not False)
    return [[(Edit((name,), False),)] for name in on]


def without_codes(config: Config) -> Remedy:
    return [(Edit(("player",), None),)] if config.settings.player else []


def fewer_puzzles(config: Config, counts: Sequence[int]) -> Remedy:
    """`counts` are the sections' present ones, and all shrink alike."""
    fewer = dict.fromkeys(tuple(max(1, int(n * share)) for n in counts) for share in SHARES)
    return [
        tuple(
            Edit((*section.keys, "count"), new)
            for section, old, new in zip(config.sections, counts, each, strict=True)
            if new != old
        )
        for each in fewer
        if sum(each) < sum(counts)
    ]


def shorter(keys: Keys, text: str) -> Remedy:
    return [
        (Edit(keys, text[:most], f"shorten '{keys[-1]}'{place_of(keys)} to {most} characters"),)
        for most in LENGTHS
        if most < len(text)
    ]


def _layouts(config: Config, name: str, allowed: Sequence[int]) -> Iterator[Remedy]:
    """A section's own layout overrides the top one, so each is changed where it is set."""
    settings = config.settings
    own: dict[Keys, int] = {
        ("sections", index): value
        for index, section in enumerate(settings.sections)
        if (value := getattr(section.layout, name))
    }
    groups = [[keys] for keys in own] if len(own) <= MOST_APART else [[*own]]
    if len(own) < len(config.sections):
        groups.insert(0, [()])
    for group in groups:
        now = own.get(group[0]) or getattr(settings.layout, name) or 0
        fewer = [count for count in reversed(allowed) if count < now]
        more = [count for count in allowed if count > now]
        # Fewer is surest for a page that is too full; more helps a book that is too long.
        counts = [*more, *fewer] if fewer else [*more, now or allowed[0]]
        yield [tuple(Edit((*keys, "layout", name), count) for keys in group) for count in counts]


def _margins(config: Config, printer: Printer | None) -> Remedy:
    page = config.settings.page

    def change(margin: float, gutter: float | None) -> Edits:
        return (
            Edit(("page", "margin"), _millimetres(margin)),
            Edit(("page", "gutter"), gutter and _millimetres(gutter)),
        )

    if not printer:
        widest = max(page.margin, page.gutter or 0)
        return [change(each * MM, None) for each in HOME_MARGINS if each * MM < widest]
    gutters = list(dict.fromkeys(width for _, width in printer.gutters))
    if not {"margin", "gutter"} & page.model_fields_set:
        return []
    return [
        *((Edit(("page", "gutter"), _millimetres(each)),) for each in gutters),
        *(change(printer.margin, each) for each in gutters),
        (Edit(("page", "margin"), None), Edit(("page", "gutter"), None)),
    ]


def _millimetres(points: float) -> str:
    return f"{ceil(points / MM * 10 - 0.01) / 10:g}mm"


def _pages(config: Config, printer: Printer | None) -> Remedy:
    """Larger sizes, in the units of the present one, that the printer is known to take."""
    width, height = config.settings.page.size
    is_metric = all(abs(side / MM - round(side / MM)) < 0.01 for side in (width, height))
    names = METRIC_PAGES if is_metric else INCH_PAGES
    sizes = {name: PageSettings.model_validate(name).size for name in names}
    return [
        (Edit(("page", "size"), name),)
        for name, size in sizes.items()
        if (size[0] > width or size[1] > height) and (not printer or is_known_trim(printer, size))
    ]


def _texts(config: Config) -> Iterator[Remedy]:
    settings = config.settings
    for name in ("title", "subtitle", "author", "publisher"):
        yield shorter((name,), getattr(settings, name))
    yield shorter(("cover", "blurb"), settings.cover.blurb)
    for index, section in enumerate(settings.sections):
        yield shorter(("sections", index, "title"), section.title)[-8:]


def _phrases(config: Config) -> Remedy:
    """Those that have grown most, each alone, and then all."""
    usual = words_in(config.settings.language, config.theme.voice).phrases
    own = [each for each in config.overrides if each.keys]
    own.sort(key=lambda each: len(usual.get(each.key, "")) - len(each.text))
    changes: Remedy = [
        (Edit(each.keys, None, f"remove or shorten the phrase '{each.key}'"),)
        for each in own[:MOST_PHRASES]
    ]
    return [*changes, (Edit(("wording",), None),)] if own else []


def _lessons(config: Config) -> Remedy:
    change = tuple(Edit((*each.keys, "lesson"), False) for each in config.sections if each.lesson)
    return [change] if change else []
