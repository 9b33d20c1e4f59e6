"""A book's fonts, cut down for the web where their licences allow it."""

import re
from pathlib import Path, PurePosixPath

import uharfbuzz as hb

from pipeline.errors import listed, refuse
from pipeline.figure import Role
from pipeline.text.fonts import Fonts
from pipeline.text.opening import open_member
from pipeline.text.sources import FontFile, packaged_path
from pipeline.web.assets import Assets

# Each of the player's properties, with the roles that it takes and the weights that they serve.
USES: dict[str, dict[Role, str]] = {
    "font": {"regular": "400", "bold": "700"},
    "heading-font": {"heading": "100 900"},
    "digit-font": {"answer": "400", "given": "700"},
}
LATIN = {*range(0x20, 0x180), *range(0x2010, 0x2027), 0x202F, 0x2039, 0x203A, 0x20AC, 0x2212}
# A cut-down font may not carry a reserved name, but must carry its copyright and its licence.
NOTICES = (0, 13, 14)  # their name IDs, and that of the licence's address
OPEN_LICENCE = re.compile(r"(?i)open ?font ?licen[sc]e|sil\.org/OFL|apache licen[sc]e")


def font_rules(
    fonts: Fonts, text: str, assets: Assets, *, licensed: bool
) -> tuple[list[str], list[str]]:
    """CSS for the faces that a theme sets, and notes. `text` has what is needed beyond Latin."""
    rules, characters = [], LATIN | {*map(ord, text)}
    private = {file.source for file in fonts.faces.values() if not _is_open(file)}
    for use, weights in USES.items():
        files = {weight: fonts.faces.get(role) for role, weight in weights.items()}
        faces = [
            _face(f"Book {use}", weight, file, characters, assets)
            for weight, file in files.items()
            # A browser thickens a face that has no bold by itself.
            if file
            and (licensed or file.source not in private)
            and not (file.embolden and weight == "700")
        ]
        if faces:
            rules += [*faces, f':root {{ --theme-{use}: "Book {use}", system-ui, sans-serif; }}']
    return rules, _notes(sorted(Path(str(each)).name for each in private), licensed)


def _notes(private: list[str], licensed: bool) -> list[str]:
    if private and not licensed:
        return [
            f"The site does without {listed(private, 'and')}, since anyone could copy a font from"
            " it. If the licence allows use on the web, add 'web_fonts: true'."
        ]
    if licensed and not private:
        return ["'web_fonts' has no effect, since every font here has an open licence."]
    return []


def _is_open(file: FontFile) -> bool:
    if not isinstance(file.source, Path):
        return True
    face = open_member(file.source, file.member)
    return any(OPEN_LICENCE.search(face.get_name(each) or "") for each in NOTICES)


def _face(family: str, weight: str, file: FontFile, characters: set[int], assets: Assets) -> str:
    name, notice = PurePosixPath(assets.add(_cut_down(file, characters), ".ttf")).name, ""
    if isinstance(file.source, str):
        licence = (packaged_path(file.source).parents[1] / "LICENSE").read_bytes()
        notice = f" /* Its licence is {PurePosixPath(assets.add(licence, '.txt')).name} */"
    return (
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; font-display: swap;'
        f' font-feature-settings: "lnum"; src: url({name}); }}{notice}'
    )


def _cut_down(file: FontFile, characters: set[int]) -> bytes:
    face, request = open_member(file.source, file.member), hb.SubsetInput()
    request.unicode_set.update(characters)
    request.layout_feature_tag_set.update({int.from_bytes(tag) for tag in (b"lnum", b"tnum")})
    request.name_id_set.clear()
    request.name_id_set.update(set(NOTICES))
    request.drop_table_tag_set.add(int.from_bytes(b"STAT"))  # it would keep names
    request.flags = hb.SubsetFlags.NO_HINTING
    request.pin_all_axes_to_default(face)
    for axis, value in file.axes:
        request.pin_axis_location(face, axis, value)
    try:
        return bytes(hb.subset(face, request).blob.data)
    except RuntimeError:
        raise refuse("This font is damaged.", "Use another copy of it.", file.source) from None
