"""A config's theme, ink, fonts and wording, as a Style."""

from pipeline.book.style import CaptionOptions, Style, in_large_print
from pipeline.config.page_lists import all_entries
from pipeline.config.plan import Config
from pipeline.errors import Keys
from pipeline.locales import Words, words_in
from pipeline.pictures.gallery import Gallery
from pipeline.printers import Printer
from pipeline.products.fonts import fonts_for
from pipeline.products.own.pictures import check_symbols, logo_for, motif_for
from pipeline.puzzles.model import DrawingOptions
from pipeline.themes.palette import palette_of


def words_for(config: Config) -> Words:
    overrides = tuple((each.key, each.text) for each in config.overrides)
    return words_in(config.settings.language, config.theme.voice, overrides)


def _is_colour(config: Config, printer: Printer | None) -> bool:
    settings = config.settings
    return settings.ink == "colour" if settings.ink else not (printer or settings.daily)


def style_for(config: Config, printer: Printer | None = None, *, colour: bool = False) -> Style:
    """With `colour`, whatever the config's ink."""
    settings, colour = config.settings, colour or _is_colour(config, printer)
    shown = settings.show_level, settings.show_id, settings.show_minutes
    player = settings.player.url if settings.player else ""
    ladders = frozenset(each.ladder for each in config.all_sections if each.ladder)
    fonts, motif = fonts_for(config), motif_for(config, colour)
    style = Style(
        words_for(config),
        fonts,
        _drawing_options(config, printer, colour),
        CaptionOptions(*shown, player, config.theme.page_references, ladders),
        config.theme,
        colour,
        motif,
        logo_for(config, colour),
        Gallery(config.folder, colour, ornaments=motif),
    )
    _check_texts(config, style)
    check_symbols(config, style)
    return style


def _drawing_options(config: Config, printer: Printer | None, colour: bool) -> DrawingOptions:
    theme, palette = config.theme, palette_of(config.theme, colour=colour)
    options = DrawingOptions(
        friendly=theme.corners == "round",
        line_weight=theme.line_weight,
        shade=palette.shade if theme.shaded_boxes else None,
        route=palette.line if theme.answers == "compact" else None,
    )
    if printer:
        options = options._replace(min_line=printer.min_line, min_type=printer.min_type)
    return in_large_print(options) if config.settings.large_print else options


def _check_texts(config: Config, style: Style) -> None:
    """Every text of the config is checked against the fonts here, while its line is known."""
    settings = config.settings
    texts: dict[Keys, str] = {
        ("language",): words_in(settings.language)("book.solutions"),
        **{each.keys: each.text for each in config.overrides if not each.key.startswith("player.")},
        ("cover", "blurb"): settings.cover.blurb.replace("\n", " "),
        **{(*keys, "title"): entry.title for keys, entry in all_entries(settings) if entry.title},
        ("footer",): config.theme.footer,
        **{(key,): getattr(settings, key) for key in ("title", "subtitle", "author", "publisher")},
        **{(*section.keys, "title"): section.title for section in config.sections if section.title},
    }
    config.check_each(texts, lambda text: style.fonts.width(text, 1))
