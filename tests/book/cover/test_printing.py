import io
import random
from itertools import groupby
from statistics import median

import pikepdf
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageDraw

import pipeline
from pipeline.catalog.workers import Workers
from pipeline.config.colours import COLOURS
from pipeline.figure import INCH, MM, Group, Page, Row, Shape, Text, flatten
from pipeline.products.design import printer_for
from pipeline.products.draft import Drafter
from pipeline.products.handoff import make_cover
from pipeline.progress import quietly
from pipeline.render.pdf import Info, to_pdf
from pipeline.verification.inspector import Inspector, Limits
from tests.support import faults, outside

BOOK = {"title": "Proof", "size": 4, "level": "easy", "count": 1, "seed": "own", "page": "6x9in"}
ISBN = "978-0-306-40615-7"
INGRAM = {"profile": "ingramspark", "spine": "0.3in"}
SAFE = {"shop": 6 * MM, "kdp": 0.25 * INCH, "ingramspark": 0.5 * INCH, "lulu": 0.5 * INCH}
SPACES = {"shop": (2, 1.2), "kdp": (2, 1.2), "ingramspark": (1.75, 1), "lulu": (3.625, 1.25)}
FOLD = 0.0625 * INCH
CROWDED = {
    "title": "ẴÉÅ jÿ Wide Words for Whiling Away a Wet Weekend",
    "subtitle": "justly jolly jottings " * 4,
    "author": "Åsa Gyllenhjelm-Quigley, " * 4,
    "publisher": "jiggly gypsy quay press " * 3,
    "cover": {"blurb": "jiffy " * 90},
    "isbn": ISBN,
}


def cover_of(profile, spine="0.3in", **settings):
    config = pipeline.load_config(BOOK | {"print": {"profile": profile, "spine": spine}} | settings)
    printer = printer_for(config)
    draft = Drafter(config, printer, Workers(1), quietly).drawn()
    return make_cover(draft, printer, 200), draft.style.fonts


def rendered(figure, fonts, scale):
    with pdfium.PdfDocument(to_pdf([Page(figure)], fonts, Info("Cover"))) as document:
        return document[0].render(scale, grayscale=True).to_pil().copy()


def only_text(items):
    """In black, whatever its colour."""
    for item in items:
        if isinstance(item, Group):
            yield item._replace(items=tuple(only_text(item.items)))
        elif isinstance(item, Text | Row):
            yield item._replace(ink=0.0) if isinstance(item, Text) else item


def text_ink(cover, fonts, scale):
    figure = cover.figure._replace(items=tuple(only_text(cover.figure.items)))
    return ImageChops.invert(rendered(figure, fonts, scale)).point(lambda dot: 255 * (dot > 100))


@pytest.mark.parametrize("profile", SAFE)
@pytest.mark.parametrize("page", ["4.25x6.87in", "8.25x6in"])
def test_rendered_text_keeps_the_printers_clearances(profile, page):
    cover, fonts = cover_of(profile, page=page, **CROWDED)
    ink, safe, height = text_ink(cover, fonts, 2), SAFE[profile], cover.figure.height
    width = (cover.figure.width - cover.spine) / 2
    for left, right in (
        (safe, width - safe),
        (width + FOLD, width + cover.spine - FOLD),
        (width + cover.spine + safe, cover.figure.width - safe),
    ):
        area = [round(edge * 2) for edge in (left, safe, right, height - safe)]
        assert ink.crop(area).getbbox()
        ImageDraw.Draw(ink).rectangle(area, fill=0)
    assert ink.getbbox() is None


@pytest.mark.parametrize("title", ["Plain", "ÉTÉ À Ångström", "Ẵ gjpq Ç"])
def test_the_spines_real_glyphs_clear_the_folds(title):
    cover, fonts = cover_of("kdp", title=title, author="Ÿves", page="4x6in")
    ink, fold = text_ink(cover, fonts, 5), 4 * INCH
    left, _, right, _ = ink.crop((fold * 5, 0, (fold + cover.spine) * 5, ink.height)).getbbox()
    assert FOLD - 0.2 <= left / 5 < right / 5 <= cover.spine - FOLD + 0.2


