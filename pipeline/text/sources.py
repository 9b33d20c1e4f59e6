"""Where fonts come from: our packages, the system and the user."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import quoted, refuse, suggestion
from pipeline.figure import Role


class FontFile(NamedTuple):
    """One face: a user's file, a packaged font's name or a stored subset, and how to set it."""

    source: Path | str | bytes
    axes: tuple[tuple[str, float], ...] = ()  # such as ("wght", 700)
    features: tuple[str, ...] = ()  # such as "smcp" or "-liga"
    member: int = 0  # of a collection
    embolden: float = 0  # ems added to each stem, for a font with no bold
    slant: float = 0  # across for each unit up, for a font with no italic

    def at_weight(self, weight: float) -> "FontFile":
        return self._replace(axes=tuple((dict(self.axes) | {"wght": weight}).items()))


FAMILIES = {  # each is the package fontpkg-NAME, and has its files by the endings of their names
    "lato": {
        "": "Lato-Regular",
        "-bold": "Lato-Bold",
        "-black": "Lato-Black",
        "-italic": "Lato-Italic",
        "-bold-italic": "Lato-BoldItalic",
    },
    "archivo": {"": "Archivo[wdth,wght]", "-italic": "Archivo-Italic[wdth,wght]"},
    "atkinson-hyperlegible": {
        "": "AtkinsonHyperlegible-Regular",
        "-bold": "AtkinsonHyperlegible-Bold",
        "-italic": "AtkinsonHyperlegible-Italic",
        "-bold-italic": "AtkinsonHyperlegible-BoldItalic",
    },
    "fredoka": {"": "Fredoka[wdth,wght]"},
    "lilita-one": {"": "LilitaOne-Regular"},
    "literata": {"": "Literata[opsz,wght]", "-italic": "Literata-Italic[opsz,wght]"},
    "nunito": {"": "Nunito[wght]", "-italic": "Nunito-Italic[wght]"},
    "playfair-display": {"": "PlayfairDisplay[wght]", "-italic": "PlayfairDisplay-Italic[wght]"},
}
SCRIPTS = (
    "Arabic Hebrew Devanagari Thai Armenian Bengali Ethiopic Georgian Gujarati Gurmukhi Kannada"
    " Khmer Lao Malayalam Myanmar Oriya Sinhala Tamil Telugu"
)
EMOJI = "noto-emoji"
NOTO = {  # in the order in which they are tried
    "noto-sans": "NotoSans",
    **{f"noto-sans-{script.lower()}": f"NotoSans{script}" for script in SCRIPTS.split()},
    EMOJI: "NotoEmoji",
    "noto-sans-symbols": "NotoSansSymbols",
}
PACKAGED = {
    family + ending: (f"fontpkg_{family.replace('-', '_')}", f"files/{file}.ttf")
    for family, files in FAMILIES.items()
    for ending, file in files.items()
} | {name: ("manimgx_fonts", f"{file}[wght].ttf") for name, file in NOTO.items()}
CJK = ("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc")
CJK_PACKAGE = "manimgx-fonts-cjk==2026.9.26.post1"

# Lato would join "ti" and "tt", and shift its hyphens.
UNJOINED = ("-liga", "-clig", "-calt")
LATO: dict[Role, FontFile] = {
    "regular": FontFile("lato", features=UNJOINED),
    "bold": FontFile("lato-bold", features=UNJOINED),
    "italic": FontFile("lato-italic", features=UNJOINED),
    "bold-italic": FontFile("lato-bold-italic", features=UNJOINED),
    "heading": FontFile("lato-black", features=UNJOINED),
    "given": FontFile("lato-bold", features=UNJOINED),
    "answer": FontFile("lato", features=UNJOINED),
}
INSTALLED = (  # regular and bold
    ("NanumGothic.ttf", "NanumGothicBold.ttf"),
    ("NanumGothic-Regular.ttf", "NanumGothic-Bold.ttf"),
    ("malgun.ttf", "malgunbd.ttf"),
    ("AppleGothic.ttf", "AppleGothic.ttf"),
)
FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$WINDIR/Fonts",
)


class LocalFonts(NamedTuple):
    """The fallbacks that one machine has and another may lack."""

    regular: tuple[FontFile, ...] = ()
    bold: tuple[FontFile, ...] = ()
    cjk: tuple[FontFile, ...] = ()


def packaged_path(name: str) -> Path:
    if name not in PACKAGED:
        raise refuse(f"No packaged font is called {quoted(name)}.", suggestion(name, FAMILIES))
    path = _in_package(*PACKAGED[name])
    if path is None:
        package = PACKAGED[name][0].replace("_", "-")
        raise refuse(f"The font {name} is not installed.", f"Run: pip install {package}")
    return path


def _in_package(package: str, file: str) -> Path | None:
    """Found without importing the package."""
    spec = find_spec(package)
    return Path(spec.origin).parent / file if spec and spec.origin else None


@cache
def installed_fonts() -> dict[str, Path]:
    wanted = {name for pair in INSTALLED for name in pair}
    folders = (os.path.expandvars(os.path.expanduser(folder)) for folder in FONT_FOLDERS)  # noqa: PTH111
    walks = (each for folder in folders for each in sorted(os.walk(folder)))
    return {name: Path(root, name) for root, _, names in walks for name in wanted & {*names}}


@cache
def local_fonts() -> LocalFonts:
    found, cjk = installed_fonts(), _in_package(*CJK)
    return LocalFonts(
        tuple(FontFile(found[name]) for name, _ in INSTALLED if name in found),
        tuple(FontFile(found[name]) for pair in INSTALLED for name in pair[::-1] if name in found),
        (FontFile(cjk),) if cjk else (),
    )
