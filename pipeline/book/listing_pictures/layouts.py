"""The three pictures: the cover with pages fanned behind it, a look inside, and what you get."""

from collections.abc import Sequence

from pipeline.book.blocks import beside, scaled_into, stack
from pipeline.book.listing_pictures.model import BOTTOM, SIDE, Claim, Sample, Showcase
from pipeline.book.listing_pictures.painter import Painter, sheet
from pipeline.figure import WHITE, Box, Figure, Group, Item, Point, Shape, rectangle
from pipeline.render.collage import Layer

MIDDLE = SIDE / 2
EDGE = 50.0
ROOM = SIDE - 2 * EDGE
HEADING, FOOT = (MIDDLE, 180.0), (MIDDLE, 936.0)
LEAST_HEADING = 60
GALLERY = 5  # pages
# For each number of sheets, from the top one down: its middle and height, and its turn.
FANS = {
    2: ((350, 520, 510, -5), (660, 525, 490, 6)),
    3: ((500, 516, 544, 0), (240, 540, 470, -8), (760, 540, 470, 8)),
    5: (
        (500, 516, 544, 0),
        (312, 520, 470, -6),
        (688, 520, 470, 6),
        (214, 560, 400, -14),
        (786, 560, 400, 14),
    ),
}
COVER_EDGE = 0.009  # of its height
WIDEST_SHEET = 0.78  # of its height


def fan(case: Showcase) -> list[Layer]:
    painter, covers = Painter(case), [_mounted(case.front)] if case.front else []
    count = max(each for each in FANS if each <= len(covers) + len(_best_samples(case, GALLERY)))
    inside = _best_samples(case, count - len(covers))
    for at in range(len(inside) % 2, len(inside) * (count % 2), 2):
        # A page on the right shows its right half, which should not be only captions.
        inside[at : at + 2] = sorted(inside[at : at + 2], key=lambda each: each.reach)
    pages = [*covers, *(each.page for each in inside)]
    # With no cover to say what the puzzles are, the heading does, if it can stay large.
    names_kinds = not covers and painter.setter.width(case.kinds, LEAST_HEADING, "heading") <= ROOM
    heading = case.kinds if names_kinds else case.headline
    foot = painter.words("bundle.digital") if names_kinds else case.kinds
    under = (
        *painter.ground(painter.pale),
        *painter.ground(painter.floor, Box(0, 687.5, SIDE, 312.5)),
        *painter.top_ornaments(painter.pale),
        painter.line(heading, HEADING, ROOM, 88, painter.on_pale),
        painter.line(foot, FOOT, ROOM, 40, painter.ink_on(painter.floor)),
    )
    sheets = [
        sheet(page, Box(x, y, 0, 0).inset(-height / 2), turn, height * WIDEST_SHEET)
        for page, (x, y, height, turn) in zip(pages, FANS[count], strict=True)
    ]
    badges = [case.claims[0].text, *case.badges[1:]] if names_kinds else case.badges
    row = beside((painter.tag(text, ROOM, 30, painter.floor) for text in badges), 14)
    row = scaled_into(row, ROOM, row.height)
    return [Layer(under), *reversed(sheets), Layer((_centred(row, (MIDDLE, 836)),))]


def _mounted(front: Figure) -> Figure:
    """With a white edge, which parts it from a ground of any colour."""
    face = Box(0, 0, front.width, front.height)
    edge = front.height * COVER_EDGE
    border = Shape(rectangle(face.inset(-edge)), 2 * edge, ink=WHITE)  # over its bleed
    return Figure(*face.inset(-edge)[2:], (Group(edge, edge, (*front.items, border)),))