@pytest.mark.parametrize("profile", SPACES)
def test_the_barcode_has_gs1s_proportions_fits_its_space_and_scans(profile):
    cover, fonts = cover_of(profile, isbn=ISBN)
    inset, (across, down) = max(SAFE[profile], 0.25 * INCH), SPACES[profile]
    right, bottom, scale = 6 * INCH - inset, 9 * INCH - inset, 300 / INCH
    edges = (right - across * INCH, bottom - down * INCH, right, bottom)
    space = rendered(cover.figure, fonts, scale).crop([round(edge * scale) for edge in edges])
    space.save("space.png")
    dark = space.point(lambda dot: 255 * (dot < 200)).crop(
        (2, 2, space.width - 2, space.height - 2)
    )
    left, top, right, bottom = dark.getbbox()
    assert min(left, top, dark.width - right, dark.height - bottom) > 5
    middle = dark.height // 2
    start, _, end, _ = dark.crop((0, middle, dark.width, middle + 1)).getbbox()
    columns = (dark.crop((x, 0, x + 1, dark.height)).tobytes() for x in range(start, end))
    runs = (max((len([*run]) for on, run in groupby(each) if on), default=0) for each in columns)
    tall = median(run for run in runs if run > dark.height / 2) / scale / MM
    assert tall >= (18.28 if profile == "ingramspark" else 22.85) - 0.1
    assert tall / ((end - start) / 95 / scale / MM) == pytest.approx(22.85 / 0.33, rel=0.02)
    assert outside("zbarimg", "-q", "--raw", "space.png").split() == ["9780306406157"]


def totals(cover):
    shapes = [item for item in flatten(cover.figure.items) if isinstance(item, Shape)]
    return [sum(shape.fill) for shape in shapes if isinstance(shape.fill, tuple)]


@pytest.mark.parametrize("colour", [*COLOURS, "100 100 100 100", "100 100 100 0", "#000033"])
def test_every_shade_is_within_the_ink_limit_and_a_change_is_noted(colour):
    free, held = (cover_of(each, cover={"colour": colour})[0] for each in ("kdp", "ingramspark"))
    assert max(totals(held)) <= 2.4 + 1e-6
    was_over = max(totals(free)) > 2.4
    assert any("240 %" in note for note in held.notes) == was_over
    assert was_over or totals(held) == totals(free)


def ink_faults(path):
    with pikepdf.open(path) as pdf:
        return [text for _, text in Inspector(Limits(0, 0, False, True, 2.4)).check(pdf.pages[0])]


def test_a_heavy_picture_is_reduced_and_fails_the_check_if_it_is_not():
    picture = Image.frombytes("CMYK", (90, 130), random.Random(1).randbytes(90 * 130 * 4))
    picture.paste((20, 200, 30, 10), (0, 0, 90, 40))
    picture.save("front.tif")
    settings = BOOK | {"cover": {"image": "front.tif"}}
    free = pipeline.build_handoff(settings, "free")
    assert "A picture has 3" in ink_faults(free.folder / "cover.pdf")[0]
    held = pipeline.build_handoff(settings | {"print": INGRAM}, "held")
    assert any("picture's darkest" in note for note in held.notes)
    outside("gs", "-q", "-r20", "-o", "inks.tif", "-sDEVICE=tiff32nc", held.folder / "cover.pdf")
    with Image.open("inks.tif") as inks:
        dots = inks.tobytes()
        assert 2.2 < max(sum(dots[at : at + 4]) for at in range(0, len(dots), 4)) / 255 <= 2.4
        assert inks.getpixel((200, 15)) == pytest.approx((20, 200, 30, 10), abs=3)


HEAVY = (
    b"1 1 .5 0 k 0 0 9 9 re f",
    b"1 1 .5 0 K 1 w 0 0 9 9 re S",
    b"/DeviceCMYK cs 1 1 .5 0 scn 0 0 9 9 re f",
)


def test_verify_fails_on_too_much_ink():
    built = pipeline.build_handoff(BOOK | {"print": INGRAM, "cover": {"colour": "navy"}})
    cover = built.folder / "cover.pdf"
    sound = cover.read_bytes()
    for paint in HEAVY:
        with pikepdf.open(io.BytesIO(sound)) as pdf:
            pdf.pages[0].contents_add(paint)
            pdf.save(cover)
        assert any("250 % of ink" in each for each in faults(built)), paint


def test_a_shops_own_figures_are_kept():
    printing = {"figures": {"max_ink": 200, "cover_margin": "20mm"}}
    cover, fonts = cover_of("shop", print=printing, cover={"colour": "navy"})
    assert max(totals(cover)) == pytest.approx(2)
    assert text_ink(cover, fonts, 1).getbbox()[3] <= 9 * INCH - 20 * MM
