from itertools import combinations

import pytest

from pipeline.colour import is_coloured
from pipeline.figure import BLACK, PICTOGRAM_SIDE, WHITE
from pipeline.locales import words_in
from pipeline.pictures import in_one_ink
from pipeline.pictures.built_in import picture_names
from pipeline.pictures.gallery import Gallery
from pipeline.pictures.likeness import distance, glances
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.sudoku.pictures import ANSWER, least_cell
from pipeline.render.paths import bounds_of, path_of
from pipeline.symbols import SETS, entries_of, spoken_name
from tests.pictures.samples import GROUND, on_ground
from tests.support import ROOT


@pytest.mark.parametrize("name", SETS)
def test_a_set_is_easy_to_tell_apart_in_black(name):
    pictures = Gallery().pictures(name)
    assert {shape.fill for each in pictures for shape in each.items} == {BLACK, WHITE}
    seen = glances(pictures[:9])
    assert len(seen) == 9
    for count, least in ((4, 0.24), (6, 0.23), (9, 0.2)):
        assert min(distance(*pair) for pair in combinations(seen[:count], 2)) > least


def test_every_picture_has_a_name_and_fills_its_square():
    words, gallery = words_in(), Gallery(colour=True)
    for name in picture_names():
        assert words(f"picture.{name}")
        picture = gallery.picture(name)
        box = bounds_of([picture.lines])
        assert box.centre == pytest.approx((50, 50), abs=0.1)
        assert 89 < max(box[2:]) < PICTOGRAM_SIDE + 0.1
        assert is_coloured(picture.items[-1].fill)


def test_the_docs_list_every_set():
    page = (ROOT / "docs/design.md").read_text("utf-8")
    for name in SETS:
        assert f"| `{name}` | {', '.join(entries_of(name)).replace('_', ' ')} |" in page


def test_the_smallest_picture_has_lines_that_a_photocopier_keeps():
    outer, inner, *_ = path_of(Gallery().picture("egg").lines).contours
    line = (inner.bounds[1] - outer.bounds[1]) / PICTOGRAM_SIDE
    for options in (DrawingOptions(), DrawingOptions(min_line=0.75, min_type=16)):
        assert least_cell(options, solved=True) * ANSWER * line >= options.min_line


def test_a_picture_hides_its_ground_but_in_one_ink_it_does_not():
    star = Gallery(colour=True).picture("⭐")
    assert on_ground(star.items).getpixel((50, 55)) == (255, 217, 59)
    lines = on_ground(in_one_ink(star, WHITE).items)
    assert lines.getpixel((50, 55)) == GROUND
    assert (255, 255, 255) in {colour for _, colour in lines.getcolors()}


@pytest.mark.parametrize(
    ("typed", "english", "korean"),
    [("🐯", "tiger face", "🐯"), ("🍏", "green apple", "🍏"), ("🧑‍🚀", "🧑‍🚀", "🧑‍🚀")],
)
def test_any_other_emoji_is_named_or_shown(typed, english, korean):
    name = Gallery().picture(typed).name
    assert [spoken_name(name, words_in(each)) for each in ("en", "ko")] == [english, korean]


@pytest.mark.parametrize(
    ("typed", "name"), [("☀️", "sun"), ("🍎", "apple"), ("Ice cream", "ice_cream"), ("❤️", "heart")]
)
def test_a_built_in_picture_is_known_however_it_is_typed(typed, name):
    assert Gallery().picture(typed).name == name
