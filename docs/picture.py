"""Draws pages.png, the README's picture, from the sample configs."""

import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image

import pipeline

ROOT = Path(__file__).parents[1]
TILE, GAP, ACROSS = (300, 424), 14, 6
# A config, and the number of the puzzle whose page to show; 0 is the page before that of puzzle 49.
PAGES = (
    ("kids", 1),
    ("six-levels", 55),
    ("variety", 5),
    ("variety", 9),
    ("variety", 25),
    ("variety", 29),
    ("workbook", 0),
    ("big-boards", 13),
    ("large-print", 1),
    ("shapes", 1),
    ("class", 1),
)


def rendered(path, page):
    with pdfium.PdfDocument(path) as document:
        return document[page - 1].render(2).to_pil().convert("RGB")


def tiles(scratch):
    pipeline.build_handoff(ROOT / "configs/kids.yaml", Path(scratch, "handoff"))
    cover = rendered(Path(scratch, "handoff/cover.pdf"), 1)
    yield cover.crop((cover.width // 2, 0, cover.width, cover.height))
    for name, number in PAGES:
        built = pipeline.build_book(ROOT / f"configs/{name}.yaml", scratch)
        page = built.manifest["puzzles"][(number or 49) - 1]["page"] - (number == 0)
        yield rendered(built.files[0], page)


if __name__ == "__main__":
    across, down = (side + GAP for side in TILE)
    sheet = Image.new("RGB", (ACROSS * across + GAP, 2 * down + GAP), "#d9dce1")
    with tempfile.TemporaryDirectory() as folder:
        for index, tile in enumerate(tiles(folder)):
            row, column = divmod(index, ACROSS)
            sheet.paste(tile.resize(TILE, Image.LANCZOS), (GAP + column * across, GAP + row * down))
    sheet.quantize(128, dither=Image.Dither.NONE).save(ROOT / "docs/pages.png", optimize=True)
