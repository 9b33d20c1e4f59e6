"""A puzzle's own title, over any arrangement of its card."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.captions import Captions
from pipeline.book.cards.card import Card, CardPlan
from pipeline.book.cards.prompted import Arranger, plan_prompted
from pipeline.book.style import Style
from pipeline.figure import Anchor, Figure

WIDTHS_A_SIZE = 19  # the card's width, in the title's type size
LEAST_SIZE, MOST_SIZE = 11.0, 26.0
CLEAR = 0.3  # of the type size
LEADING = 1.15
MAX_ROUNDS = 4


class Titled(NamedTuple):
    plan: CardPlan
    type_size: float
    band: float

    @property
    def width(self) -> float:
        return self.plan.width

    @property
    def size(self) -> tuple[float, float]:
        return self.plan.size[0], self.band + self.plan.size[1]

    def draw(self, grid: Figure, captions: Captions, style: Style) -> Card:
        figure, (x, y), code, reference = self.plan.draw(grid, captions, style)
        title = _title(captions.title, self.size[0], self.type_size, style)
        top = max(0, self.band - title.height - self.type_size * CLEAR)
        items = (*[title.at(0, top)] * bool(captions.title), figure.at(0, self.band))
        return Card(
            Figure(figure.width, self.band + figure.height, items),
            (x, self.band + y),
            code and code.moved(0, self.band),
            reference and reference.moved(0, self.band),
        )


def plan_titled(
    arranger: Arranger,
    room: tuple[float, float],
    aspect: float,
    samples: Sequence[Captions],
    style: Style,
    *,
    solved: bool,
) -> CardPlan | None:
    """With any prompt too. Titles narrow the card, which may give one of them another line."""
    titles = {each.title for each in samples} - {""}
    rest = list(dict.fromkeys(each._replace(title="") for each in samples)) if titles else samples
    band = 0.0
    for _ in range(MAX_ROUNDS):
        plan = plan_prompted(
            arranger, (room[0], room[1] - band), aspect, rest, style, solved=solved
        )
        if not (plan and titles):
            return plan
        width = plan.size[0]
        size = max(style.sizes.small, LEAST_SIZE, min(MOST_SIZE, width // WIDTHS_A_SIZE))
        needed = max(_title(each, width, size, style).height for each in titles) + size * CLEAR
        if needed + plan.size[1] <= room[1] + 1e-6:
            return Titled(plan, size, needed)
        band = needed
    return None


def _title(text: str, width: float, size: float, style: Style) -> Figure:
    """A long one is made smaller before it takes a second line."""
    least = max(style.sizes.small, size * 0.7)
    size = max(least, min(size, int(width / max(1, style.text.width(text, 1, "heading")))))
    anchor: Anchor = "start" if style.theme.display == "poster" else "middle"
    return style.text.paragraph(text, width, size, "heading", anchor, leading=LEADING)
