"""Links on paper: a QR code, with what it is for and its address."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from pipeline.book.blocks import stack
from pipeline.book.labels import labelled_code
from pipeline.book.ornaments import panel
from pipeline.book.prose.model import WebLink
from pipeline.book.prose.strips import Strip
from pipeline.book.qr import QUIET
from pipeline.book.style import Style
from pipeline.figure import (
    BLACK,
    MM,
    WHITE,
    Anchor,
    Box,
    Figure,
    Group,
    Ink,
    Link,
    Shape,
    rectangle,
)

LEAST_SIDE = 17 * MM
LARGE_SHARE = 0.34  # of the column
LEAST_TEXT = 8  # ems beside a code; with fewer, the text goes under it


def link_cards(
    links: Sequence[WebLink], width: float, size: float, ink: Ink, style: Style, *, large: bool
) -> list[Strip]:
    cards = [_card(link, width, size, ink, style, large) for link in links]
    return [
        Strip(card, size * 0.7, size, links=(Link(Box(0, 0, width, card.height), link.address),))
        for card, link in zip(cards, links, strict=True)
    ]


def _tile(address: str, side: float, most: float, style: Style) -> Figure:
    """The code on white, with the clear space that a camera needs."""
    code = labelled_code(address)
    scale = min(max(1, side / code.width), most / (code.width + 2 * QUIET))
    side, radius = (code.width + 2 * QUIET) * scale, 5 * (style.theme.corners == "round")
    ground = Shape(rectangle(Box(0, 0, side, side), radius), fill=WHITE)
    return Figure(
        side, side, (ground, Group(QUIET * scale, QUIET * scale, code.items, scale=scale))
    )


def _card(link: WebLink, width: float, size: float, ink: Ink, style: Style, large: bool) -> Figure:
    pad = size * (1.6 if large else 0.6) * (ink == BLACK)
    tile = _tile(link.address, width * LARGE_SHARE if large else LEAST_SIDE, width - 2 * pad, style)
    left = pad + tile.width + size
    if large or width - left - pad < LEAST_TEXT * size:
        text = _label(link, width - 2 * pad, size * (1 + 0.15 * large), ink, style, "middle")
        inner = stack([tile, text], size * 0.6, centred=True)
    else:
        text = _label(link, width - left - pad, size, ink, style, "start")
        height = max(tile.height, text.height)
        words = text.at(left - pad, (height - text.height) / 2)
        inner = Figure(width - 2 * pad, height, (tile.at(0, 0), words))
    box = Box(0, 0, width, inner.height + 2 * pad)
    ground = [panel(box, style)] if pad else []
    return Figure(width, box.height, (*ground, inner.at(pad, pad)))


def _label(
    link: WebLink, width: float, size: float, ink: Ink, style: Style, anchor: Anchor
) -> Figure:
    shown = re.sub(r"(?i)^(https?://|mailto:|tel:)|/$", "", link.address)
    is_named = link.label and shown not in link.label and unquote(shown) not in link.label
    lines = [
        style.text.paragraph(link.label if is_named else shown, width, size, "bold", anchor, ink)
    ]
    if is_named:
        small = max(style.sizes.small, size * 0.85)
        lines.append(style.text.paragraph(shown, width, small, "regular", anchor, ink))
    return stack(lines, size * 0.15)
