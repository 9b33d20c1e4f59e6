import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from PIL import Image

from pipeline.figure import MM
from tests.support import (
    page_texts,
)


@pytest.mark.parametrize("puzzle_id", ["9-3-1cn", "j6-1-a", "16-1-a", "m11-1-a", "a25-1-a"])
def test_show_makes_pictures(cli, puzzle_id):
    for name in ("a.svg", "a.png", "a.pdf"):
        assert (
            cli("show", puzzle_id, "--out", name).code
            == cli("show", puzzle_id, "--solution", "--out", f"s{name}").code
            == 0
        )
        assert Path(name).read_bytes() != Path(f"s{name}").read_bytes()
    svg = ET.parse("a.svg").getroot()
    assert (
        svg.get("width") == "120mm" and not svg.findall(".//{*}text") and svg.findall(".//{*}use")
    )
    with Image.open("a.png") as image:
        assert image.width == 1800 and image.info["dpi"][0] == pytest.approx(
            1800 / (120 * MM / 72), abs=0.1
        )
    assert puzzle_id in page_texts("a.pdf")[0]
