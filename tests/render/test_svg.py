import re
import xml.etree.ElementTree as ET

import pytest

from pipeline.figure import Figure, Row, Text
from pipeline.render.svg import to_svg
from pipeline.text.fonts import Fonts

LATO_DIGIT = 0.58  # of the type size


def starts(*items):
    """Where each glyph's outline is placed, from the left."""
    svg = ET.fromstring(to_svg(Figure(200, 100, items), Fonts(), "Test"))
    matrices = (re.findall(r"-?[\d.]+", use.get("transform")) for use in svg.iterfind(".//{*}use"))
    return [float(matrix[4]) for matrix in matrices]


@pytest.mark.parametrize(("anchor", "before"), [("start", 0), ("middle", 1), ("end", 2)])
def test_text_stands_at_its_anchor(anchor, before):
    digit = 20 * LATO_DIGIT
    left = 100 - before * digit
    assert starts(Text(100, 50, "88", 20, anchor=anchor)) == pytest.approx(
        [left, left + digit], abs=0.05
    )


def test_a_rows_marks_are_centred_on_their_cells():
    row = Row(x=30, y=50, pitch=40, marks=("1", "", "12"), size=20)
    digit = 20 * LATO_DIGIT
    assert starts(row) == pytest.approx([30 - digit / 2, 110 - digit, 110], abs=0.05)
