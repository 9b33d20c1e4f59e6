from math import inf
from pathlib import Path

import pytest
from PIL import Image

from pipeline.figure import BLACK
from pipeline.pictures import dpi_at, in_one_ink, load_picture, picture_notes
from pipeline.pictures.files import load_pictogram
from tests.pictures.samples import GROUND, disc, is_near, on_ground, svg
from tests.support import refusal, write

RED, DARK = (255, 0, 0), (0, 0, 0)
LEFT = '<rect id="r" width="50" height="100" fill="red"/>'
WHOLE = '<rect width="100" height="100" {}/>'
HALF_CLIP = '<clipPath id="c"><rect width="50" height="100"/></clipPath>'
STOPS = '<stop stop-color="red"/><stop style="stop-color:blue"/>'
FADE = f'<linearGradient id="g">{STOPS}</linearGradient>'


def look(path, colour=True):
    figure = load_picture(path, colour=colour)
    return on_ground(figure.items, figure.width)


@pytest.mark.parametrize(
    "body",
    [
        LEFT,
        '<path d="M25 0V100" stroke="red" stroke-width="40"/>',
        '<path d="M0 50H100" stroke="red" stroke-width="20" stroke-dasharray="50"/>',
        '<path d="M2.5 0V100" stroke="red" stroke-width="4" transform="scale(10 1)"/>',
        '<path d="M5 50a20 20 0 1 0 40 0a20 20 0 1 0 -40 0" fill="#f00"/>',
        '<path d="M0 0H100V100H0zM60 20H90V80H60z" fill="red" fill-rule="evenodd"/>',
        '<rect class="a" width="50" height="100"/><style>.a{fill:red}</style>',
        HALF_CLIP + WHOLE.format('fill="red" clip-path="url(#c)"'),
        HALF_CLIP + WHOLE.format('style="fill:red;clip-path:url(#c)"'),
        HALF_CLIP + "<style>.a{clip-path:url(#c);fill:red}</style>" + WHOLE.format('class="a"'),
        '<g clip-path="url(#c)">' + WHOLE.format('fill="red"') + f"</g><defs>{HALF_CLIP}</defs>",
        f'<defs>{HALF_CLIP}</defs><g transform="matrix(-1 0 0 1 50 0)" clip-path="url(#c)">'
        '<rect x="-50" width="100" height="100" fill="red"/></g>',
        f'<defs>{LEFT}</defs><use xlink:href="#r"/>',
        '<symbol id="s" viewBox="0 0 2 2"><rect width="2" height="2" fill="red"/></symbol>'
        '<use href="#s" y="25" width="50" height="50"/>',
        f'{LEFT}<g display="none"><text>x</text>{WHOLE.format("")}</g>',
        f'<a href="x">{LEFT}</a><script>alert(1)</script>',
        f"<switch><foreignObject/><g>{LEFT}</g></switch>",
        '<svg width="50" height="100" viewBox="0 0 1 2"><path d="M0 0H1V2H0" fill="red"/></svg>',
        '<rect width="50%" height="100%" color="red" fill="currentColor"/>',
    ],
)
def test_an_svg_is_drawn_as_a_browser_would(body):
    image = look(svg(body))
    assert (image.getpixel((25, 50)), image.getpixel((75, 50))) == (RED, GROUND)
    assert picture_notes(Path("art.svg")) == []


@pytest.mark.parametrize(
    ("body", "colour", "note"),
    [
        (FADE + WHOLE.format('fill="url(#g)"'), (128, 0, 128), "gradients"),
        ('<g opacity=".5">' + WHOLE.format('fill="red"') + "</g>", (255, 128, 128), "see-through"),
        (WHOLE.format('fill="red" fill-opacity=".5"'), (255, 128, 128), "see-through"),
        ('<filter id="f"/>' + WHOLE.format('fill="red" filter="url(#f)"'), RED, "filters"),
    ],
)
def test_what_is_flattened_is_named(body, colour, note):
    assert is_near(look(svg(body)).getpixel((50, 50)), colour)
    assert [note in each for each in picture_notes(Path("art.svg"))] == [True]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<text>Hi</text>", "Convert the text to paths"),
        ('<image href="other.png"/>', "a picture inside it"),
        ('<use href="other.svg#a"/>', "not in the file"),
        ('<g id="a"><use href="#a"/></g>', "nests them"),
        ('<mask id="m"/>' + WHOLE.format('mask="url(#m)"'), "a mask"),
        ('<pattern id="p"/>' + WHOLE.format('fill="url(#p)"'), "a pattern"),
        ('<path d="M0 0L10 10 L x"/>', "cannot be read"),
        (WHOLE.format('fill="var(--brand)"'), "a variable"),
        ("<rect", "damaged"),
        ("", "draws nothing"),
    ],
)
def test_what_cannot_be_drawn_is_refused(body, cause):
    message = refusal(load_picture, svg(body), colour=True)
    assert message.startswith("art.svg: ")
    assert cause in message