def look_inside(case: Showcase) -> list[Layer]:
    """One large page beside four small ones, or in a short book beside two close-ups."""
    painter, samples = Painter(case), _best_samples(case, GALLERY)
    under = (
        *painter.ground(painter.strong),
        *painter.top_ornaments(painter.strong, 2),
        painter.line(painter.words("bundle.look_inside"), HEADING, ROOM, 84, painter.on_strong),
        *painter.foot(case.title or case.headline, FOOT, ROOM, painter.on_strong),
    )
    first, *rest = samples
    shape = first.page.width / first.page.height
    large, *small = _gallery(shape)
    sheets = [sheet(first.page, large)]
    tags = [_under(first.label, large, 26, painter)]
    if len(samples) == GALLERY:
        size = min(painter.tag_size(each.label, small[0].width + 14, 21) for each in rest)
        for sample, box in zip(rest, small, strict=True):
            sheets.append(sheet(sample.page, box))
            tags.append(_under(sample.label, box, size, painter))
    else:
        left = small[0].x
        puzzle, solution = Box(left, large.y, 330, 330), Box(SIDE - EDGE - 310, 0, 310, 310)
        solution = solution._replace(y=large.bottom - solution.height)
        sheets += [sheet(case.puzzle_card, puzzle, -3), sheet(case.solution_card, solution, 4)]
        tags.append(_under(case.solutions.label, solution, 26, painter))
    return [Layer(under), *sheets, Layer(tuple(tags))]


def _gallery(shape: float) -> list[Box]:
    gap, drop, top = 22.0, 44.0, 246.0
    height = min(590, (ROOM - 2 * gap) / shape / 2 + drop / 2)
    small = (height - drop) / 2
    left = MIDDLE - (height + 2 * small) * shape / 2 - gap
    xs = [left + height * shape + gap + column * (small * shape + gap) for column in (0, 1)]
    cells = (Box(x, y, small * shape, small) for y in (top, top + small + drop) for x in xs)
    return [Box(left, top, height * shape, height), *cells]


def _under(label: str, box: Box, size: float, painter: Painter) -> Item:
    tag = painter.tag(label, box.width + 14, size, painter.strong)
    return _centred(tag, (box.centre[0], box.bottom + size * 0.45))


def what_you_get(case: Showcase) -> list[Layer]:
    painter = Painter(case)
    under = (
        *painter.ground(painter.pale),
        *painter.ground(painter.strong, Box(0, 0, SIDE, 250)),
        *painter.top_ornaments(painter.strong, 4),
        painter.line(painter.words("bundle.what_you_get"), HEADING, ROOM, 84, painter.on_strong),
        *_checklist(case.claims, Box(EDGE, 272, 490, 582), painter),
        *painter.ground(painter.floor, Box(0, BOTTOM + 2, SIDE, SIDE - BOTTOM)),
        painter.line(
            painter.words("bundle.digital"), FOOT, ROOM, 34, painter.ink_on(painter.floor), "bold"
        ),
    )
    solution = Box(688, 572, 272, 272)
    sheets = (
        sheet(case.puzzles[0].page, Box(568, 282, 345, 470), -4),
        sheet(case.solution_card, solution, 5),
    )
    tag = painter.tag(case.solutions.label, solution.width, 26, WHITE)
    at = solution.centre[0] - 10, 847
    return [Layer(under), *sheets, Layer((_centred(tag, at),))]


def _checklist(claims: Sequence[Claim], box: Box, painter: Painter) -> list[Item]:
    pitch, indent, setter, ink = box.height / len(claims), 72, painter.setter, painter.text_ink
    width, items = box.width - indent, list[Item]()
    fitting = (max(34, width / setter.width(each.text, 1, "heading")) for each in claims)
    size = int(min(46, pitch * 0.42, *fitting))
    for index, (text, detail) in enumerate(claims):
        room = pitch * (0.56 if detail else 0.96)
        lines = [setter.fitted(text, width, room, size, "heading", "start", ink)]
        if detail:
            room = pitch * 0.96 - lines[0].height
            lines.append(setter.fitted(detail, width, room, 27, "regular", "start", ink))
        block, middle = stack(lines), box.y + (index + 0.5) * pitch
        items += painter.tick(box.x + 26, middle, 26)
        items.append(block.at(box.x + indent, middle - block.height / 2))
    return items


def _best_samples(case: Showcase, most: int) -> list[Sample]:
    """Mostly puzzles, then how they are taught, and always the solutions."""
    firsts = {each.label: each for each in reversed(case.puzzles)}
    unlike = [each for each in case.puzzles if each is firsts[each.label]]
    alike = [each for each in case.puzzles if each is not firsts[each.label]]
    return [*[*unlike, *case.extras[:1], *alike, *case.extras[1:]][: most - 1], case.solutions]


def _centred(figure: Figure, centre: Point) -> Item:
    return figure.at(centre[0] - figure.width / 2, centre[1] - figure.height / 2)
