"""Notes on the settings that a class pack has no use for."""

from collections.abc import Iterator

from pipeline.book.classroom.model import Pack
from pipeline.book.classroom.paper import CUT_MARGIN
from pipeline.config.plan import Config
from pipeline.errors import Keys
from pipeline.figure import MM

OF_BOOKS = (
    *("author", "publisher", "volume", "isbn", "cover", "lesson"),
    *("title_page", "copyright_page", "contents", "running_heads", "page_numbers"),
)
GIVE_AWAY = ("show_level", "show_id", "show_minutes")
REMOVE = "Remove it."

Ignored = tuple[Keys, str, str]  # the setting, what is said of it, and the mend


def ignored_notes(config: Config, pack: Pack) -> list[str]:
    found = [*_of_the_top(config, pack), *_of_sections(config), *_of_halves(config, pack)]
    return [config.note(k, f"'{k[-1]}' {what}.", mend) for k, what, mend in found]


def _of_the_top(config: Config, pack: Pack) -> Iterator[Ignored]:
    """What is switched off is absent, as was asked."""
    settings = config.settings
    given = {key for key in settings.model_fields_set if getattr(settings, key)}
    for key in (key for key in OF_BOOKS if key in given):
        if key == "author":
            yield (key,), "is not printed in a class pack", "Set 'footer' to print a name."
        else:
            yield (key,), "has no effect in a class pack", REMOVE
    if "year" in given:
        yield ("year",), "is not printed in a class pack", "Set 'subtitle' to print it."
    if "course" in given:
        yield ("course",), "prints no lessons in a class pack", "Make a book to have them."
    if any(each.group for each in pack.handouts):
        why = "has no effect with groups, since it would show a pupil's group"
        yield from (((key,), why, REMOVE) for key in GIVE_AWAY if key in given)
        if settings.player:
            yield ("player",), "shows a puzzle's level to whoever scans its code", REMOVE


def _of_sections(config: Config) -> Iterator[Ignored]:
    for index, section in enumerate(config.settings.sections):
        if section.lesson:
            yield ("sections", index, "lesson"), "has no effect in a class pack", REMOVE
        if index and section.layout.model_fields_set:
            why = "has no effect after the first section, since all share one sheet"
            yield ("sections", index, "layout"), why, "Move it to the top."


def _of_halves(config: Config, pack: Pack) -> Iterator[Ignored]:
    page = config.settings.page
    if pack.halved and page.gutter is not None:
        yield ("page", "gutter"), "has no effect with two sheets to a page", REMOVE
    if pack.halved and page.margin < CUT_MARGIN - 0.01:
        least = f"{CUT_MARGIN / MM:.0f}"
        yield (
            ("page", "margin"),
            f"was raised to {least} mm, to leave room for the cut",
            f"Set it to {least}mm.",
        )
