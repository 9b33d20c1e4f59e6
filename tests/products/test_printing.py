from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import pipeline
from pipeline.figure import Figure, Page, Text
from pipeline.render.pdf import Info
from pipeline.render.pdf.runs import paint_run
from pipeline.render.pdf.writer import Writer
from pipeline.text.fonts import Fonts
from tests.support import faults, page_texts

BOOK = {
    "title": "100% {Größe} · ×",
    "theme": "playful",
    "motif": "christmas",
    "logo": "logo.png",
    "ink": "colour",
    "seed": "tests",
    "player": "https://example.org/a%20b/",
    "sections": [
        {"size": 4, "count": 3, "symbols": "animals", "layout": 1},
        {"puzzle": "wall-maze", "level": "easy", "count": 2, "title": "Ééñ"},
        {"puzzle": "word-search", "size": 7, "level": "easy", "count": 3},
    ],
}


def built(folder, jobs=1):
    Image.new("RGB", (600, 600), "teal").save("logo.png")
    return pipeline.build_book(BOOK, folder, jobs=jobs)


def test_runs_change_no_page_and_workers_no_byte(monkeypatch):
    whole = built("whole")
    monkeypatch.setattr("pipeline.products.printing.RUN", 2)
    monkeypatch.setattr("pipeline.catalog.workers.SOLO_SECONDS", -1)
    alone, shared = built("alone"), built("shared", jobs=2)
    assert [each.read_bytes() for each in alone.files] == [e.read_bytes() for e in shared.files]
    assert whole.manifest["pages"] > 8 and not faults(shared)
    for key in whole.manifest.keys() - {"files"}:
        assert whole.manifest[key] == shared.manifest[key], key
    assert page_texts(whole.files[0]) == page_texts(shared.files[0])


@pytest.mark.parametrize(("texts", "fonts"), [(("ab", "bc", "é"), 1), (("é", "ü", "é"), 2)])
def test_runs_share_a_font_unless_their_codes_clash(texts, fonts):
    writer = Writer()
    for text in texts:
        writer.add(paint_run([Page(Figure(90, 90, (Text(5, 40, text, 12),)))], Fonts()))
    Path("runs.pdf").write_bytes(writer.to_bytes(Info(""), None))
    assert [each.strip() for each in page_texts("runs.pdf")] == list(texts)
    with pikepdf.open("runs.pdf") as pdf:
        assert len({page.Resources.Font.F1.objgen for page in pdf.pages}) == fonts
