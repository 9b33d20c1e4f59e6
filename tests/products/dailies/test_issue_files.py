import datetime as dt
import io
import json
import re
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import pipeline
from pipeline.config.load import load_config
from pipeline.figure import MM
from pipeline.products.dailies.file_names import name_notes
from pipeline.products.dailies.fit import check_week
from pipeline.products.editions.ledger_lookup import open_feed, open_ledger
from pipeline.products.styling import style_for
from tests.support import refusal, write

MONDAY, TUESDAY = dt.date(2027, 1, 4), dt.date(2027, 1, 5)
FOLDER = Path("output/feed/2027-01-05")
FEED = """title: Argus
seed: own
daily:
  start: 2027-01-04
  width: 45mm
  height: 72.5mm
  filename: "s{number:03}_{name}_{part}"
  week:
    monday: [{name: a, size: 4}, {name: b, size: 4}]
    tuesday: {name: a, size: 4}
"""
OWN_FONTS = "fonts: {heading: playfair-display, body: literata, digits: archivo}\n"
A_DAY = FEED.replace("[{name: a, size: 4}, {name: b, size: 4}]", "{size: 4}")


def daily(text=FEED, date=TUESDAY):
    return pipeline.build_daily(write("feed.yaml", text), date=date, jobs=1)


def check(text):
    config = load_config(write("feed.yaml", text))
    check_week(config, open_feed(config, open_ledger(config)).schedule, style_for(config))


def stems(folder=FOLDER):
    return {path.stem for path in folder.iterdir()} - {"issue", "manifest"}


def test_every_file_has_the_slots_size_and_the_papers_fonts_and_is_verified():
    daily(FEED + OWN_FONTS)
    parts = "a_puzzle", "a_previous-solution", "a_combined", "b_previous-solution", "b_combined"
    assert stems() == {f"s002_{part}" for part in parts}
    for path in FOLDER.glob("*.pdf"):
        with pikepdf.open(path) as pdf:
            (page,) = pdf.pages
            size = [float(side) / MM for side in [*page.mediabox][2:]]
            fonts = {re.split("[+-]", str(x.BaseFont))[1] for _, x in page.Resources.Font.items()}
        assert size == pytest.approx([45, 72.5], abs=0.001)
        assert {name[:7] for name in fonts} == {"Playfai", "Literat", "Archivo"}
        assert 'width="45mm" height="72.5mm"' in path.with_suffix(".svg").read_text("utf-8")
        with Image.open(path.with_suffix(".png")) as image:
            assert image.size == (1063, 1713)

    def harm(name, change):
        path = FOLDER / f"s002_{name}"
        with Image.open(io.BytesIO(path.read_bytes())) as image:
            change(image).save(path, compress_level=1)

    harm("a_puzzle.png", lambda image: image)  # saved again, which is no fault
    harm("b_combined.png", lambda image: image.reduce(2))
    with pikepdf.open(FOLDER / "s002_a_combined.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].TrimBox = [0, 0, 45 * MM, 72 * MM]
        pdf.save()
    svg = FOLDER / "s002_b_previous-solution.svg"
    svg.write_bytes(svg.read_bytes().replace(b"72.5mm", b"72mm"))
    faults = pipeline.verify(FOLDER, jobs=1).faults
    assert {fault.file for fault in faults} == {
        "s002_b_combined.png",
        "s002_a_combined.pdf",
        svg.name,
    }
    assert all("should be" in str(fault) for fault in faults)


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_new_pattern_leaves_no_old_file_and_spares_the_users_own(has_manifest):
    (folder,) = daily(A_DAY, MONDAY).folders
    shutil.copy(folder / "s001_puzzle.pdf", folder / "my-puzzle.pdf")
    if not has_manifest:
        (folder / "manifest.json").unlink()
    daily(A_DAY.replace("s{number:03}", "{date:%y%m%d}"), MONDAY)
    assert stems(folder) == {"270104_puzzle", "270104_combined", "my-puzzle"}
    assert len(json.loads((folder / "manifest.json").read_text())["files"]) == 6


@pytest.mark.parametrize("size", [("92mm", "72mm"), ("20mm", "10mm")])
def test_a_later_weekday_that_cannot_fit_stops_the_first_with_sizes_that_work(size):
    text = A_DAY.replace("45mm", size[0]).replace("72.5mm", size[1])
    text += "    saturday: {size: 16}\n"
    message = refusal(daily, text, MONDAY)
    assert "line 6" in message
    assert not [*Path().glob("*.jsonl"), *Path().glob("output/*")]
    offers = [re.findall(r"'(width|height): (\w+)'", each) for each in message.split(". Or ")]
    assert offers[0]
    for offer in filter(None, offers):
        mended = text
        for key, value in offer:
            mended = re.sub(f"{key}: .*", f"{key}: {value}", mended)
        check(mended)


def test_a_day_off_may_bring_a_large_solution_to_a_large_puzzle():
    text = FEED[: FEED.index("    monday")].replace("45mm", "60mm").replace("72.5mm", "80mm")
    sizes = {"monday": 9, "tuesday": 4, "wednesday": 9, "thursday": 4}
    text += "".join(f"    {day}: {{size: {size}}}\n" for day, size in sizes.items())
    check(text)
    message = refusal(check, text + "  skip: [2027-06-01]\n")
    assert re.search("Wednesday's puzzle .* and the solution to Monday's", message)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"_{name}": ""}, "line 7.*Add {name}"),
        ({"name: a": "name: straße", "name: b": "name: strasse"}, "line 7.*Rename one"),
        ({"s{number:03}_{name}_": "{name}.", "name: b": "name: nul"}, "line 7.*device"),
        ({"{number:03}": "{numbers}"}, "line 7.*Did you mean 'number'"),
        ({"72.5mm": "72.5in"}, "line 6.*Keep it to 600mm"),
    ],
)
def test_a_mistake_names_its_line(changes, words):
    text = FEED
    for old, new in changes.items():
        text = text.replace(old, new)
    assert re.search(words, refusal(check, text))


@pytest.mark.parametrize(
    ("field", "repeats"),
    [("{number}", False), ("{date:%y%j}", False), ("{date:%a}", True), ("", True)],
)
def test_names_that_come_round_again_get_a_note(field, repeats):
    config = load_config(write("feed.yaml", FEED.replace("{number:03}", field)))
    assert ["line 7" in note for note in name_notes(config)] == [True] * repeats
