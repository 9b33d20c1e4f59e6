"""A card is one grid with its captions: over and under it, or in a column beside it."""

from collections.abc import Sequence

from pipeline.book.captions import Captions
from pipeline.book.cards.bands import plan_bands
from pipeline.book.cards.card import CardPlan
from pipeline.book.cards.plain import plan_plain
from pipeline.book.style import Style


def is_plain(samples: Sequence[Captions], style: Style) -> bool:
    return style.theme.captions == "plain" and not any(each.time or each.key for each in samples)


def plan_card(
    room: tuple[float, float],
    aspect: float,
    samples: Sequence[Captions],
    style: Style,
    *,
    solved: bool,
) -> CardPlan | None:
    """The theme's usual card: the widest that fits the room and holds each sample's captions."""
    plan = plan_plain if is_plain(samples, style) else plan_bands
    return plan(room, aspect, samples, style, solved=solved)
