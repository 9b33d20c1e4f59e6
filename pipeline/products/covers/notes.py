"""Settings of the cover that have no effect, and what its blurb cannot show."""

import re
from collections.abc import Iterator

from pipeline.book.cover.art import SIDES
from pipeline.book.cover.back import as_markdown
from pipeline.config.plan import Config
from pipeline.products.covers.layout import has_markdown

Note = tuple[str, str, str]  # the key under `cover`, the cause and the mend
EMPHASIS = re.compile(r"(\*\*|__)\S.{0,300}\1|^#{1,3} ", re.MULTILINE)
REMOVE = "Remove it."


def cover_notes(config: Config) -> list[str]:
    cover = config.settings.cover
    with_art = {side for key, sides in SIDES.items() if getattr(cover, key) for side in sides}
    notes = (*_art_notes(config, with_art), *_blurb_notes(config, with_art), *_hiding(config))
    return [config.note(("cover", key), *rest) for key, *rest in notes]


def _art_notes(config: Config, with_art: set[str]) -> Iterator[Note]:
    cover = config.settings.cover
    asked = set(cover.text_over)
    idle = sorted(asked - with_art)
    if idle and not (with_art and len(asked) == len(SIDES["wrap_image"])):
        cause = f"'text_over' has no effect on the {' or the '.join(idle)}, with no picture there."
        yield "text_over", cause, "Add 'image', 'back_image' or 'wrap_image', or remove it."
    if cover.template and cover.wrap_image:
        yield "template", "'template' has no effect under 'wrap_image'.", REMOVE
    if cover.colour and cover.wrap_image and not asked:
        yield "colour", "'colour' has no effect under 'wrap_image'.", REMOVE


def _blurb_notes(config: Config, with_art: set[str]) -> Iterator[Note]:
    cover = config.settings.cover
    if not cover.blurb:
        if cover.markdown is not None:
            yield "markdown", "'markdown' has no effect without a 'blurb'.", REMOVE
    elif "blurb" in cover.hide:
        yield "blurb", "The blurb is not printed, since 'hide' names it.", "Remove one of them."
    elif "back" in with_art and "back" not in cover.text_over:
        cause = "The blurb is not printed over your picture."
        yield "blurb", cause, "Add 'back' to 'text_over', or remove the blurb."
    elif has_markdown(config):
        from pipeline.book.prose import parse_markdown

        notes = parse_markdown(as_markdown(cover.blurb)).notes
        yield from (("blurb", *note[:2]) for note in notes)
        if re.search(r"!\[[^\]]{0,200}\]\(", cover.blurb):
            cause = "A picture in the blurb is shown only by its description."
            yield "blurb", cause, "Use 'logo' or 'back_image'."
    elif cover.markdown is None and EMPHASIS.search(cover.blurb):
        cause = "The blurb is printed as it is typed, with its marks."
        yield "blurb", cause, "For Markdown, add 'markdown: true' under 'cover'."


def _hiding(config: Config) -> Iterator[Note]:
    settings, cover = config.settings, config.settings.cover
    present = {key: getattr(settings, key) for key in ("subtitle", "author", "publisher", "volume")}
    present |= {"logo": config.theme.logo, "large-print": settings.large_print}
    for name in cover.hide:
        if not present.get(name, True):
            yield "hide", f"Hiding '{name}' has no effect, since the book has none.", REMOVE
    if not cover.barcode and not settings.isbn:
        cause = "'barcode' has no effect without an 'isbn'."
        yield "barcode", cause, "To drop its white space too, use 'hide: [barcode]'."
    if "barcode" in cover.hide and settings.isbn:
        cause = "The cover has no barcode for its ISBN, and no space for one."
        yield "hide", cause, "A book for sale needs one: check with your printer."
