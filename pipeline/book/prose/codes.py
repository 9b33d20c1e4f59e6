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
from pipeline.figure import BLACK, MM, WHITE, Box, Figure, Group, Ink, Item, Link, Shape, rectangle

LEAST_SIDE = 17 * MM
LEAST_TEXT = 8  # ems beside a code; with fewer, the text goes under it


def link_cards(
    links: Sequence[WebLink], width: float, size: float, ink: Ink, style: Style
) -> list[Strip]:
    cards = [_card(link, width, size, ink, style) for link in links]
    return [
        Strip(card, size * 0.7, size, links=(Link(Box(0, 0, width, card.height), link.address),))
        for card, link in zip(cards, links, strict=True)
    ]


def _tile(address: str, most: float, style: Style) -> Figure:
    """The code on white, with the clear space that a camera needs."""
    code = labelled_code(address)
    scale = min(max(1, LEAST_SIDE / code.width), most / (code.width + 2 * QUIET))
    side, radius = (code.width + 2 * QUIET) * scale, 5 * (style.theme.corners == "round")
    ground = Shape(rectangle(Box(0, 0, side, side), radius), fill=WHITE)
    return Figure(
        side, side, (ground, Group(QUIET * scale, QUIET * scale, code.items, scale=scale))
    )


def _card(link: WebLink, width: float, size: float, ink: Ink, style: Style) -> Figure:
    pad = size * 0.6 * (ink == BLACK)
    tile = _tile(link.address, width - 2 * pad, style)
    left = pad + tile.width + size
    is_beside = width - left - pad >= LEAST_TEXT * size
    room = width - pad - (left if is_beside else pad)
    shown = re.sub(r"(?i)^(https?://|mailto:|tel:)|/$", "", link.address)
    is_named = link.label and shown not in link.label and unquote(shown) not in link.label
    lines = [style.text.paragraph(link.label if is_named else shown, room, size, "bold", ink=ink)]
    if is_named:
        lines.append(
            style.text.paragraph(shown, room, max(style.sizes.small, size * 0.85), ink=ink)
        )
    text = stack(lines, size * 0.15)
    inner = max(tile.height, text.height) if is_beside else tile.height + size / 2 + text.height
    items: list[Item] = [panel(Box(0, 0, width, inner + 2 * pad), style)] if pad else []
    if is_beside:
        items += [tile.at(pad, pad), text.at(left, pad + (inner - text.height) / 2)]
    else:
        items += [tile.at(pad, pad), text.at(pad, pad + inner - text.height)]
    return Figure(width, inner + 2 * pad, tuple(items))
