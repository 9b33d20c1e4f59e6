"""Chooses, from a font file or a packaged family, a face for each of a group of roles."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from pipeline.errors import quoted, refuse, suggestion
from pipeline.figure import Role
from pipeline.text.face import load_face
from pipeline.text.fonts import BOLD, CELL_ROLES
from pipeline.text.opening import member_count, open_font, open_member
from pipeline.text.sources import FAMILIES, LATO, FontFile

Source = Path | str  # a user's file, or a packaged font's name

BODY: tuple[Role, ...] = ("regular", "bold", "italic", "bold-italic")
HEADINGS: tuple[Role, ...] = ("heading",)
DIGITS = CELL_ROLES

WEIGHTS: dict[Role, float] = {
    "regular": 400,
    "bold": 700,
    "italic": 400,
    "bold-italic": 700,
    "heading": 800,
    "given": 700,
    "answer": 400,
}
LIGHTER: dict[Role, Role] = {"bold": "regular", "bold-italic": "italic", "given": "answer"}
CONTRAST = 150  # weights that are closer than this look alike
THICKENING, SLANT = 0.04, 0.2
TEXT_SIZE, DISPLAY_SIZE = 12, 36  # for a font whose design changes with its size
FAMILY_NAMES = (16, 1)


class Member(NamedTuple):
    file: FontFile
    axes: Mapping[str, tuple[float, float]]  # each with its least and its most
    weight: float
    italic: bool

    def nearest(self, weight: float) -> float:
        least, most = self.axes.get("wght", (self.weight, self.weight))
        return min(max(weight, least), most)


def user_faces(
    fonts: Source | Mapping[Role, Source],
    roles: Iterable[Role],
    weights: Mapping[Role, float] = {},
) -> dict[Role, FontFile]:
    """From one font, or from one for each of some roles. `weights` overrides the usual ones."""
    named = fonts if isinstance(fonts, Mapping) else {}
    sources = list(dict.fromkeys(fonts.values())) if isinstance(fonts, Mapping) else [fonts]
    members = {source: _members(source) for source in sources}
    family = [member for source in sources for member in members[source]]
    wanted, faces = WEIGHTS | dict(weights), {}
    for role in roles if family else ():
        own = members[named[role]] if role in named else family
        member = _best(own, role, wanted[role])
        faces[role] = _set_for(member, role, wanted[role])
        lighter = LIGHTER.get(role)
        if lighter:
            others = members[named[lighter]] if lighter in named else family
            other = _best(others, lighter, wanted[lighter])
            contrast = member.nearest(wanted[role]) - other.nearest(wanted[lighter])
            chosen = role in named and other.file != member.file
            if contrast < CONTRAST and not chosen and member.nearest(wanted[role]) < BOLD:
                faces[role] = faces[role]._replace(embolden=THICKENING)
    for role, file in faces.items():
        load_face(file, in_cell=role in CELL_ROLES)  # so that a font with no digits is refused now
    if "answer" not in named and "given" in faces and "answer" in faces:
        given, answer = load_face(faces["given"]), load_face(faces["answer"])
        if given.weight - answer.weight < CONTRAST:  # a heavy font cannot be made lighter
            faces["answer"] = LATO["answer"]
    return faces


def _members(source: Source) -> list[Member]:
    if isinstance(source, str):
        return [_member(source + ending, 0) for ending in _endings(source)]
    names = [_family_name(source, index) for index in range(member_count(source))] or [""]
    return [_member(source, index) for index, name in enumerate(names) if name == names[0]]


def _endings(family: str) -> Iterable[str]:
    if family not in FAMILIES:
        raise refuse(f"No packaged font is called {quoted(family)}.", suggestion(family, FAMILIES))
    return FAMILIES[family]


def _family_name(path: Path, index: int) -> str:
    face = hb.Face(open_font(path), index)
    return next(filter(None, map(face.get_name, FAMILY_NAMES)), "")


def _member(source: Source, index: int) -> Member:
    face = open_member(source, index)
    style = hb.Font(face).get_style_value
    axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
    italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
    file = FontFile(source, member=index)
    return Member(file, axes, load_face(file).weight, italic)


def _best(members: Iterable[Member], role: Role, weight: float) -> Member:
    """Of two that are as near, the heavier."""
    return min(
        members,
        key=lambda m: (m.italic != ("italic" in role), abs(m.nearest(weight) - weight), -m.weight),
    )


def _set_for(member: Member, role: Role, weight: float) -> FontFile:
    axes = {
        "wght": member.nearest(weight),
        "opsz": DISPLAY_SIZE if role == "heading" else TEXT_SIZE,
    }
    leans = "italic" in role and not member.italic
    if leans:
        axes |= {"ital": 1} if "ital" in member.axes else {"slnt": -12}
    file = member.file._replace(
        axes=tuple((tag, float(value)) for tag, value in axes.items() if tag in member.axes),
        features=("lnum",),
        slant=SLANT * (leans and not {"ital", "slnt"} & set(member.axes)),
    )
    return LATO[role] if file.source == LATO[role].source else file