def test_entities_are_refused_but_not_illustrators_namespaces():
    own = '<!DOCTYPE svg [<!ENTITY a "red">]>'
    assert "entities" in refusal(load_picture, svg(LEFT, prologue=own), colour=True)
    adobe = '<!DOCTYPE svg [<!ENTITY ns_ai "adobe">]>'
    assert look(svg(f'<g xmlns:i="&ns_ai;">{LEFT}</g>', prologue=adobe)).getpixel((25, 50)) == RED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_svg_is_read_however_it_was_saved_or_named(encoding):
    Path("art.png").write_bytes(svg(LEFT).read_text().encode(encoding))
    assert look(Path("art.png")).getpixel((25, 50)) == RED


@pytest.mark.parametrize("size", ['width="1em" height="1em"', 'height="50"', 'width="100%"', ""])
def test_an_svg_of_no_fixed_size_goes_by_its_view_box(size):
    path = write("icon.svg", f'<svg {size} viewBox="0 0 300 100">{LEFT}</svg>')
    figure = load_picture(path, colour=True)
    assert figure.width / figure.height == pytest.approx(3)


def test_a_picture_keeps_its_proportions_and_tells_its_dpi():
    Image.new("RGB", (300, 100), "red").save("wide.jpg")
    photo = load_picture(Path("wide.jpg"), colour=True)
    wide = write("wide.svg", f'<svg width="6cm" height="2cm" viewBox="0 0 300 100">{LEFT}</svg>')
    drawing = load_picture(wide, colour=True)
    assert [each.width / each.height for each in (photo, drawing)] == pytest.approx([3, 3])
    assert (dpi_at(photo, 144), dpi_at(drawing, 144)) == (pytest.approx(150), inf)


@pytest.mark.parametrize("colour", [True, False])
def test_what_is_transparent_is_cut_away(colour):
    image = look(disc("moon.png", "red", bitten=True), colour)
    assert [image.getpixel(spot) for spot in ((2, 2), (75, 40))] == [GROUND, GROUND]
    assert is_near(image.getpixel((20, 60)), RED if colour else (76, 76, 76))


def test_a_symbol_loses_its_white_ground_and_its_margin():
    ground = WHOLE.format('fill="#fff"') + '<circle cx="20" cy="20" r="9" fill="red"/>'
    for path in (disc("ball.jpg", "red", ground="white"), svg(ground)):
        image = on_ground(load_pictogram(path, colour=True).items)
        assert image.getpixel((8, 8)) == GROUND
        assert is_near(image.getpixel((50, 90)), RED)


def test_a_pale_symbol_gains_an_outline_in_black_and_in_one_ink():
    for path in (disc("ball.png", "yellow"), svg('<circle cx="50" cy="50" r="9" fill="#ff0"/>')):
        assert is_near(on_ground(load_pictogram(path, colour=False).items).getpixel((50, 1)), DARK)
        lines = on_ground(in_one_ink(load_pictogram(path, colour=True), BLACK).items)
        assert lines.getpixel((50, 50)) == GROUND
        assert is_near(lines.getpixel((50, 3)), DARK)


def test_a_dark_symbol_on_white_gains_no_outline():
    assert len(load_pictogram(disc("ball.jpg", ground="white"), colour=False).items) == 1


def test_a_damaged_or_blank_file_is_named():
    Path("cut.png").write_bytes(disc("whole.png").read_bytes()[:200])
    disc("blank.png", (0, 0, 0, 0))
    for name, cause in (("cut", "cannot be read"), ("blank", "blank"), ("lost", "no such file")):
        message = refusal(load_pictogram, Path(f"{name}.png"), colour=True)
        assert message.startswith(f"{name}.png: ")
        assert cause in message
