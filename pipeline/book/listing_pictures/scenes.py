"""The three pictures: the cover with pages fanned behind it, a look inside, and what you get."""

from collections.abc import Sequence

from pipeline.book.blocks import beside, scaled_into, stack
from pipeline.book.listing_pictures.model import SIDE, Claim, Sample, Showcase
from pipeline.book.listing_pictures.props import Props, sheet
from pipeline.figure import WHITE, Box, Figure, Item, Point
from pipeline.render.collage import Layer

MIDDLE = SIDE / 2
EDGE = 50.0
ROOM = SIDE - 2 * EDGE
# For each number of sheets, from the top one down: centre, height and turn.
FANS = {
    2: ((385, 525, 500, -4), (635, 530, 470, 7)),
    3: ((500, 522, 520, 0), (255, 545, 450, -9), (745, 545, 450, 9)),
    5: (
        (500, 522, 520, 0),
        (318, 530, 450, -7),
        (682, 530, 450, 7),
        (196, 572, 400, -15),
        (804, 572, 400, 15),
    ),
}


def fan(case: Showcase) -> list[Layer]:
    props = Props(case)
    inside = [each.page for each in _telling(case, 5 - bool(case.front))]
    pages = [case.front, *inside] if case.front else inside
    places = FANS[max(count for count in FANS if count <= len(pages))]
    under = [
        *props.ground(props.pale),
        *props.ground(props.strong, Box(0, 690, SIDE, 310)),
        *props.trimming(66, props.pale),
        props.line(case.headline, (MIDDLE, 186), ROOM, 88, props.on_pale),
    ]
    sheets = [
        sheet(page, (x, y), min(height, height * 0.8 * page.height / page.width), turn)
        for page, (x, y, height, turn) in zip(pages, places, strict=False)
    ]
    badges = [*case.badges, props.words("bundle.with_solutions")]
    row = beside((props.tag(text, ROOM, 29, props.gold) for text in badges), 14)
    row = scaled_into(row, ROOM, row.height)
    over = (
        _centred(row, (MIDDLE, 834)),
        props.line(case.kinds, (MIDDLE, 928), ROOM, 40, props.on_strong),
    )
    return [Layer(tuple(under)), *reversed(sheets), Layer(over)]


def look_inside(case: Showcase) -> list[Layer]:
    props, samples = Props(case), _telling(case, 5)
    under = (
        *props.ground(props.strong),
        *props.trimming(66, props.strong, 2),
        props.line(props.words("bundle.look_inside"), (MIDDLE, 184), ROOM, 84, props.on_strong),
        props.line(case.title or case.headline, (MIDDLE, 932), ROOM, 40, props.on_strong),
    )
    page = samples[0].page
    sheets, tags = [], []
    for sample, box in zip(samples, _gallery(len(samples), page.width / page.height), strict=False):
        sheets.append(sheet(sample.page, box.centre, box.height))
        size = 27 if box.width > 300 else 20
        tag = props.tag(sample.label, box.width + 8, size, props.gold)
        tags.append(_centred(tag, (box.centre[0], box.bottom - size * 0.25)))
    return [Layer(under), *sheets, Layer(tuple(tags))]


def _gallery(count: int, shape: float) -> list[Box]:
    """One large page beside four small ones or two, or else two alike."""
    gap, top, most = 22.0, 252.0, 596.0
    if count < 3:
        width = min(most * shape, (ROOM - gap) / 2)
        y = top + (most - width / shape) / 2
        return [
            Box(x, y, width, width / shape) for x in (MIDDLE - gap / 2 - width, MIDDLE + gap / 2)
        ]
    columns, drop = (2 if count >= 5 else 1), 30.0
    height = min(most, (ROOM + 20 - columns * gap) / shape / (1 + columns / 2) + drop / 2)
    small = (height - drop) / 2
    left = MIDDLE - (height * shape + columns * (small * shape + gap)) / 2
    return [
        Box(left, top, height * shape, height),
        *(
            Box(
                left + height * shape + gap + column * (small * shape + gap),
                y,
                small * shape,
                small,
            )
            for y in (top, top + small + drop)
            for column in range(columns)
        ),
    ]


def what_you_get(case: Showcase) -> list[Layer]:
    props = Props(case)
    under = [
        *props.ground(props.pale),
        *props.ground(props.strong, Box(0, 0, SIDE, 250)),
        *props.trimming(66, props.strong, 4),
        props.line(props.words("bundle.what_you_get"), (MIDDLE, 184), ROOM, 84, props.on_strong),
        *_checklist(case.claims, Box(EDGE, 285, 490, 575), props),
        *props.ground(props.deep, Box(0, 880, SIDE, 120)),
        props.line(props.words("bundle.digital"), (MIDDLE, 940), ROOM, 34, WHITE, "bold"),
    ]
    pair = (
        (case.solutions, (812, 660), 5.0, props.words("book.solutions"), (850, 836)),
        (case.puzzles[0], (716, 492), -4.0, props.words("book.puzzles"), (690, 300)),
    )
    sheets = [sheet(sample.page, centre, 385, turn) for sample, centre, turn, _, _ in pair]
    tags = (_centred(props.tag(text, 250, 27, props.gold), at) for *_, text, at in pair)
    return [Layer(tuple(under)), *sheets, Layer(tuple(tags))]


def _checklist(claims: Sequence[Claim], box: Box, props: Props) -> list[Item]:
    pitch, indent, setter = box.height / len(claims), 72, props.setter
    width, items = box.width - indent, list[Item]()
    size = min(46, *(max(34, width / setter.width(each.text, 1, "heading")) for each in claims))
    for index, (text, detail) in enumerate(claims):
        share = 0.5 if detail else 0.9
        lines = [
            setter.fitted(text, width, pitch * share, size, "heading", "start", props.text_ink)
        ]
        if detail:
            room = pitch * 0.92 - lines[0].height
            lines.append(setter.fitted(detail, width, room, 26, "regular", "start", props.text_ink))
        block, middle = stack(lines), box.y + (index + 0.5) * pitch
        items += [
            *props.tick(box.x + 26, middle, 26),
            block.at(box.x + indent, middle - block.height / 2),
        ]
    return items


def _telling(case: Showcase, most: int) -> list[Sample]:
    """Mostly puzzles, then how they are taught, and always the solutions."""
    labels = [each.label for each in case.puzzles]
    unlike = [each for at, each in enumerate(case.puzzles) if each.label not in labels[:at]]
    alike = [each for at, each in enumerate(case.puzzles) if each.label in labels[:at]]
    return [*[*unlike, *case.extras[:1], *alike, *case.extras[1:]][: most - 1], case.solutions]


def _centred(figure: Figure, centre: Point) -> Item:
    return figure.at(centre[0] - figure.width / 2, centre[1] - figure.height / 2)
