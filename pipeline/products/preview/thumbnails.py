"""Small pictures to choose by: a book in other themes and covers, and the samples."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pipeline.catalog.workers import Workers
from pipeline.config.edits import Edit, edited
from pipeline.config.load import read_config, reloaded
from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.products.covers.layout import front_for
from pipeline.products.fit.stand_ins import repeated, select_few
from pipeline.products.fonts import fonts_for
from pipeline.products.preview import Previewer, preview_loose
from pipeline.products.preview.books import drafter_for, interior, lay_out
from pipeline.products.preview.model import Preview, Sides, View
from pipeline.products.selection import Selection
from pipeline.progress import Progress
from pipeline.puzzles.model import PuzzleRequest

MOST_ON_A_PAGE = 6


def in_theme(preview: Preview, name: str, workers: Workers, progress: Progress) -> View:
    """The first page of puzzles. The rest of the book is cut short, which it does not show."""
    config = reloaded(preview.config, _themed(preview.config, name))
    if preview.selection:
        few = Selection([preview.selection.sections[0][:MOST_ON_A_PAGE]])
        shown = _pages(_shortened(config, config.sections[0]), few, workers, progress)
    else:
        shown = preview_loose(config, workers, progress) or preview
    return _trimmed(shown, shown.first_puzzles())


def front_in_template(preview: Preview, name: str) -> View | None:
    data = edited(preview.config.source.data, [Edit(("cover", "template"), name)])
    return _front(preview, data)


def front_in_theme(preview: Preview, name: str) -> View | None:
    return _front(preview, _themed(preview.config, name))


def _themed(config: Config, name: str) -> dict[str, Any]:
    """A theme takes the place of a style."""
    kept = {key: each for key, each in config.source.data.items() if key != "style"}
    return kept | {"theme": name}


def _front(preview: Preview, data: dict[str, Any]) -> View | None:
    if not (preview.selection and preview.config.settings.title):
        return None
    config = reloaded(preview.config, data)
    return View(front_for(config, preview.selection.listings).figure, fonts_for(config))


def sample_views(
    file: Path, place: Path, workers: Workers, progress: Progress
) -> Iterator[list[View]]:
    """The front, and then two pages. It is read as if it lay at `place`, beside no ledger."""
    config = read_config(place, file.read_bytes())
    if loose := preview_loose(config, workers, progress):
        last = len(loose.sheets)
        yield [_trimmed(loose, 1)]
        yield [_trimmed(loose, number) for number in (min(2, last), last)]
        return
    listings = repeated(config, select_few(config, lambda section: 1, workers, progress)).listings
    yield [View(front_for(config, listings).figure, fonts_for(config))]
    first, *others = config.sections
    unlike = [each for each in others if _kind(each) != _kind(first)]
    config = _shortened(config, first, *(unlike or others)[:1])
    book = _pages(config, select_few(config, _on_a_page, workers, progress), workers, progress)
    numbers = [number for number, each in enumerate(book.sheets, 1) if each.puzzles]
    second = numbers[-1] if len(numbers) > 1 else max(1, numbers[0] - 1)
    yield [_trimmed(book, number) for number in (numbers[0], second)]


def _on_a_page(section: Section) -> int:
    return section.per_page or MOST_ON_A_PAGE


def _kind(section: Section) -> object:
    return isinstance(section.supply, PuzzleRequest) and section.supply.recipe.kind


def _shortened(config: Config, *sections: Section) -> Config:
    """Hints are slow to lay out, and come after the pages that are shown."""
    settings = config.settings.model_copy(update={"hints": False})
    return replace(config, settings=settings, sections=sections)


def _pages(config: Config, few: Selection, workers: Workers, progress: Progress) -> Preview:
    drafter = drafter_for(config, workers, progress)
    return interior(drafter, few, lay_out(drafter, few, lambda part: part))


def _trimmed(preview: Preview, number: int) -> View:
    return preview.page(number)._replace(bleed=Sides())


def preload_theme(theme: str, place: Path, workers: Workers, progress: Progress) -> None:
    """Draw a small book in a theme, which loads all that the theme needs."""
    data = f"{{title: Sample, theme: {theme}, count: 2, level: easy}}".encode()
    preview = Previewer(workers).preview(place, data, progress)
    for view in (preview.page(preview.first_puzzles()), preview.cover and preview.cover.view):
        if view:
            view.svg(theme)
