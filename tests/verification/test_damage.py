"""Every check fails on a PDF that was damaged on purpose."""

import re
import shutil
from pathlib import Path

import pikepdf
import pytest

import pipeline
from pipeline.verification import run
from tests.support import refusal
from tests.verification.copies import Copy, keys_of

CONFIG = {
    "title": "Proof",
    "seed": "own",
    "print": {"profile": "kdp", "figures": {"min_pages": 2}},
    "page": "6x9in",
    "rules": False,
    "player": "https://example.org/",
    "count": 1,
    "layout": 2,
    "sections": [
        {"level": "normal", "count": 2},
        {"variant": "jigsaw", "size": 6},
        {"puzzle": "maze", "size": 5},
        {"puzzle": "apart", "size": 12},
    ],
}
ROW = re.compile(rb"\[-?[\d.]+<[^\]]*\]TJ")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return pipeline.build_handoff(CONFIG, tmp_path_factory.mktemp("proof"), jobs=1).folder


@pytest.fixture(scope="module")
def sound_pages(original):
    """What `verify` reads on each undamaged page."""
    found, check_pages = {}, run.check_pages

    def keeping(file, style, claims):
        results = check_pages(file, style, claims)
        found.update(zip(keys_of(file, claims), results, strict=True))
        return results

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(run, "check_pages", keeping)
        assert pipeline.verify(original, jobs=1).faults == []
    return found


@pytest.fixture
def only_changed_pages(sound_pages, monkeypatch):
    """Rendering the same sound pages for every kind of damage would take most of the time."""
    check_pages = run.check_pages

    def sparing(file, style, claims):
        known = [sound_pages.get(key) for key in keys_of(file, claims)]
        changed = [claim for claim, result in zip(claims, known, strict=True) if not result]
        fresh = iter(check_pages(file, style, changed) if changed else ())
        return [result or next(fresh) for result in known]

    monkeypatch.setattr(run, "check_pages", sparing)


def first_row(change):
    return lambda data: ROW.sub(lambda match: change(match[0]), data, count=1)


def other_digit(row):
    return re.sub(rb"<3(\d)>", lambda digit: b"<3%d>" % (int(digit[1]) % 4 + 1), row, count=1)


def repeat_first(copy):
    def change(data):
        rows = re.findall(rb"0 g BT [^\n]*\n(?:0 -[0-9.]+ Td[^\n]*\n)+", data)
        return data.replace(rows[1], rows[0])

    copy.rewrite(change)


def relabel(copy):
    copy.first["level"] = 2
    copy.retype("Normal", "Easy")


def swap_ids(copy):
    copy.retype(copy.first["id"], "9-3-2222222")
    copy.first["id"] = "9-3-2222222"


def unembed(copy):
    for font in copy.page().Resources.Font.values():
        del font.FontDescriptor["/FontFile2"]


def fade(copy):
    copy.page().Resources.ExtGState = pikepdf.Dictionary(Faint=pikepdf.Dictionary(ca=0.5))
    copy.add("/Faint gs")


def rgb_picture(copy):
    picture = copy.cover.make_stream(
        b"\xff\0\0",
        Subtype=pikepdf.Name.Image,
        Width=1,
        Height=1,
        BitsPerComponent=8,
        ColorSpace=pikepdf.Name.DeviceRGB,
    )
    name = copy.cover.pages[0].add_resource(picture, pikepdf.Name.XObject)
    copy.cover.pages[0].contents_add(f"q {name} Do Q".encode())


def wall_in(copy):
    x, y, width, _ = copy.jigsaw["box"]
    copy.add(
        f"0 G 2.5 w {x + width / 6} {648 - y} m {x + width / 6} {648 - y - width} l S",
        copy.jigsaw["page"],
    )


def box_line(copy):
    x, y, width, _ = copy.first["box"]
    copy.add(f"0 G 1.7 w {x + width / 9} {648 - y} m {x + width / 9} {648 - y - width / 3} l S")


def no_box_lines(copy):
    for form in copy.page().Resources.XObject.values():
        lines = form.read_bytes().split(b"\n")
        heavy = [line for line in lines if line.endswith(b" S")][1]
        form.write(b"\n".join(line for line in lines if line != heavy))


def print_only(copy):
    x, y, width, height, _ = copy.clue().split()
    box = [float(x), float(y), float(x) + float(width), float(y) + float(height)]
    cover_up = copy.pdf.make_stream(b"1 g 0 0 99 99 re f", BBox=[0, 0, 99, 99])
    stamp = pikepdf.Dictionary(Subtype=pikepdf.Name.Stamp, Rect=box, F=36, AP={"/N": cover_up})
    copy.page().obj.Annots = [stamp]


