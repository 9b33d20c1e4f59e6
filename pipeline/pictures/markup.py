"""An SVG file's XML, checked and made plain before anything is drawn from it."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from pipeline.errors import quoted, refuse
from pipeline.files import MEGABYTE

MAX_MEGABYTES = 10
MAX_ELEMENTS = 20_000  # with every copy that <use> makes
MAX_DEPTH = 100
AS_PNG = "or export the picture as a PNG."
UNDRAWN = {
    "text": ("text", f"Convert the text to paths in your drawing program, {AS_PNG}"),
    "flowRoot": ("text", f"Convert the text to paths in your drawing program, {AS_PNG}"),
    "image": ("a picture inside it", f"Use that picture's own file, {AS_PNG}"),
    "foreignObject": ("a piece of a web page", f"Remove that, {AS_PNG}"),
}
UNSEEN = ("metadata", "title", "desc", "script", "namedview")
ONLY_BY_REFERENCE = ("mask", "marker", "filter", "linearGradient", "radialGradient", "pattern")
FIXED_LENGTH = re.compile(r"\s*\d*\.?\d+\s*(px|pt|pc|mm|cm|in)?\s*")  # not an icon's "1em"
# Adobe Illustrator names its namespaces by entities, which need no expanding.
NAMESPACE_ENTITY = re.compile(rb'<!ENTITY\s+ns_\w+\s+"[^"&%<]*"\s*>')


class Markup(NamedTuple):
    text: str  # with only what is drawn
    by_id: dict[str, Element]


def read_markup(data: bytes) -> Markup:
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise refuse(f"This SVG is over the limit of {MAX_MEGABYTES} MB.", f"Simplify it, {AS_PNG}")
    data = re.sub(rb'"&(ns_\w+);"', _namespace, NAMESPACE_ENTITY.sub(b"", data.lstrip()))
    try:
        root = fromstring(data)
    except DefusedXmlException:
        raise refuse("This SVG defines entities.", f"Save it as plain SVG, {AS_PNG}") from None
    except (ParseError, ValueError, LookupError) as error:
        raise refuse(f"This SVG is damaged: {error}.", "Export it again.") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag != "svg":
        raise refuse("This is not a picture.", "Use an SVG, a PNG or a JPEG.")
    if not all(FIXED_LENGTH.fullmatch(root.get(key, "")) for key in ("width", "height")):
        root.attrib = {k: v for k, v in root.items() if k not in ("width", "height")}
    by_id = {name: element for element in root.iter() if (name := element.get("id"))}
    for parent in list(root.iter()):
        parent[:] = [each for each in parent if _is_drawn(each, parent)]
    _check(root, by_id)
    _unfold_symbols(root, by_id)
    # Styles apply to the whole file, but the reader meets them in order.
    styles = [(parent, each) for parent in root.iter() for each in parent if each.tag == "style"]
    for parent, style in styles:
        parent.remove(style)
    root[:0] = [style for _, style in styles]
    return Markup(tostring(root, encoding="unicode"), by_id)


def _namespace(found: re.Match[bytes]) -> bytes:
    return b'"http://www.w3.org/1999/xlink"' if found[1] == b"ns_xlink" else b'"%s"' % found[1]


def _is_drawn(element: Element, parent: Element) -> bool:
    hidden = element.get("display") == "none" or re.search(
        r"display\s*:\s*none", element.get("style", "")
    )
    has_fallback = parent.tag == "switch" and element.tag == "foreignObject"
    is_empty = element.tag in ("text", "flowRoot") and not "".join(element.itertext()).strip()
    return not (hidden or has_fallback or is_empty or element.tag in UNSEEN + ONLY_BY_REFERENCE)


def target_of(element: Element) -> str:
    return next((v for k, v in element.items() if k.rpartition("}")[2] == "href"), "")


def _check(root: Element, by_id: dict[str, Element]) -> None:
    waiting, count = [(root, 0)], 0
    while waiting:
        element, depth = waiting.pop()
        count += 1
        if count > MAX_ELEMENTS or depth > MAX_DEPTH:
            cause = (
                f"This SVG has over {MAX_ELEMENTS:,} parts, or nests them over {MAX_DEPTH} deep."
            )
            raise refuse(cause, f"Simplify it, {AS_PNG}")
        if element.tag in UNDRAWN:
            what, mend = UNDRAWN[element.tag]
            raise refuse(f"This SVG has {what}, which cannot be drawn.", mend)
        waiting += [(child, depth + 1) for child in element]
        if element.tag == "use":
            target = target_of(element)
            if not target.startswith("#") or target[1:] not in by_id:
                cause = f"This SVG uses {quoted(target)}, which is not in the file."
                raise refuse(cause, f"Embed that part, {AS_PNG}")
            waiting.append((by_id[target[1:]], depth + 1))


def _unfold_symbols(root: Element, by_id: dict[str, Element]) -> None:
    """The reader knows no <symbol>, so each becomes a definition that its uses scale."""
    for use in root.iter("use"):
        symbol = by_id[target_of(use)[1:]]
        box = re.findall(r"-?\d*\.?\d+", symbol.get("viewBox", ""))
        if symbol.tag == "symbol" and len(box) == 4:
            left, top, wide, high = map(float, box)
            x, y, width, height = (
                float(found[0]) if (found := re.match(r"-?\d*\.?\d+", use.get(key, ""))) else other
                for key, other in (("x", 0), ("y", 0), ("width", wide), ("height", high))
            )
            scale = min(width / (wide or 1), height / (high or 1))
            x, y = (
                x + width / 2 - (left + wide / 2) * scale,
                y + height / 2 - (top + high / 2) * scale,
            )
            move = f"{use.get('transform', '')} translate({x} {y}) scale({scale})"
            use.attrib.update(x="0", y="0", transform=move)
    for symbol in list(root.iter("symbol")):
        group = Element("g", {k: v for k, v in symbol.items() if k != "viewBox"})
        group.extend(symbol)
        symbol.clear()
        symbol.tag = "defs"
        symbol.append(group)
