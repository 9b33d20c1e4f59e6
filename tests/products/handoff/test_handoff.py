import hashlib
import re
import zipfile
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import pipeline
from pipeline.catalog.workers import Workers
from pipeline.figure import INCH, MM, Group
from pipeline.products.design import printer_for
from pipeline.products.draft import Drafter
from pipeline.products.handoff import make_cover
from pipeline.progress import quietly
from pipeline.puzzles.registry import FAMILIES
from tests.support import ROOT, outside, page_image, page_texts, refusal

BASE = {
    "title": "Proof",
    "author": "Example Press",
    "year": 2026,
    "seed": "own",
    "level": "easy",
    "count": 6,
}
LONG = (
    "The Really Quite Extraordinarily Long Collection of Sudoku Puzzles for Rainy Days, Volume 12"
)
PROFILES = {"shop": {}, "kdp": {}, "ingramspark": {"spine": "0.2in"}, "lulu": {}}


def handoff(profile="shop", printing=None, **settings):
    return pipeline.build_handoff(
        BASE | {"print": {"profile": profile, **PROFILES[profile], **(printing or {})}} | settings
    )


def draft(profile, **settings):
    config = pipeline.load_config(
        BASE | {"print": {"profile": profile, **PROFILES[profile]}, "size": 4} | settings
    )
    return Drafter(config, printer_for(config), Workers(1), quietly).drawn()


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return pipeline.build_handoff(
        pipeline.load_config(ROOT / "configs/kdp.yaml", isbn="978-0-306-40615-7"),
        tmp_path_factory.mktemp("kdp"),
        jobs=1,
    )


def test_the_package_is_whole(package):
    folder = package.folder
    with zipfile.ZipFile(folder / "handoff.zip") as archive:
        assert {*archive.namelist(), "handoff.zip"} == {path.name for path in folder.iterdir()}
        assert all(
            archive.read(name) == (folder / name).read_bytes() for name in archive.namelist()
        )
    sums = dict(line.split()[::-1] for line in (folder / "SHA256SUMS").read_text().splitlines())
    assert len(sums) == 6 and all(
        hashlib.sha256((folder / name).read_bytes()).hexdigest() == digest
        for name, digest in sums.items()
    )
    (ticket,) = page_texts(folder / "job-ticket.pdf")
    assert all(
        word in ticket
        for word in (
            "6.000 × 9.000 in",
            "170",
            "White",
            "Perfect",
            "0.383 in",
            "black only",
            "Copies",
        )
    )
    assert all(
        text in page_texts(folder / "interior.pdf")[1]
        for text in ("© 2026", "Published by", "978-0-306-40615-7")
    )
    assert any("publish" in note for note in package.notes) and any(
        "seed" in note for note in package.notes
    )


def test_outside_tools_accept_the_files(package):
    for name in ("interior.pdf", "cover.pdf"):
        assert "No syntax or stream encoding errors" in outside(
            "qpdf", "--check", package.folder / name
        )
        assert all(
            " yes yes yes " in line
            for line in outside("pdffonts", package.folder / name).splitlines()[2:]
        )
    inks = outside(
        "gs", "-q", "-r30", "-o", "-", "-sDEVICE=inkcov", package.folder / "interior.pdf"
    ).splitlines()
    assert len(inks) == 170 and all(
        line.split()[:3] == ["0.00000"] * 3 and float(line.split()[3]) for line in inks
    )
    page_image(package.folder / "cover.pdf", 1, 300).save("cover.png")
    assert outside("zbarimg", "-q", "--raw", "cover.png").split() == ["9780306406157"]


def test_the_cover_has_kdps_size_and_a_spine_title(package):
    with pikepdf.open(package.folder / "cover.pdf") as pdf:
        assert [float(edge) / INCH for edge in pdf.pages[0].mediabox[2:]] == pytest.approx(
            [12.25 + 170 * 0.002252, 9.25], abs=0.001
        )
    assert page_texts(package.folder / "cover.pdf")[0].count("Coffee Break Sudoku") == 3


TRIMS = [("5x8in", 1, LONG), ("6x9in", 2, "A"), ("8.5x11in", 4, "W" * 60), ("A4", 6, LONG * 2)]


@pytest.mark.parametrize(
    ("profile", "size", "layout", "title"),
    [(profile, *trim) for profile, trim in zip(PROFILES, TRIMS, strict=True)],
)
def test_profiles_across_trims_layouts_and_titles(profile, size, layout, title):
    sections = [{"title": LONG, "count": 7}, {"puzzle": "maze", "size": 5, "count": 1}]
    built = handoff(
        profile, page=size, layout=layout, title=title, subtitle=LONG, sections=sections
    )
    records, texts = built.manifest["puzzles"], page_texts(built.folder / "interior.pdf")
    assert records[0]["page"] % 2 == records[7]["page"] % 2 == records[0]["solution_page"] % 2 == 1
    assert len(texts) % (4 if profile == "shop" else 2) == 0 and len(texts) >= {
        "kdp": 24,
        "ingramspark": 18,
        "lulu": 32,
    }.get(profile, 4)
    assert [text for text in texts if not text] == [""] * (profile == "ingramspark")
    for text in (texts[0], page_texts(built.folder / "cover.pdf")[0]):
        assert title.replace(" ", "") in text.replace(" ", "")