def turn_cover(copy):
    page = copy.cover.pages[0]
    page.contents_add(
        f"-1 0 0 -1 {page.mediabox[2]} {page.mediabox[3]} cm\n".encode(), prepend=True
    )


def overprint(copy):
    copy.page().Resources.ExtGState = pikepdf.Dictionary(Over=pikepdf.Dictionary(op=True))
    copy.add("/Over gs")


def clip(copy):
    copy.rewrite(lambda data: f"0 0 432 648 re {copy.clue(0.38)} W* n\n".encode() + data)


def swap_solution_pages(copy):
    pages, at = copy.pdf.pages, copy.first["solution_page"] - 1
    moved = pages[at]
    del pages[at]
    pages.insert(at - 1, moved)


# The check that must fail, whether it names the first puzzle, and the damage.
DAMAGE = {
    "lost clues": (
        "unique",
        True,
        lambda c: c.rewrite(lambda data: ROW.sub(b"[]TJ", data, count=4)),
    ),
    "a wrong clue": ("manifest", True, lambda c: c.rewrite(first_row(other_digit))),
    "a wrong answer": (
        "solution",
        True,
        lambda c: c.rewrite(first_row(other_digit), c.first["solution_page"]),
    ),
    "a letter": (
        "reading",
        True,
        lambda c: c.rewrite(first_row(lambda row: re.sub(rb"<3\d>", b"<51>", row, count=1))),
    ),
    "a wrong level caption": ("level", True, lambda c: c.retype("Normal", "Easy")),
    "a wrong level in both": ("level", True, relabel),
    "a wrong ID caption": ("id", True, lambda c: c.retype(c.first["id"], "9-3-2222222")),
    "a wrong ID in both": ("id", True, swap_ids),
    "a wrong reference": (
        "reference",
        True,
        lambda c: c.retype(f"page {c.first['solution_page']}", "page 2"),
    ),
    "a wrong way back": (
        "reference",
        True,
        lambda c: c.retype(f"page {c.first['page']}", "page 2", c.first["solution_page"]),
    ),
    "wrong contents": (
        "reference",
        False,
        lambda c: c.rewrite(lambda data: data.replace(b"<35>", b"<36>"), 3),
    ),
    "a wrong page number": (
        "reference",
        False,
        lambda c: c.rewrite(lambda data: data.replace(b"<35> Tj", b"<36> Tj")),
    ),
    "moved pages": ("solution", True, swap_solution_pages),
    "a repeat": ("repeat", False, repeat_first),
    "painted over": ("visible", True, lambda c: c.add(f"1 g {c.clue()} f")),
    "blacked out": ("visible", True, lambda c: c.add(f"0 g {c.clue()} f")),
    "a blot in a blank": (
        "visible",
        True,
        lambda c: c.add(f"0 g {c.cell(c.first, c.first['givens'].index('.'), inset=0.42)} f"),
    ),
    "clipped": ("visible", True, clip),
    "invisible": (
        "visible",
        True,
        lambda c: c.rewrite(first_row(lambda row: b"3 Tr " + row + b" 0 Tr")),
    ),
    "white": ("visible", True, lambda c: c.rewrite(first_row(lambda row: b"1 g " + row))),
    "a spoiled code": (
        "visible",
        True,
        lambda c: c.add(f"1 g {c.first['code'][0]} {648 - c.first['code'][1] - 9} 9 9 re f"),
    ),
    "no box lines": ("visible", True, no_box_lines),
    "a box line too many": ("visible", True, box_line),
    "six level dots": (
        "visible",
        True,
        lambda c: c.rewrite(lambda data: data.replace(b" h S", b" h B")),
    ),
    "a blank cover": ("visible", False, lambda c: c.cover.pages[0].Contents.write(b"")),
    "an upside-down cover": ("visible", False, turn_cover),
    "painted-over contents": ("visible", False, lambda c: c.add("1 g 0 0 432 648 re f", 3)),
    "a painted-over page number": ("visible", False, lambda c: c.add("1 g 380 30 30 16 re f")),
    "a print-only annotation": ("visible", False, print_only),
    "a layer": (
        "visible",
        False,
        lambda c: setattr(c.pdf.Root, "OCProperties", pikepdf.Dictionary()),
    ),
    "overprinting": ("colour", False, overprint),
    "unseen words": (
        "text",
        False,
        lambda c: c.rewrite(
            lambda data: re.sub(
                rb"g BT (.*? ET)", rb"g BT \1 BT 3 Tr \1 0 Tr", data, count=1
            ).replace(b"BT 3 Tr", b"BT 3 Tr 0 -40 Td"),
            1,
        ),
    ),
    "a false wall": ("reading", False, wall_in),
    "a wrong maze": (
        "manifest",
        False,
        lambda c: c.rewrite(first_row(other_digit), c.maze["page"]),
    ),
    "a wrong bank": (
        "reading",
        False,
        lambda c: c.rewrite(
            lambda data: data.replace(ROW.findall(data)[-1], b"[]TJ"), c.apart["page"]
        ),
    ),
    "unlisted": ("manifest", False, lambda c: c.manifest["puzzles"].remove(c.second)),
    "renumbered": ("number", True, lambda c: c.first.update(number=9)),
    "ink in a margin": ("margin", False, lambda c: c.add("0 g 20 300 3 3 re f")),
    "a narrow margin": ("margin", False, lambda c: c.manifest["margins"].update(gutter=20)),
    "a thin line": ("line", False, lambda c: c.add("0.3 w 200 40 m 210 40 l S")),
    "small type": (
        "type",
        False,
        lambda c: c.rewrite(lambda data: data.replace(b" 8 Tf", b" 6 Tf")),
    ),
    "not large print": ("type", False, lambda c: c.manifest["look"].update(min_type=16)),
    "RGB": ("colour", False, lambda c: c.add("0 0 0 rg")),
    "cyan": ("colour", False, lambda c: c.add("1 0 0 0 k")),
    "a faint grey": ("colour", False, lambda c: c.add("0.96 g")),
    "an RGB cover": ("colour", False, lambda c: c.cover.pages[0].contents_add(b"1 0 0 rg")),
    "an RGB picture": ("colour", False, rgb_picture),
    "an unembedded font": ("font", False, unembed),
    "no trim box": ("boxes", False, lambda c: c.page().obj.__delitem__("/TrimBox")),
    "a narrow cover": (
        "boxes",
        False,
        lambda c: setattr(c.cover.pages[0], "mediabox", [0, 0, 870, 666]),
    ),
    "no intent": ("pdfx", False, lambda c: c.pdf.Root.__delitem__("/OutputIntents")),
    "no conformance": ("pdfx", False, lambda c: c.pdf.docinfo.__delitem__("/GTS_PDFXConformance")),
    "a link": (
        "pdfx",
        False,
        lambda c: setattr(
            c.page().obj,
            "Annots",
            [pikepdf.Dictionary(Subtype=pikepdf.Name.Link, Rect=[0, 0, 9, 9])],
        ),
    ),
    "transparency": ("pdfx", False, fade),
    "a lost page": ("file", False, lambda c: c.pdf.pages.__delitem__(1)),
    "too few pages": ("pages", False, lambda c: c.manifest["print"].pop("figures")),
    "blank pages": (
        "pages",
        False,
        lambda c: [page.Contents.write(b"") for page in c.pdf.pages[:5]],
    ),
    "an inked last page": (
        "pages",
        False,
        lambda c: c.manifest["print"].update(profile="ingramspark"),
    ),
}


def test_an_undamaged_copy_passes(original):
    assert Copy(original).faults() == []


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_is_caught(original, only_changed_pages, name):
    check, names_first, damage = DAMAGE[name]
    copy = Copy(original)
    damage(copy)
    found = [fault for fault in copy.faults() if fault.check == check]
    assert found
    if names_first:
        assert (found[0].puzzle, found[0].page) in (
            (copy.first["id"], copy.first[key]) for key in ("page", "solution_page")
        )


def test_the_command_exits_by_what_it_finds(original, cli):
    shutil.copytree(original, "copy")
    assert cli("verify", "copy").code == 0
    Path("copy/interior.pdf").write_bytes(Path("copy/interior.pdf").read_bytes()[:5000])
    result = cli("verify", "copy")
    assert result.code == 1 and "interior.pdf: The file is damaged" in result.out
    Path("copy/manifest.json").write_text('{"format": 1, "puzzles": [{}]}')
    assert "damaged" in refusal(pipeline.verify, "copy")
    assert cli("verify", "nowhere").code == 2


def test_a_shift_of_less_than_a_pixel_is_no_fault(original):
    copy = Copy(original)
    copy.rewrite(lambda data: b"1 0 0 1 0 0.45 cm\n" + data)
    assert copy.faults() == []
