"""A config's cover."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.book.captions import kind_title
from pipeline.book.cover import Cover, CoverDesign, lay_out_cover, lay_out_front
from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.colour import as_rgb
from pipeline.config.colours import DEFAULT_COLOUR, Code
from pipeline.config.plan import Config
from pipeline.figure import Ink
from pipeline.printers import Printer
from pipeline.products.design import imprint_of, printer_for
from pipeline.products.samples import Samples
from pipeline.products.styling import style_for, words_for

ART = ("image", "back_image", "wrap_image")
MOST_ON_THE_BACK = 3


def cover_for(config: Config, listings: Sequence[Listing], pages: int, printer: Printer) -> Cover:
    design, style = _cover_design(config, listings), _style(config, printer)
    with config.blaming("cover"):
        return lay_out_cover(imprint_of(config), design, listings, pages, style, printer)


def front_for(config: Config, listings: Sequence[Listing]) -> Cover:
    printer = printer_for(config)
    design, style = _cover_design(config, listings), _style(config, printer)
    with config.blaming("cover"):
        return lay_out_front(imprint_of(config), design, listings, style, printer)


def check_title(config: Config) -> None:
    if not config.settings.title:
        raise config.refuse(
            ("title",), "A cover needs a title.", "Add a line like 'title: My Sudoku'."
        )


def check_bound(config: Config) -> None:
    if config.settings.pupils:
        raise config.refuse(
            ("class",), "A class pack is not a bound book.", "Use the book command."
        )
    check_title(config)


def is_designed(config: Config) -> bool:
    """If not, it may be a reprint: its colours are fixed, and its blurb is plain text."""
    settings = config.settings
    return bool(settings.theme or settings.cover.template or config.theme.colours)


def has_markdown(config: Config) -> bool:
    asked = config.settings.cover.markdown
    return is_designed(config) if asked is None else asked


def _cover_design(config: Config, listings: Sequence[Listing]) -> CoverDesign:
    """The front shows the kind that the book has most of, and the back its first few kinds."""
    settings, samples = config.settings, Samples(listings)
    cover, seed, words = settings.cover, settings.seed + settings.title, words_for(config)
    kinds = [(each.puzzle.board.family, each.puzzle.board.size) for each in listings]
    commonest = listings[kinds.index(max(dict.fromkeys(kinds), key=kinds.count))]
    each_kind = list({kind_title(each.puzzle.board, words): each for each in listings}.values())
    backs = [samples.like(each, f"{seed}back") for each in each_kind[:MOST_ON_THE_BACK]]
    if len(backs) == 1 and is_designed(config):
        backs.insert(0, samples.like(listings[0], f"{seed}first"))
    return CoverDesign(
        cover.template or config.theme.cover_template,
        cover_colour(config),
        not is_designed(config),
        cover.blurb,
        has_markdown(config) and bool(cover.blurb),
        {key: config.folder / name for key in ART if (name := getattr(cover, key))},
        frozenset(cover.text_over),
        frozenset(cover.hide),
        cover.barcode,
        settings.large_print,
        samples.like(commonest, seed),
        backs,
    )


def cover_colour(config: Config) -> Ink:
    colour = config.settings.cover.colour or config.theme.colours.get("accent") or DEFAULT_COLOUR
    return colour.rgb if isinstance(colour, Code) and is_designed(config) else colour


def _style(config: Config, printer: Printer) -> Style:
    """The grids' tints follow the cover's colour."""
    theme, own = config.theme, cover_colour(config)
    if config.settings.cover.colour and theme.colours:
        colours = {key: each for key, each in theme.colours.items() if key != "shade"}
        config = replace(config, theme=theme._replace(colours=colours | {"accent": as_rgb(own)}))
    return style_for(config, printer, colour=True)