@pytest.mark.parametrize(
    ("profile", "pages", "inches"),
    [
        ("kdp", 150, 12 / 25.4),
        ("kdp", 152, 0.5),
        ("kdp", 300, 0.5),
        ("kdp", 302, 0.625),
        ("kdp", 502, 0.75),
        ("kdp", 702, 0.875),
        ("lulu", 60, 0.5),
        ("lulu", 62, 0.625),
        ("lulu", 152, 1),
        ("lulu", 402, 1.125),
        ("lulu", 602, 1.25),
        ("ingramspark", 400, 0.5),
    ],
)
def test_the_gutter_follows_the_final_page_count(profile, pages, inches):
    bare = {"title_page": False, "rules": False, "layout": {"per_page": 1, "solutions_per_page": 1}}
    book = (
        draft(profile, count=pages // 2 - pages // 2 % 2, **bare).book
        if pages % 4 == 0
        else draft(profile, count=pages // 2 - 1, **bare | {"title_page": True}).book
    )
    assert len(book.pages) == pages + 2 * (profile == "ingramspark")
    assert book.margins.gutter == pytest.approx(inches * INCH)
    assert book.puzzles[0].box.x - book.puzzles[1].box.x == pytest.approx(
        book.margins.gutter - book.margins.outer
    )


@pytest.mark.parametrize(
    ("profile", "settings", "words"),
    [
        ("lulu", {"page": {"margin": "12mm"}}, "12.7 mm"),
        ("kdp", {"page": {"margin": "12mm"}, "count": 160, "layout": 1}, "12.7 mm"),
        ("kdp", {"count": 900, "layout": 1}, "at most 780"),
        ("kdp", {"printing": {"crop_marks": True}}, "forbids"),
        ("kdp", {"page": "A3"}, "page size"),
        ("ingramspark", {"printing": {"spine": None}}, "template for 18 pages"),
        ("shop", {"title": None}, "title"),
    ],
)
def test_a_setting_that_breaks_the_profile_gives_the_figure(profile, settings, words):
    assert words in refusal(handoff, profile, **settings)
    assert not Path("output").exists()


def test_raised_defaults_are_noted_and_figures_can_be_corrected():
    assert any("12.7 mm" in note for note in draft("lulu").notes)
    assert handoff("kdp", {"figures": {"min_pages": 10}}).manifest["pages"] == 10


@pytest.mark.parametrize(
    ("profile", "printing", "extra"),
    [
        ("shop", {"crop_marks": True}, (20 * MM, 20 * MM)),
        ("kdp", {"bleed": True}, (9, 18)),
        ("lulu", {"bleed": True}, (18, 18)),
    ],
)
def test_bleed_and_marks_grow_the_media_not_the_trim(profile, printing, extra):
    with pikepdf.open(handoff(profile, printing, page="6x9in").folder / "interior.pdf") as pdf:
        for page in pdf.pages[:2]:
            trim, media = pikepdf.Rectangle(page.trimbox), pikepdf.Rectangle(page.mediabox)
            assert (
                trim.width,
                trim.height,
                media.width - 432,
                media.height - 648,
            ) == pytest.approx((432, 648, *extra), abs=0.01)


@pytest.mark.parametrize(
    ("profile", "pages", "inches", "has_text"),
    [
        ("kdp", 78, 0.1757, False),
        ("kdp", 120, 0.2702, True),
        ("lulu", 80, 0.2402, False),
        ("lulu", 100, 0.2852, True),
        ("shop", 40, 0, False),
    ],
)
def test_spines(profile, pages, inches, has_text):
    made = draft(profile)
    cover = make_cover(made, printer_for(made.config), pages)
    assert cover.spine / INCH == pytest.approx(inches, abs=0.0001)
    assert (
        any(isinstance(item, Group) and item.turn == 90 for item in cover.figure.items) == has_text
    )


@pytest.mark.parametrize(("pixels", "warned"), [((600, 900), True), ((1240, 1880), False)])
def test_a_front_picture_becomes_cmyk_and_warns_under_300_dpi(pixels, warned):
    Image.new("RGBA", pixels, (200, 30, 30, 255)).save("front.png")
    built = handoff(page="4x6in", size=4, count=1, cover={"image": "front.png"})
    assert any("dpi" in note for note in built.notes) == warned
    outside("pdftoppm", "-r", 10, "-png", "-singlefile", built.folder / "cover.pdf", "cover")
    with Image.open("cover.png") as image:
        red, green, _ = image.getpixel((62, 30))
    assert red > 150 > 90 > green


def test_no_package_is_written_when_the_renderer_misprints(monkeypatch):
    drawing = FAMILIES["sudoku"].drawing
    real = drawing.draw
    monkeypatch.setattr(
        drawing,
        "draw",
        lambda board, *rest: real(board._replace(cells=bytes(27) + board.cells[27:]), *rest),
    )
    assert re.search(r"page \d+, 9-2-\w+: .*improper(.|\n)*No package", refusal(handoff))
    assert not Path("output").exists()


def test_each_book_has_its_own_cover_puzzle_and_a_book_never_overwrites_a_package():
    covers = [page_texts(handoff(seed=seed, size=4, count=1).folder / "cover.pdf") for seed in "ab"]
    assert covers[0] != covers[1]
    assert "package" in refusal(pipeline.build_book, BASE, "output/book/handoff")
    assert pipeline.verify("output/book").ok


def test_crop_marks_pass_in_large_print():
    built = handoff("shop", {"crop_marks": True}, large_print=True, count=1)
    assert "PASSED" in (built.folder / "preflight.txt").read_text()
