"""The title page, the copyright page, the contents and pages for notes."""

from collections.abc import Sequence

from pipeline.book.blocks import space, stack
from pipeline.book.captions import level_span
from pipeline.book.leaves import UnnumberedPage, flowed
from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.catalog.examples import examples, nearest_kind
from pipeline.config.settings import Settings
from pipeline.errors import refuse
from pipeline.figure import MM, Box, Figure, Item, Shape, Text, polyline
from pipeline.puzzles.registry import family_of
from pipeline.text.typesetter import DESCENT

NOTES_PITCH = 9 * MM
RULE_GREY = 0.45


def summary(listings: Sequence[Listing], style: Style) -> str:
    count = style.words("book.count", count=len(listings))
    levels = level_span([listing.puzzle for listing in listings], style.words)
    return f"{count}  ·  {levels}" if style.captions.level else count


def artwork(
    listing: Listing, width: float, style: Style, in_book: set[int], seed: str
) -> Figure | None:
    """A real puzzle like this one, but not from the book. None if it cannot be drawn so small."""
    sample = next(examples(nearest_kind(listing.puzzle.board), 1, in_book, seed), listing.puzzle)
    family, options = family_of(sample.board), style.drawing_with(listing.symbols)
    if width < family.drawing.min_width(sample.board, options, solved=False):
        return None
    return family.drawing.draw(sample.board, width, options, None)


def title_page(
    settings: Settings, listings: Sequence[Listing], body: Box, style: Style, in_book: set[int]
) -> UnnumberedPage:
    width, height = body.width * 0.88, body.height
    above = [
        style.text.fitted(settings.title, width, height * 0.25, min(54, body.width / 9), "black")
    ]
    if settings.subtitle:
        above.append(
            style.text.fitted(settings.subtitle, width, height * 0.11, style.sizes.heading)
        )
    names = [(settings.author, style.sizes.heading * 0.9), (settings.publisher, style.sizes.body)]
    below = stack(
        (
            style.text.fitted(name, width, height * 0.08, size, "bold")
            for name, size in names
            if name
        ),
        4,
    )
    top = stack(above, style.sizes.body)
    counted = style.text.paragraph(
        summary(listings, style), width, style.sizes.strong, anchor="middle"
    )
    spare = height * 0.9 - top.height - below.height - counted.height
    if spare < 0:
        raise refuse(
            "The title page cannot hold this much text.", "Shorten the title or the subtitle."
        )
    art = artwork(
        listings[0],
        min(body.width * 0.52, spare * 0.6),
        style,
        in_book,
        settings.seed + settings.title,
    )
    middle = stack([art, space(style.sizes.body), counted] if art else [counted], 6, centred=True)
    spare = height - top.height - middle.height - below.height
    parts = [space(spare * 0.3), top, space(spare * 0.22), middle, space(spare * 0.36), below]
    page = stack(parts, centred=True)
    return UnnumberedPage(items=(page.at((body.width - page.width) / 2, 0),), bare=True)


def copyright_page(settings: Settings, body: Box, style: Style) -> UnnumberedPage:
    words, size = style.words, max(style.sizes.small, 9)
    year = settings.year or (settings.date and settings.date.year)
    owner = " ".join(str(part) for part in (year, settings.author or settings.publisher) if part)
    lines = [
        owner
        and f"{words('copyright.line', owner=owner.rstrip('.'))}. {words('copyright.rights')}",
        settings.publisher and words("copyright.publisher", publisher=settings.publisher),
        settings.isbn and words("copyright.isbn", isbn=settings.isbn),
        words("copyright.proved"),
    ]
    title = (
        [style.text.paragraph(settings.title, body.width, size, "bold")] if settings.title else []
    )
    block = stack(
        [*title, *(style.text.paragraph(line, body.width, size) for line in lines if line)],
        size * 0.5,
    )
    if block.height > body.height:
        raise refuse(
            "The copyright page cannot hold this much text.", "Shorten the title or the names."
        )
    return UnnumberedPage(items=(block.at(0, body.height - block.height),), bare=True)


def contents(rows: Sequence[tuple[str, str, int]], body: Box, style: Style) -> list[UnnumberedPage]:
    """Rows of title, detail and page. Their heights do not depend on the page numbers."""
    size = max(style.sizes.body, 13)
    blocks = [
        _contents_row(title, detail, page, body.width, size, style) for title, detail, page in rows
    ]
    leaves = flowed(blocks, body.height, 0, style.words("book.contents"))
    placed = iter(zip(rows, blocks, strict=True))
    for leaf in leaves:
        top = 0.0
        for _, ((title, _, page), block) in zip(leaf.items, placed, strict=False):
            leaf.pointers.append((title, page, Box(0, top, body.width, block.height)))
            top += block.height
    return leaves


def page_column(style: Style) -> float:
    """The width that the contents keep for page numbers."""
    return 4 * style.sizes.body + 8


def _contents_row(
    title: str, detail: str, page: int, width: float, size: float, style: Style
) -> Figure:
    room, pad = width - page_column(style), size * 0.7
    parts = [style.text.paragraph(title, room, size, "bold")]
    if detail:
        parts.append(style.text.paragraph(detail, room, max(style.sizes.small, 9.5)))
    text = stack(parts, 1)
    height = text.height + 2 * pad
    number = Text(width, pad + parts[0].height - size * DESCENT, str(page), size, "bold", "end")
    rule = Shape(polyline((1, height), (width - 1, height)), style.drawing.min_line, ink=RULE_GREY)
    return Figure(width, height + 1, (text.at(0, pad), number, rule))


def notes_page(body: Box, style: Style) -> UnnumberedPage:
    count = int((body.height - 1) / NOTES_PITCH)
    ends = (
        ((1, line * NOTES_PITCH), (body.width - 1, line * NOTES_PITCH))
        for line in range(1, count + 1)
    )
    rules: Item = Shape(
        sum((polyline(*pair) for pair in ends), ()), style.drawing.min_line, ink=RULE_GREY
    )
    return UnnumberedPage(style.words("book.notes"), items=(rules,))
