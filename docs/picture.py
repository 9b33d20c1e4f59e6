"""Draws the gallery, and pages.png for the README, from the sample configs."""

import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageOps

import pipeline

DOCS = Path(__file__).parent
GAP, WIDTH, GROUND = 14, 1900, "#d9dce1"
# "cover"; a page's number; or "p5" and "s5" for the page of puzzle 5 and of its solution, and "o5"
# for the page before puzzle 5.
GALLERY = {
    "kids": ("cover", 4, "p1", "p35", "p21", "s1"),
    "christmas": ("cover", 1, "p1", "p7"),
    "kdp": ("cover", 1, 4, "o81", "p81", "s1"),
    "german": ("cover", 1, 2, 3, "p9", "s1"),
    "variety": ("cover", 5, "p25", "p53", "p77", "p91", "p115"),
    "large-print": ("cover", 1, 2, 3, "p1", "s1"),
    "workbook": ("cover", 2, 8, "o65", "p65", "o105"),
    "shapes": ("cover", 1, 3, "p1", "p9", "s1"),
}
README = (
    (("kids", 0), ("kids", 2), ("kids", 3), ("kdp", 0), ("kdp", 3), ("kdp", 4)),
    (("variety", 0), ("variety", 1), ("variety", 4), ("christmas", 0), ("christmas", 3)),
)


def pictures(name, scratch):
    config = DOCS.parent / f"configs/{name}.yaml"
    book, cover = pipeline.build_book(config, scratch), pipeline.build_cover(config, scratch / "c")
    with pdfium.PdfDocument(book.files[0]) as document:
        for choice in GALLERY[name]:
            if choice == "cover":
                yield Image.open(cover.folder / "front.png").convert("RGB")
            else:
                yield document[page_number(choice, book.manifest) - 1].render(2).to_pil()


def page_number(choice, manifest):
    if isinstance(choice, int):
        return choice
    record = manifest["puzzles"][int(choice[1:]) - 1]
    return record["solution_page"] if choice[0] == "s" else record["page"] - (choice[0] == "o")


def row(images):
    """Side by side, at the height that fills the width."""
    height = int((WIDTH - GAP * (len(images) + 1)) / sum(i.width / i.height for i in images))
    strip, x = Image.new("RGB", (WIDTH, height + GAP), GROUND), GAP
    for image in images:
        tile = ImageOps.contain(image, (WIDTH, height), Image.LANCZOS)
        strip.paste(tile, (x, GAP))
        x += tile.width + GAP
    return strip


def save(rows, path):
    sheet, y = Image.new("RGB", (WIDTH, sum(each.height for each in rows) + GAP), GROUND), 0
    for each in rows:
        sheet.paste(each, (0, y))
        y += each.height
    sheet.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        path, optimize=True
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        drawn = {name: list(pictures(name, Path(folder, name))) for name in GALLERY}
    (DOCS / "gallery").mkdir(exist_ok=True)
    for name, images in drawn.items():
        save([row(images)], DOCS / f"gallery/{name}.png")
    save([row([drawn[name][at] for name, at in line]) for line in README], DOCS / "pages.png")
