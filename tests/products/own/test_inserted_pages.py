from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name

import pipeline
from tests.support import PDF, build, faults, page_image, refusal, write

A5 = (419.53, 595.28)
BOOK = {"title": "Owls", "size": 4, "count": 1, "page": "A5", "front": []}
SQUARE = "100 100 50 50 re f"


def make_pdf(*contents, size=A5, change=lambda pdf, page: None):
    """Every page has the same resources, whether it uses them or not."""
    with pikepdf.new() as pdf:
        picture = {"Subtype": Name.Image, "Width": 20, "Height": 20, "BitsPerComponent": 8}
        resources = Dictionary(
            Font={"/F": Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)},
            ExtGState={"/Faint": Dictionary(ca=0.5), "/Fine": Dictionary(LW=0.05)},
            ColorSpace={"/Own": [Name.CalRGB, Dictionary(WhitePoint=[0.95, 1, 1.09])]},
            XObject={"/P": pdf.make_stream(bytes(400), ColorSpace=Name.DeviceGray, **picture)},
        )
        for content in contents:
            page = pdf.add_blank_page(page_size=size)
            page.Contents, page.Resources = pdf.make_stream(content.encode()), resources
            change(pdf, page)
        pdf.save("ad.pdf")


def ink_of(path, number):
    """In points from the top-left corner."""
    return page_image(path, number, 72).point(lambda grey: 255 * (grey < 128)).getbbox()


def add_scripts(pdf, page):
    script = pdf.make_indirect(Dictionary(S=Name.JavaScript, JS="app.alert('hello')"))
    pdf.Root.OpenAction, page.AA = script, Dictionary(O=script)
    page.Annots = [Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9], A=script)]
    page.Resources.XObject.P.Extra = script
    page.Group = Dictionary(S=Name.Transparency, CS=Name.DeviceRGB)


def test_an_office_page_passes_a_printer_with_nothing_active():
    black = f"0 0 0 rg {SQUARE} /Own cs .5 .5 .5 sc 110 110 9 9 re f BT /F 9 Tf ET"
    make_pdf(f"{black} 4 0 0 4 100 100 cm /P Do", change=add_scripts)
    settings = BOOK | {"back": [{"file": "ad.pdf", "title": "More"}, "contents"]}
    built = pipeline.build_handoff(settings | {"print": {"crop_marks": True}}, jobs=1)
    assert any("ad.pdf, page 1: Its link annotations are left out" in n for n in built.notes)
    assert "More" in [row["title"] for row in built.manifest["contents"]]
    with pikepdf.open(built.folder / "interior.pdf") as pdf:
        assert not any("JavaScript" in repr(each) for each in pdf.objects)


def test_pages_are_placed_as_they_are_and_verified_from_the_folder_alone():
    make_pdf("0 0 200 200 re f", "", f"1 0 0 rg {SQUARE}")
    config = BOOK | {"front": {"file": "ad.pdf", "pages": [3, 1]}}
    built = pipeline.build_book(config, booklet=True, jobs=1)
    assert ink_of(PDF, 1) == pytest.approx((100, 445, 150, 495), abs=1.5)
    assert ink_of(built.folder / "booklet.pdf", 2)[0] <= 2
    assert any("page 1: There is ink in the margin at the left" in note for note in built.notes)
    assert pipeline.build_book(config, "again", booklet=True).manifest == built.manifest
    Path("ad.pdf").unlink()
    assert faults(built) == []
    with pikepdf.open(PDF, allow_overwriting_input=True) as pdf:
        (form,) = pdf.pages[0].Resources.XObject.values()
        form.write(f"0 0 1 rg {SQUARE}".encode())
        pdf.save()
    assert "page 1" in " ".join(faults(built))


def test_a_turned_page_is_cut_to_its_trim():
    def turn(_, page):
        page.Rotate, page.TrimBox = 90, [20, 20, 20 + A5[1], 20 + A5[0]]

    make_pdf(f"0 0 15 15 re f {SQUARE}", size=(A5[1] + 40, A5[0] + 40), change=turn)
    assert build(**BOOK | {"front": "ad.pdf"}).notes == []
    assert ink_of(PDF, 1) == pytest.approx((80, 80, 130, 130), abs=1.5)


def test_another_size_is_fitted_or_refused():
    make_pdf("0 0 612 792 re f", size=(612, 792))
    built = build(**BOOK | {"front": "ad.pdf", "print": "shop"})
    assert any("216 × 279 mm, so it is scaled to 5" in note for note in built.notes)
    assert ink_of(PDF, 1)[0] >= 34
    make_pdf(SQUARE, size=(792, 612))
    assert "{file: ad.pdf, fit: true}" in refusal(build, **BOOK, back="ad.pdf")
    assert build(**BOOK, back={"file": "ad.pdf", "fit": True}).notes == []


@pytest.mark.parametrize(
    ("content", "ink", "says"),
    [
        (f"1 0 0 rg {SQUARE}", "black", "in colour, and the book is in black"),
        (f"1 0 0 rg {SQUARE}", "colour", "RGB"),
        (f"1 1 1 1 k {SQUARE}", "black", "Coloured ink"),
        ("BT /F 12 Tf 100 100 Td (a) Tj ET", "black", "Helvetica is not embedded"),
        ("BT /F 2 Tf 100 100 Td (a) ' ET", "black", "type is 2.0 pt"),
        ("BT /F 12 Tf 3 Tr 100 100 Td (a) Tj ET", "black", "invisible"),
        (f"/Faint gs {SQUARE}", "black", "Transparency"),
        ("0.1 w 100 100 50 50 re S", "black", "line is 0.10 pt"),
        ("/Fine gs 100 100 50 50 re S", "black", "line is 0.05 pt"),
        ("72 0 0 72 100 100 cm /P Do", "black", "coarse: 20 dpi"),
        (f"/Gone gs {SQUARE}", "black", "damaged"),
        ("100 0 50 50 re f", "black", "ink in the margin at the bottom"),
    ],
)
def test_a_page_that_breaks_a_printers_rule_is_named(content, ink, says):
    make_pdf(SQUARE, content)
    lines = f"title: Owls\nsize: 4\ncount: 1\npage: A5\nink: {ink}\nfront: []\nback: ad.pdf\n"
    problems = refusal(pipeline.build_handoff, write("a.yaml", lines), jobs=1).split("\n")
    assert all(each.startswith("a.yaml, line 7: ad.pdf, page 2: ") for each in problems)
    assert any(says in each for each in problems) and not Path("output").exists()


def test_an_annotation_that_shows_is_refused():
    def stamp(_, page):
        page.Annots = [Dictionary(Subtype=Name.Stamp, Rect=[90, 90, 99, 99])]

    make_pdf(SQUARE, change=stamp)
    assert "annotations" in refusal(build, **BOOK, back="ad.pdf", print="shop")


def test_files_that_cannot_be_used():
    make_pdf(SQUARE)
    assert "no page 2" in refusal(build, **BOOK, back={"file": "ad.pdf", "pages": 2})
    with pikepdf.open("ad.pdf") as pdf:
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="a", owner="b"))
    make_pdf("/Gone Do")
    write("text.pdf", "Hello")
    problems = refusal(build, **BOOK, back=["locked.pdf", "text.pdf", "ad.pdf"]).split("\n")
    assert [each.split(". ")[0] for each in problems] == [
        "locked.pdf: This PDF is locked",
        "text.pdf: This file is damaged, or is not a PDF",
        "ad.pdf: This file is damaged, or is not a PDF",
    ]
