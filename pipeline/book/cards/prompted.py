"""A sentence over the grid, in any arrangement of a card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pipeline.book.captions import Captions
from pipeline.book.cards.card import Card, CardPlan
from pipeline.book.style import Style
from pipeline.figure import Figure

CLEAR = 4.0  # between the sentence and the grid
NARROW, WIDE = 200.0, 380.0  # grids, between which the sentence has the size of the text
MAX_TRIES = 12

Arranger = Callable[..., CardPlan | None]


class Prompted(NamedTuple):
    """To the plan inside it, the sentence is the top of the grid."""

    plan: CardPlan
    depth: float

    @property
    def width(self) -> float:
        return self.plan.width

    @property
    def size(self) -> tuple[float, float]:
        return self.plan.size

    def draw(self, grid: Figure, captions: Captions, style: Style) -> Card:
        text = _sentence(captions.prompt, self.width, style).items if captions.prompt else ()
        both = Figure(grid.width, self.depth + grid.height, (*text, grid.at(0, self.depth)))
        card = self.plan.draw(both, captions, style)
        x, y = card.grid_at
        return card._replace(grid_at=(x, y + self.depth))


def plan_prompted(
    arranger: Arranger,
    room: tuple[float, float],
    aspect: float,
    samples: Sequence[Captions],
    style: Style,
    *,
    solved: bool,
) -> CardPlan | None:
    """The arranger's plan, with room for the longest sentence. A narrower grid may wrap it more."""
    plan = arranger(room, aspect, samples, style, solved=solved)
    texts = {text for each in samples for text in each.prompts}
    if not texts:
        return plan
    share = 0.0  # of the grid's width
    for _ in range(MAX_TRIES):
        if not plan:
            break
        depth = CLEAR + max(_sentence(text, plan.width, style).height for text in texts)
        if depth <= share * plan.width:
            return Prompted(plan, share * plan.width)
        share = (depth + 1) / plan.width
        plan = arranger(room, aspect + share, samples, style, solved=solved)
    return None


def _sentence(text: str, width: float, style: Style) -> Figure:
    scale = 0.85 if width < NARROW else 1.25 if width > WIDE and not style.large else 1
    size = max(style.sizes.small, style.sizes.body * scale)
    return style.text.paragraph(text, width, size, leading=1.2)
