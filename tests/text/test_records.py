import json
import pickle
import string

import pytest

from pipeline.figure import Row, Text
from pipeline.text.families import BODY, DIGITS, HEADINGS, user_faces
from pipeline.text.fonts import Fonts
from tests.support import refusal
from tests.text.samples import as_cff, cut, pdf_of, saved

TEXTS = [
    ("To fit AVA", "heading"),
    ("Wave 12", "bold-italic"),
    ("스도쿠 Судоку", "regular"),
    ("直す骨", "bold"),
    ("سودوكو 🦊", "regular"),
]


def test_a_record_draws_the_same_without_the_files(monkeypatch):
    files = saved(cut("nunito")), as_cff(cut()), saved(cut("literata", "Судоку"), "spare.ttf")
    faces = user_faces(files[0], BODY + HEADINGS) | user_faces(files[1], DIGITS)
    fonts = Fonts(faces, files[2])
    items = [Text(9, 50, text, 20, role) for text, role in TEXTS]
    items += [Row(9, 80, 8, [*string.ascii_uppercase, "10", "79"], 9, role) for role in DIGITS]
    original, record = pdf_of(fonts, *items), json.dumps(fonts.record(TEXTS))
    for file in files:
        file.unlink()
    monkeypatch.delattr("pipeline.text.fonts.local_fonts")
    again = pickle.loads(pickle.dumps(Fonts.from_record(json.loads(record))))
    assert pdf_of(again, *items) == original
    assert len(record) < 60_000 and "mine" not in record


def test_packaged_fonts_go_by_name():
    assert Fonts().record([("Ärger 🦊", "bold"), ("12", "given")]) == {"language": "en"}
    record = Fonts(user_faces("nunito", HEADINGS)).record([("Fun", "heading")])
    assert record["faces"]["heading"]["source"] == "nunito" and "subsets" not in record


@pytest.mark.parametrize(
    "damage",
    [{"subsets": ["AAAA"]}, {"faces": {"given": {"source": 3}}}, {"faces": 1}, {"cjk": [[]]}],
)
def test_a_damaged_record_is_refused(damage):
    assert "damaged" in refusal(Fonts.from_record, {"language": "en"} | damage)
