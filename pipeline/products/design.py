"""A config's choices of printer, page and style, as the plain values that pages are made from."""

from pipeline.book.style import LARGE_PRINT, LARGE_PRINT_LINE, CaptionOptions, Style
from pipeline.config.plan import Config
from pipeline.config.printers import Printer
from pipeline.locales import words_in
from pipeline.puzzles.model import DrawingOptions
from pipeline.text.fonts import Fonts, default_fonts


def style_for(config: Config, printer: Printer | None = None) -> Style:
    """Every text of the config is checked against the fonts here, while its line is known."""
    settings = config.settings
    with config.blaming("font"):
        fonts = Fonts(config.folder / settings.font) if settings.font else default_fonts()
    options = DrawingOptions(friendly=settings.style == "friendly")
    if printer:
        options = options._replace(min_line=printer.min_line, min_type=printer.min_type)
    if settings.large_print:
        options = options._replace(
            min_line=max(options.min_line, LARGE_PRINT_LINE),
            min_type=max(options.min_type, LARGE_PRINT),
        )
    words = words_in(settings.language)
    texts: dict[tuple[str | int, ...], str] = {
        ("language",): words("book.solutions"),
        ("cover", "blurb"): settings.cover.blurb.replace("\n", " "),
        **{(key,): getattr(settings, key) for key in ("title", "subtitle", "author", "publisher")},
        **{(*section.keys, "title"): section.title for section in config.sections if section.title},
    }
    config.check_each(texts, lambda text: fonts.width(text, 1))
    player = settings.player.url if settings.player else ""
    captions = CaptionOptions(settings.show_level, settings.show_id, settings.show_minutes, player)
    return Style(words, fonts, options, captions)
