"""An SVG as filled shapes. Strokes become outlines, and clips are cut, so every device agrees."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pathops
import svgelements as svg

from pipeline.colour import mixed
from pipeline.errors import quoted, refuse
from pipeline.figure import WHITE, Box, Figure, Rgb, Shape, rectangle
from pipeline.pictures.markup import AS_PNG, read_markup, target_of
from pipeline.render import paths

POINTS_PER_PIXEL = 0.75
WORKING_SIDE = 1000  # Skia's tolerances suit a drawing of about this size
MIN_SIDE = 200  # points: a tiny icon is enlarged, or rounding would coarsen it
MAX_SEGMENTS = 200_000
CAPS = {"round": pathops.LineCap.ROUND_CAP, "square": pathops.LineCap.SQUARE_CAP}
JOINS = {"round": pathops.LineJoin.ROUND_JOIN, "bevel": pathops.LineJoin.BEVEL_JOIN}
NOTES = {
    "gradient": "Its gradients are printed as flat colours.",
    "opacity": "Its see-through parts are printed as solid tints.",
    "filter": "Its filters, such as blurs and shadows, are left out.",
    "marker": "Its markers, such as arrowheads, are left out.",
}
FAULTS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class Drawing(NamedTuple):
    figure: Figure
    subject: tuple[Shape, ...]  # without a white ground
    notes: tuple[str, ...]


@lru_cache(32)
def read_svg(data: bytes) -> Drawing:
    markup = read_markup(data)
    try:
        root = svg.SVG.parse(io.StringIO(markup.text), reify=False, on_error="raise")
        reader = _Reader(markup.by_id, root)
        areas = list(reader.areas(root, [], 1))
    except (*FAULTS, pathops.PathOpsError):
        raise refuse("This SVG has a part that cannot be read.", f"Mend it, {AS_PNG}") from None
    frame = reader.frame
    scale = max(POINTS_PER_PIXEL / reader.zoom, MIN_SIDE / WORKING_SIDE)
    x, y = -frame.x * scale, -frame.y * scale
    shapes = tuple(
        Shape(paths.mapped(outline, scale, x, y), fill=fill)
        for area, fill in areas
        if (outline := paths.outline_of(area)) and area.area > 0
    )
    if not shapes:
        raise refuse("This SVG draws nothing.", "Export it again.")
    has_ground = areas[0][1] == (1, 1, 1) and areas[0][0].area > 0.95 * frame.width * frame.height
    notes = tuple(f"{NOTES[key]} A PNG would keep them." for key in NOTES if key in reader.changed)
    figure = Figure(frame.width * scale, frame.height * scale, shapes)
    return Drawing(figure, shapes[has_ground:] or shapes, notes)


class _Reader:
    def __init__(self, by_id: dict[str, Element], root: Any) -> None:
        self.by_id, self.root = by_id, root
        self.changed: set[str] = set()
        self.segments = 0
        box = Box(0, 0, float(root.width), float(root.height))
        if root.viewbox is None and not {"width", "height"} <= root.values.keys():
            left, top, right, bottom = root.bbox(with_stroke=True) or (0, 0, 1, 1)
            box = Box(left, top, right - left, bottom - top)
        self.zoom = WORKING_SIDE / max(box.width, box.height)
        self.frame = Box(*(value * self.zoom for value in box))

    def areas(
        self, element: Any, clips: list[paths.Path], opacity: float
    ) -> Iterator[tuple[paths.Path, Rgb]]:
        if not isinstance(element, svg.Shape | svg.Group | svg.Use):
            return
        values = element.values
        opacity *= _share(values.get("attributes", {}).get("opacity", "1"))
        if _refers(values, "mask"):
            raise refuse("This SVG has a mask, which cannot be drawn.", f"Use a clip, {AS_PNG}")
        self.changed |= {"filter"} if _refers(values, "filter") else set()
        if any(_refers(values, f"marker{end}") for end in ("", "-start", "-mid", "-end")):
            self.changed.add("marker")
        if clip := self._clip(element):
            clips = [*clips, clip]
        if not isinstance(element, svg.Shape):
            for child in element:
                yield from self.areas(child, clips, opacity)
        elif values.get("visibility") not in ("hidden", "collapse"):
            for paint, make in (("fill", self._inside), ("stroke", self._stroke)):
                if colour := self._colour(element, paint, opacity):
                    yield self._clipped(make(element), clips), colour

    def _clipped(self, area: paths.Path, clips: list[paths.Path]) -> paths.Path:
        (left, top, right, bottom), frame = area.bounds, self.frame
        if left < frame.x or top < frame.y or right > frame.right or bottom > frame.bottom:
            clips = [*clips, paths.path_of(rectangle(frame))]
        for clip in clips:
            area = paths.common(area, clip)
        return area

    def _clip(self, element: Any) -> paths.Path | None:
        name = _refers(element.values.get("attributes", {}), "clip-path")
        if not (clip := self.root.objects.get(name)):
            return None
        if clip.values.get("clipPathUnits") == "objectBoundingBox":
            raise refuse("This SVG has a clip that cannot be drawn.", f"Apply the clip, {AS_PNG}")
        # The reader places a clip where it is defined, but it belongs where it is used.
        there, here = (svg.Matrix(each.values.get("transform", "")) for each in (clip, element))
        own = svg.Matrix(self.by_id[name].get("transform", ""))
        area = paths.Path()
        for child in clip:
            for shape in child.select() if isinstance(child, svg.Use) else [child]:
                if isinstance(shape, svg.Shape):
                    matrix = shape.transform * ~there * own * here
                    area = paths.joined(area, self._inside(shape, matrix, "clip-rule"))
        return area

    def _path(self, shape: Any, matrix: Any) -> paths.Path:
        path = paths.Path()
        for segment in shape.segments(transformed=False):
            curves = segment.as_cubic_curves() if isinstance(segment, svg.Arc) else [segment]
            for curve in curves:
                self.segments += 1
                if isinstance(curve, svg.Move):
                    path.moveTo(*curve.end)
                elif isinstance(curve, svg.Close):
                    path.close()
                elif isinstance(curve, svg.CubicBezier):
                    path.cubicTo(*curve.control1, *curve.control2, *curve.end)
                elif isinstance(curve, svg.QuadraticBezier):
                    path.quadTo(*curve.control, *curve.end)
                else:
                    path.lineTo(*curve.end)
        if self.segments > MAX_SEGMENTS:
            raise refuse(f"This SVG has over {MAX_SEGMENTS:,} curves.", f"Simplify it, {AS_PNG}")
        return _moved(path, matrix)

    def _inside(self, shape: Any, matrix: Any = None, rule: str = "fill-rule") -> paths.Path:
        matrix = shape.transform if matrix is None else matrix
        path = self._path(shape, matrix * svg.Matrix.scale(self.zoom))
        if shape.values.get(rule) != "evenodd":
            return path
        path.fillType = pathops.FillType.EVEN_ODD
        return paths.tidied(path)

    def _stroke(self, shape: Any) -> paths.Path:
        """Stroked before it is skewed or stretched, but at the working size."""
        matrix, values = shape.transform * svg.Matrix.scale(self.zoom), shape.values
        zoom = abs(matrix.determinant) ** 0.5
        if not (zoom and shape.stroke_width):
            return paths.Path()
        path = self._path(shape, svg.Matrix.scale(zoom))
        dashes = [
            float(n) * zoom for n in re.findall(r"\d*\.?\d+", values.get("stroke-dasharray", ""))
        ]
        path.stroke(
            shape.stroke_width * zoom,
            CAPS.get(values.get("stroke-linecap"), pathops.LineCap.BUTT_CAP),
            JOINS.get(values.get("stroke-linejoin"), pathops.LineJoin.MITER_JOIN),
            float(values.get("stroke-miterlimit", 4)),
            dashes * 2 if sum(dashes) >= 1 else None,  # finer dashes than that print as a line
        )
        path.convertConicsToQuads(0.05)
        return _moved(path, svg.Matrix.scale(1 / zoom) * matrix)

    def _colour(self, shape: Any, paint: str, opacity: float) -> Rgb | None:
        colour = getattr(shape, paint)
        if str(shape.values.get(paint)).lstrip().startswith("var("):
            raise refuse("This SVG takes a colour from a variable.", f"Write the colour, {AS_PNG}")
        if name := _refers(shape.values, paint):
            rgb, alpha = self._average(name)
            alpha *= _share(shape.values.get(f"{paint}-opacity", "1"))
        elif colour is None or colour.value is None:
            return None
        else:
            rgb, alpha = _rgb(colour), colour.opacity
        if 0 < alpha * opacity < 1:
            self.changed.add("opacity")
        return mixed(WHITE, rgb, alpha * opacity) if alpha * opacity > 0 else None

    def _average(self, name: str) -> tuple[Rgb, float]:
        """Of a gradient's stops, which it may borrow from another."""
        gradient = self.by_id.get(name)
        for _ in range(10):
            if gradient is not None and not len(gradient):
                gradient = self.by_id.get(target_of(gradient)[1:])
        stops = [] if gradient is None else gradient.findall("stop")
        if not stops:
            cause = f"This SVG paints with {quoted(name)}, a pattern that cannot be drawn."
            raise refuse(cause, f"Use a flat colour, {AS_PNG}")
        self.changed |= {"gradient"} if len(stops) > 1 else set()
        rgb, alpha = (0.0, 0.0, 0.0), 0.0
        for count, stop in enumerate(stops, 1):
            own = stop.attrib | dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", stop.get("style", "")))
            rgb = mixed(rgb, _rgb(svg.Color(own.get("stop-color", "black").strip())), 1 / count)
            alpha += _share(own.get("stop-opacity", "1"))
        return rgb, alpha / len(stops)


def _moved(path: paths.Path, matrix: Any) -> paths.Path:
    return path.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)


def _refers(values: dict[str, Any], key: str) -> str:
    found = re.match(r"""\s*url\(\s*["']?#?([^"')]+)""", str(values.get(key, "")))
    return found[1] if found else ""


def _rgb(colour: Any) -> Rgb:
    return colour.red / 255, colour.green / 255, colour.blue / 255


def _share(text: str) -> float:
    text = text.strip()
    return min(1, max(0, float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)))
