"""A book's theme on its site."""

from itertools import product
from pathlib import Path

from fontTools.ttLib import TTFont

from pipeline.colour import contrast
from pipeline.web.theme import theme_colours
from tests.text.samples import cut, saved
from tests.web.sites import book, build

SOFT_TEXT = (0.29, 0.31, 0.35), (0.76, 0.79, 0.82)  # the game's faintest, in light and dark


def fonts(folder="site"):
    return [TTFont(path) for path in Path(folder).rglob("*.ttf")]


def test_any_accent_leaves_the_text_readable_in_both_modes():
    for colour in product((0, 0.3, 0.55, 0.8, 1), repeat=3):
        for inks, text in zip(theme_colours(colour, colour), SOFT_TEXT, strict=True):
            assert contrast(inks["brand"], inks["on-brand"]) >= 4.5
            assert contrast(inks["page"], text) >= 4.5


def test_an_open_font_is_cut_down_with_its_licence_and_without_its_reserved_name():
    build(book("Œuvre Ж", count=1, fonts={"heading": "playfair-display 600"}))
    (font,) = fonts()
    assert {name.nameID for name in font["name"].names} <= {0, 13, 14} and "fvar" not in font
    assert {ord("Œ"), ord("Ж")} <= font.getBestCmap().keys()
    (licence,) = Path("site").rglob("*.txt")
    assert "Open Font License" in licence.read_text()


def test_a_font_of_unknown_licence_is_copied_only_when_asked():
    font = cut()
    font["name"].removeNames(nameID=0)
    config = book("Own", count=1, fonts={"heading": str(saved(font))})
    assert "web_fonts: true" in build(config).notes[0] and not fonts()
    assert not build(config | {"web_fonts": True}).notes and len(fonts()) == 1
    assert "no effect" in build(book("Own", count=1, web_fonts=True)).notes[0] and not fonts()
