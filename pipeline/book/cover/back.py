"""What the backs of all templates have: a blurb, sample puzzles and the publisher."""

import re
from math import ceil

from pipeline.book.blocks import stack
from pipeline.book.cover.template import CARD_FACE, MARGIN, Template
from pipeline.book.misfit import misfit
from pipeline.book.style import LARGE_PRINT
from pipeline.figure import INCH, Anchor, Box, Figure, Ink, Item

LEAST_BESIDE_BARCODE = 1.2 * INCH
ROW = r"(?:[-*+] |\d{1,9}[.)] |\|)"  # of a list or a table


def as_markdown(blurb: str) -> str:
    """Each line is a paragraph here too, apart from the rows of a list or a table."""
    return re.sub(rf"(?m)^({ROW}.*)\n(?=\n{ROW})", r"\1", blurb.replace("\n", "\n\n"))


def blurb(
    cover: Template,
    room: tuple[float, float],
    inks: tuple[Ink, Ink, Ink],
    anchor: Anchor = "start",
    *,
    headed: bool = True,
) -> Figure:
    """The inks are for the title, the text and the list of contents."""
    (width, height), texts, setter = room, cover.texts, cover.style.text
    title = texts.back_title if headed else ""
    heading = setter.fitted(
        title, width, height * 0.25, 6.5 * cover.unit, "heading", anchor, inks[0]
    )
    least = ceil(cover.least_type)
    preferred = round(LARGE_PRINT) if cover.design.large_print else 9
    for size in range(max(preferred, least, round(3.2 * cover.unit)), least - 1, -1):
        contents = (
            setter.paragraph(line, width, size, "bold", anchor, inks[2]) for line in texts.contents
        )
        parts = [*[heading] * bool(title), *_prose(cover, width, size, inks[1], anchor)]
        text = stack([*parts, *[stack(contents)] * bool(texts.contents)], size)
        if text.height <= height:
            return text._replace(width=width)
    raise misfit("The blurb is too long for the back cover.").about("cover", "blurb")


def _prose(cover: Template, width: float, size: float, ink: Ink, anchor: Anchor) -> list[Figure]:
    text, style = cover.texts.blurb, cover.style
    if not (text and cover.design.markdown):
        lines = filter(None, text.split("\n"))
        return [style.text.paragraph(line, width, size, "regular", anchor, ink) for line in lines]
    from pipeline.book.prose import set_markdown

    has_rows = re.search(f"(?m)^{ROW}", text)  # which cannot be centred
    return [
        set_markdown(as_markdown(text), width, style, size, ink, "start" if has_rows else anchor)
    ]


def samples(cover: Template, area: Box, turn: float = 3, *, flush: bool = False) -> list[Item]:
    """A row of those that can be drawn so small. Those that are not turned have plain cards."""
    listings, (x, y) = list(cover.design.back_samples), area.centre
    while listings:
        side = min(area.height * 0.9, area.width / len(listings) * 0.92, 44 * cover.unit)
        too_fine = [each for each in listings if not cover.grid(each, side * CARD_FACE)]
        if not too_fine:
            break
        listings.remove(max(too_fine, key=lambda each: each.puzzle.board.columns))
    else:
        return []
    x = area.x + side * (1.1 * len(listings) - 0.1) / 2 if flush else x
    return [
        cover.card(
            listing,
            (x + (index - (len(listings) - 1) / 2) * side * 1.1, y),
            side,
            turn if index % 2 else -turn,
            plain=not turn,
        )
        for index, listing in enumerate(listings if side > 18 * cover.unit else ())
    ]


def floor_above(cover: Template, name_top: float, gap: float = 4) -> float:
    """Where the blurb and the samples must end: `gap` units over the publisher and the barcode."""
    return min(name_top, cover.wrap.barcode.y) - gap * cover.unit


def publisher(
    cover: Template, left: float, ink: Ink, ground: Ink, pad: float = 0
) -> tuple[Figure, float]:
    """With the logo, beside the barcode or else above it; and where its top goes."""
    space, unit = cover.wrap.barcode, cover.unit
    beside = space.x - left - unit - pad
    is_beside = beside >= LEAST_BESIDE_BARCODE
    width = beside if is_beside else cover.width - 2 * left
    parts = [cover.logo(min(width, 28 * unit), 9 * unit, ground)]
    if name := cover.texts.publisher:
        height = space.height - MARGIN / 2 - parts[0].height
        parts.append(cover.style.text.fitted(name, width, height, 2.8 * unit, "bold", "start", ink))
    block = cover.column(parts, 1, centred=False)
    if not block.items:
        return block, space.y
    foot = cover.height - cover.margin if is_beside else space.y - unit
    return block, foot - pad - block.height
