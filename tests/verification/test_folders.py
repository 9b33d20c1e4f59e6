"""What verify vouches for beside the pages: a daily's files, a package's papers, older builds."""

import datetime as dt
import json
import zipfile
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageDraw

import pipeline
from pipeline.book.cards.plain import Plain
from pipeline.figure import Box, Shape, rectangle
from tests.support import build, faults, refusal, write
from tests.verification.harm import on_top

FEED = """title: T
player: https://example.org/
daily: {start: 2027-01-04, width: 60mm, week: {mon: {size: 4, symbols: shapes}, tue: {size: 6}}}
"""


@pytest.fixture
def issue():
    days = {"date": dt.date(2027, 1, 4), "through": dt.date(2027, 1, 5)}
    return pipeline.build_daily(write("feed.yaml", FEED), **days).folders[1]


def retouch(path, ink):
    with Image.open(path) as image:
        ImageDraw.Draw(image).rectangle((0, 0, 9, 9), ink)
        image.save(path, optimize=True)


def restate(path, change):
    record = json.loads(path.read_text())
    change(record)
    path.write_text(json.dumps(record))


def test_a_feed_passes_also_with_its_pictures_saved_again(issue, cli):
    retouch(issue / "puzzle.png", 255)
    (issue / "puzzle.svg").write_bytes((issue / "puzzle.svg").read_bytes().replace(b"\n", b"\r\n"))
    result = cli("verify", issue.parent)
    assert (result.code, result.out) == (0, "2 puzzles on 5 pages were read back: no faults.\n")


@pytest.mark.parametrize(
    ("file", "damage"),
    [
        ("puzzle.png", lambda path: retouch(path, 0)),
        ("combined.png", lambda path: path.write_bytes(b"not a picture")),
        ("puzzle.svg", lambda path: path.write_text(path.read_text().replace("<use", "<g", 1))),
        ("previous-solution.svg", Path.unlink),
        ("combined.pdf", Path.unlink),
        (
            "puzzle.pdf",
            lambda path: path.write_bytes(
                (path.parents[1] / "2027-01-04" / path.name).read_bytes()
            ),
        ),
        (
            "puzzle.pdf",
            lambda path: restate(path.with_name("issue.json"), lambda each: each.update(number=7)),
        ),
        (
            "issue.json",
            lambda path: restate(path, lambda each: each["puzzle"].update(givens="." * 36)),
        ),
        (
            "issue.json",
            lambda path: restate(path, lambda each: each["previous"]["puzzle"].update(level=1)),
        ),
    ],
)
def test_damage_to_an_issue_names_its_file(issue, file, damage):
    damage(issue / file)
    assert file in {fault.file for fault in pipeline.verify(issue).faults}


def test_an_issue_with_no_manifest_gains_one_as_advised(issue):
    (issue / "manifest.json").unlink()
    assert "--date 2027-01-05" in refusal(pipeline.verify, issue)
    pipeline.build_daily("feed.yaml", date=dt.date(2027, 1, 5))
    assert pipeline.verify(issue).ok


def test_a_packages_papers_are_held_to_their_sums():
    folder = pipeline.build_handoff({"title": "T", "size": 4, "count": 1, "page": "A6"}).folder
    with zipfile.ZipFile(folder / "handoff.zip", "w") as archive:
        for path in folder.glob("*"):
            archive.writestr(path.name, b"old" if path.name == "cover.pdf" else path.read_bytes())
    write(folder / "preflight.txt", "PASSED")
    (folder / "contact-sheet.png").unlink()
    found = {fault.file for fault in pipeline.verify(folder).faults}
    assert found == {"handoff.zip", "preflight.txt", "contact-sheet.png"}


def test_a_build_with_no_recording_has_its_grids_checked_and_says_so(cli):
    built = build(title="T", page="6x9in", layout=2)
    restate(built.folder / "manifest.json", lambda each: each.pop("recording"))
    result = cli("verify", built.folder)
    assert result.code == 0 and "Build it again" in result.err
    with pikepdf.open(built.files[0], allow_overwriting_input=True) as pdf:
        for form in pdf.pages[built.manifest["puzzles"][0]["page"] - 1].Resources.XObject.values():
            lines = form.read_bytes().split(b"\n")
            heavy = [line for line in lines if line.endswith(b" S")][1]
            form.write(b"\n".join(line for line in lines if line != heavy))
        pdf.save()
    assert len(faults(built)) == 4


def test_only_a_build_with_no_recording_may_hide_a_digit_on_a_shape():
    built = build(size=4, symbols="shapes", count=1)
    (record,) = built.manifest["puzzles"]
    (x, y, width, _), (row, column) = record["box"], divmod(record["givens"].index("1"), 4)
    with pikepdf.open(built.files[0], allow_overwriting_input=True) as pdf:
        page = pdf.pages[record["page"] - 1]
        spot = x + (column + 0.5) * width / 4, float(page.mediabox[3]) - y - (row + 0.5) * width / 4
        on_top(page, "BT /F1 8 Tf {} {} Td 3 Tr <31> Tj ET".format(*spot))
        pdf.save()
    assert {fault.check for fault in pipeline.verify(built.folder).faults} == {"text", "visible"}
    restate(built.folder / "manifest.json", lambda each: each.pop("recording"))
    assert faults(built) == []


@pytest.mark.parametrize(
    ("ground", "is_fault"),
    [
        (lambda grid: Box(grid.x, grid.y + 20, 6, 2), True),
        (lambda grid: Box(grid.right - 3, grid.bottom - 3, 3, 3), True),
        (lambda grid: grid._replace(width=grid.width / 2), True),
        (lambda grid: Box(grid.x - 2, grid.y + 20, 2, 2), False),
        (lambda grid: grid, False),
    ],
    ids=["a stray mark", "a corner", "half a panel", "beside it", "a whole panel"],
)
def test_a_layout_may_touch_a_grid_or_tint_it_evenly_but_not_run_into_it(
    monkeypatch, ground, is_fault
):
    real = Plain.draw

    def careless(plan, grid, *rest):
        card = real(plan, grid, *rest)
        stray = Shape(rectangle(ground(Box(*card.grid_at, grid.width, grid.height))), fill=0.85)
        return card._replace(figure=card.figure._replace(items=(stray, *card.figure.items)))

    monkeypatch.setattr(Plain, "draw", careless)
    found = pipeline.verify(build(size=4, count=1, page="A6").folder, jobs=1).faults
    pages = [fault.page for fault in found if "runs into the grid" in fault.message]
    assert pages == ([1, 2] if is_fault else [])
