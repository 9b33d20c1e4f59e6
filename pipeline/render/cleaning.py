"""Strips a foreign page to what it draws.

Word processors write much that changes nothing on paper but that a printer's checks refuse: black
as RGB, fonts that show no text, and a transparency group round an opaque page. That is put right.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Operator, Stream

from pipeline.errors import refuse

MAX_DEPTH = 10
MAX_OBJECTS = 200_000
USES = {"Do": "/XObject", "gs": "/ExtGState", "sh": "/Shading", "Tf": "/Font"}
USES |= {"cs": "/ColorSpace", "CS": "/ColorSpace", "scn": "/Pattern", "SCN": "/Pattern"}
SHOWS = frozenset({"Tj", "TJ", "'", '"'})
DEVICE_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
DEVICE_OPERATORS = {1: "g", 3: "rg", 4: "k"}
CHANNELS = {"/CalGray": 1, "/CalRGB": 3} | {name: count for count, name in DEVICE_SPACES.items()}
# What a stream may carry beside its picture: files, scripts, and links to other documents.
BAGGAGE = "/AA /AF /Alternates /F /FFilter /Metadata /OC /OPI /PS /PieceInfo /Ref /StructParents"
FOREIGN_TYPES = ("/Action", "/Annot", "/Catalog", "/EmbeddedFile", "/Filespec", "/Page", "/Pages")

Instruction = tuple[list[Any], str]


@dataclass(frozen=True)
class _State:
    font: str = ""
    fills_plainly: bool = False  # its colour space was swapped for a device's
    strokes_plainly: bool = False


class Cleaner:
    def __init__(self, *, for_press: bool) -> None:
        self.for_press = for_press
        self.cleaned: set[tuple[int, int]] = set()
        self.scrubbed: set[tuple[int, int]] = set()

    def clean(self, form: Any) -> None:
        self._form(form, Dictionary(), 0)
        self._scrub(form)

    def _form(self, form: Any, inherited: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            cause = f"Its drawings nest more than {MAX_DEPTH} deep."
            raise refuse(cause, "Print it to a new PDF, and use that.")
        if form.objgen in self.cleaned:
            return
        resources, kept = form.get("/Resources", inherited), dict[str, Any]()
        parsed: Any = pikepdf.parse_content_stream(form)
        instructions = self._rewritten([(list(a), str(b)) for a, b in parsed], resources)
        lines = []
        for operands, operator in instructions:
            kind = USES.get(operator, "")
            name = operands[-1 if kind == "/Pattern" else 0] if kind and operands else None
            if isinstance(name, Name) and name in resources.get(kind, {}):
                used = kept.setdefault(kind, {})[str(name)] = resources[kind][name]
                if kind == "/XObject":
                    self._object(used, resources, depth)
            lines.append((operands, Operator(operator)))
        form.write(pikepdf.unparse_content_stream(lines))
        form.Resources = Dictionary({kind: Dictionary(each) for kind, each in kept.items()})
        if self.for_press and "/Group" in form:
            del form.Group  # true transparency is found by its own settings, and refused
        self.cleaned.add(form.objgen)

    def _object(self, xobject: Any, resources: Any, depth: int) -> None:
        if xobject.get("/Subtype") == "/Form" and xobject.get("/Subtype2") != "/PS":
            self._form(xobject, resources, depth + 1)
        elif xobject.get("/Subtype") != "/Image":
            raise refuse("It holds a PostScript program.", "Print it to a new PDF, and use that.")
        elif self.for_press and "/ColorSpace" in xobject:
            space = xobject.ColorSpace
            if count := _channels(space):
                xobject.ColorSpace = Name(DEVICE_SPACES[count])
            elif isinstance(space, Array) and space[0] == "/Indexed" and _channels(space[1]):
                space[1] = Name(DEVICE_SPACES[_channels(space[1])])

    def _rewritten(self, instructions: list[Instruction], resources: Any) -> list[Instruction]:
        state, saved, shown, result = _State(), [], set[str](), list[Instruction]()
        for operands, operator in instructions:
            if operator == "q":
                saved.append(state)
            elif operator == "Q" and saved:
                state = saved.pop()
            elif operator == "Tf":
                state = replace(state, font=str(operands[0]))
            elif operator in SHOWS or operator == "Do":  # a form may show text in this font
                shown |= (
                    {state.font} if operator != "Do" or _lacks_fonts(operands, resources) else set()
                )
            elif operator in ("BDC", "BMC") and "/ActualText" not in _inline(operands[-1]):
                operands, operator = [Name.Span], "BMC"
            elif operator in ("DP", "MP"):
                continue
            elif self.for_press:
                state, (operands, operator) = _plain_colour(state, operands, operator, resources)
            result.append((operands, operator))
        return [each for each in result if each[1] != "Tf" or str(each[0][0]) in shown]

    def _scrub(self, top: Any) -> None:
        waiting = [top]
        for _ in range(MAX_OBJECTS):
            if not waiting:
                return
            holder = waiting.pop()
            if not (holder.is_indirect and holder.objgen in self.scrubbed):
                self.scrubbed.add(holder.objgen)
                waiting += _kept_within(holder)
        raise refuse(f"A page has more than {MAX_OBJECTS:,} parts.", "Save it as a PNG instead.")


def _kept_within(holder: Any) -> Iterator[Any]:
    is_array = isinstance(holder, Array)
    for key, value in list(enumerate(holder) if is_array else holder.items()):
        is_foreign = isinstance(value, Dictionary | Stream) and (
            str(value.get("/Type")) in FOREIGN_TYPES or "/JS" in value or "/EF" in value
        )
        if is_foreign and is_array:
            holder[key] = Dictionary()
        elif is_foreign or (isinstance(holder, Stream) and key in BAGGAGE.split()):
            del holder[key]
        elif isinstance(value, Array | Dictionary | Stream):
            yield value


def _inline(operand: Any) -> Any:
    return operand if isinstance(operand, Dictionary) else {}


def _lacks_fonts(operands: list[Any], resources: Any) -> bool:
    """Whether this is a form that shows text without choosing a font."""
    form = resources["/XObject"][operands[0]]
    if form.get("/Subtype") != "/Form":
        return False
    first: Any = pikepdf.parse_content_stream(form, " ".join([*SHOWS, "Tf"]))[:1]
    return any(str(each.operator) != "Tf" for each in first)


def _channels(space: Any) -> int:
    """Of a colour space that a device's can stand for; otherwise 0."""
    if isinstance(space, Array):
        return int(space[1].N) if space[0] == "/ICCBased" else CHANNELS.get(str(space[0]), 0)
    return CHANNELS.get(str(space), 0)


def _plain_colour(
    state: _State, operands: list[Any], operator: str, resources: Any
) -> tuple[_State, Instruction]:
    """Profiles give way to the device's spaces, and an RGB grey goes on the black plate."""
    kind, strokes = operator.lower(), operator.isupper()
    is_plain = state.strokes_plainly if strokes else state.fills_plainly
    if kind == "cs":
        is_plain = bool(_channels(resources.get("/ColorSpace", {}).get(operands[0], operands[0])))
        operands, kind = ([0], "g") if is_plain else (operands, kind)
    elif kind in DEVICE_OPERATORS.values() or (kind in ("sc", "scn") and is_plain):
        is_plain, is_grey = True, len(operands) == 3 and len(set(map(float, operands))) == 1
        operands = operands[:1] if is_grey else operands
        kind = DEVICE_OPERATORS[len(operands)]
    else:
        return state, (operands, operator)
    state = (
        replace(state, strokes_plainly=is_plain)
        if strokes
        else replace(state, fills_plainly=is_plain)
    )
    return state, (operands, kind.upper() if strokes else kind)
