"""DrawingML for places, inks and outlines."""

from cmath import phase
from functools import lru_cache
from math import degrees
from typing import NamedTuple

from pipeline.colour import hex_code
from pipeline.figure import Box, Group, Ink, Outline, Shape
from pipeline.render.paths import outline_of, path_of, tidied

EMU = 12_700  # to a point
ANGLE = 60_000  # to a degree
COMMANDS = {"M": "moveTo", "L": "lnTo", "C": "cubicBezTo"}
RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'


class Placing(NamedTuple):
    """Takes an item's own coordinates to the slide's."""

    shift: complex = 0
    factor: complex = 1

    def point(self, x: float, y: float) -> complex:
        return self.shift + self.factor * complex(x, y)

    def within(self, group: Group) -> "Placing":
        turned = self.factor * group.scale * 1j ** (group.turn / 90)
        return Placing(self.point(group.x, group.y), turned)

    def box(self, box: Box) -> Box:
        """As it lies before it is turned about its centre."""
        centre, scale = self.point(*box.centre), abs(self.factor)
        width, height = box.width * scale, box.height * scale
        return Box(centre.real - width / 2, centre.imag - height / 2, width, height)

    def frame(self, box: Box) -> str:
        turn = round(degrees(phase(self.factor)) * ANGLE) % (360 * ANGLE)
        return f'<a:xfrm rot="{turn}">{extent(self.box(box))}</a:xfrm>'


def emu(points: float) -> int:
    return round(points * EMU)


def extent(box: Box, corner: str = "off", size: str = "ext") -> str:
    return (
        f'<a:{corner} x="{emu(box.x)}" y="{emu(box.y)}"/>'
        f'<a:{size} cx="{emu(box.width)}" cy="{emu(box.height)}"/>'
    )


@lru_cache(256)
def fill(ink: Ink | None) -> str:
    if ink is None:
        return "<a:noFill/>"
    return f'<a:solidFill><a:srgbClr val="{hex_code(ink)[1:].upper()}"/></a:solidFill>'


def bounds_of(outline: Outline) -> Box:
    """Never of no width or height, which a path cannot be scaled to."""
    xs, ys = ([value for _, values in outline for value in values[axis::2]] for axis in (0, 1))
    return Box(min(xs), min(ys), max(max(xs) - min(xs), 0.01), max(max(ys) - min(ys), 0.01))


def path(outline: Outline, box: Box, options: str = "") -> str:
    steps = []
    for command, values in outline:
        points = "".join(
            f'<a:pt x="{emu(x - box.x)}" y="{emu(y - box.y)}"/>'
            for x, y in zip(values[::2], values[1::2], strict=True)
        )
        name = COMMANDS.get(command)
        steps.append(f"<a:{name}>{points}</a:{name}>" if name else "<a:close/>")
    return f'<a:path w="{emu(box.width)}" h="{emu(box.height)}"{options}>{"".join(steps)}</a:path>'


def custom(paths: str) -> str:
    return (
        f'<a:custGeom><a:rect l="l" t="t" r="r" b="b"/><a:pathLst>{paths}</a:pathLst></a:custGeom>'
    )


@lru_cache(2048)
def geometry(shape: Shape) -> tuple[Box, str]:
    """A slide leaves a hole wherever two contours of a fill overlap, so they are first joined."""
    box = bounds_of(shape.outline)
    if shape.fill is None:
        return box, custom(path(shape.outline, box, ' fill="none"'))
    if sum(command == "M" for command, _ in shape.outline) == 1:
        return box, custom(path(shape.outline, box))
    filled = path(outline_of(tidied(path_of(shape.outline))), box, ' stroke="0"')
    return box, custom(filled + path(shape.outline, box, ' fill="none"') * bool(shape.line))


def stroke(shape: Shape, scale: float) -> str:
    if not shape.line:
        return "<a:ln><a:noFill/></a:ln>"
    cap, corner = ("rnd", "<a:round/>") if shape.soft else ("sq", '<a:miter lim="800000"/>')
    return f'<a:ln w="{emu(shape.line * scale)}" cap="{cap}">{fill(shape.ink)}{corner}</a:ln>'
