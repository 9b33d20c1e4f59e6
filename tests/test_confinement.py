import os
import shutil
import tempfile
from pathlib import Path

import pytest
from PIL import Image

import pipeline
from pipeline.catalog import workers
from pipeline.config.comments import TextKind
from pipeline.config.schema import TEXT_KINDS
from pipeline.confinement import confined, current_bounds
from pipeline.errors import InputError
from pipeline.web.studio.bounds import bounds_of
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.problems import problem_records

BOOK = "title: A\nsize: 4\ncount: 1\n"
# What names a file, with FILE for its name less the ending; and the setting that is blamed.
SETTINGS = {
    "font: FILE.ttf": "font",
    "theme: FILE.yaml": "theme",
    "theme: own.yaml": "theme",
    "logo: FILE.svg": "logo",
    "motif: [FILE.svg, ⭐]": "motif",
    "symbols: [FILE.svg, ⭐, 🌈, 🐟]": "symbols",
    "fonts: {body: FILE.ttf}": "fonts",
    "fonts: {body: {regular: FILE}}": "fonts",
    "fonts: {body: {regular: lato, bold: FILE.ttf}}": "fonts",
    "fonts: {body: {regular: lato, italic: FILE.ttf}}": "fonts",
    "fonts: {body: {regular: lato, bold_italic: FILE.ttf}}": "fonts",
    "from: FILE.sdm": "from",
    "sections: [{puzzle: word-search, size: 8, words: FILE.txt}]": "sections",
    "sections: [{intro: FILE.md}]": "sections",
    "sections: [{dailies: {config: FILE.yaml, from: 2027-01-01, through: 2027-01-02}}]": "sections",
    "front: [{file: FILE.pdf}]": "front",
    "front: [own.md]": "front",
    "back: [FILE.svg]": "back",
    "copyright: FILE.md": "copyright",
    "copyright: '![](FILE.svg)'": "copyright",
    "sections: [{puzzle: word-search, size: 8, words: fruit, avoid: FILE.txt}]": "sections",
    "bundle: {terms: FILE.md}": "bundle",
    "class: {names: FILE.txt}": "class",
    "cover: {in_book: true, image: FILE.png}": "cover",
    "cover: {back_image: FILE.png}": "cover",
    "cover: {wrap_image: FILE.png}": "cover",
}


@pytest.fixture
def bounds(tmp_path, monkeypatch):
    """Around books/, which has a link to the folder beside it."""
    for name in ("books", "books-2"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "books")
    Path("link").symlink_to("../books-2")
    return bounds_of(Path.cwd())


def refusals(bounds, build):
    with pytest.raises(InputError) as refused, confined(bounds):
        build("a.yaml")
    return problem_records(refused.value, Studio(Path.cwd()), Path("a.yaml").absolute())


@pytest.mark.parametrize("setting", SETTINGS)
def test_no_setting_reads_a_file_outside_or_tells_whether_it_is_there(bounds, setting):
    name = ("link/x", "../books-2/x", str(Path("../books-2/x").resolve()))[len(setting) % 3]
    Path("a.yaml").write_text(BOOK + setting.replace("FILE", name), encoding="utf-8")
    Path("own.yaml").write_text(f"fonts: {{body: {name}.ttf}}")
    Path("own.md").write_text(f"![]({name}.svg)")
    build = pipeline.build_cover if "_image" in setting else pipeline.build_book
    if "bundle" in setting:
        build = pipeline.build_bundle
    without = refusals(bounds, build)
    for ending in ("", ".ttf", ".yaml", ".svg", ".sdm", ".txt", ".md", ".pdf", ".png"):
        Path(f"link/x{ending}").write_text("private")
    assert refusals(bounds, build) == without
    assert "outside the studio's folder" in without[0]["cause"]
    assert without[0]["keys"][:1] == [SETTINGS[setting]]


def test_an_svg_brings_in_no_other_file(bounds):
    Image.new("RGB", (9, 9)).save("link/x.png")
    Path("a.svg").write_text('<svg viewBox="0 0 9 9"><image href="link/x.png" width="9"/></svg>')
    Path("a.yaml").write_text(f"{BOOK}logo: a.svg")
    with_file = refusals(bounds, pipeline.build_book)
    Path("link/x.png").unlink()
    assert with_file == refusals(bounds, pipeline.build_book) and with_file[0]["keys"] == ["logo"]


def test_every_setting_for_a_file_is_tried():
    names = {key for key, kind in TEXT_KINDS.items() if kind is TextKind.FILE}
    assert not {name for name in names if not any(f"{name}: " in each for each in SETTINGS)}


@pytest.mark.parametrize(
    "touch",
    [
        lambda: Path("link/x").read_text(),
        lambda: Path("link/new").write_text(""),
        lambda: Path("link/../new").mkdir(),
        lambda: Path("link/x").unlink(),
        lambda: Path("link/x").chmod(0),
        lambda: Path("link/x").rename("mine"),
        lambda: Path("link/x").replace("link/y"),
        lambda: os.link("link/x", "mine"),
        lambda: [*Path("..").iterdir()],
        lambda: shutil.rmtree("../books-2"),
    ],
    ids=range(10),
)
def test_code_that_knows_nothing_of_the_bounds_is_held_to_them(bounds, touch):
    Path("link/x").write_text("private")
    with pytest.raises(InputError, match="outside"), confined(bounds):
        touch()
    assert [path.read_text() for path in Path("link").iterdir()] == ["private"]


def test_what_may_be_read_may_not_be_written_and_scratch_may_be_both(bounds):
    Path("link/x").write_text("font")
    with confined(bounds._replace(readable=(os.path.realpath("link"),))):
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copy("link/x", scratch)
            assert Path(scratch, "x").read_text() == "font"
        with pytest.raises(PermissionError):
            Path("link/x").write_text("")


def test_nothing_is_built_through_a_linked_output_folder(bounds):
    Path("a.yaml").write_text("size: 4\ncount: 1\n")
    Path("output").symlink_to("link")
    assert "outside" in refusals(bounds, pipeline.build_book)[0]["cause"]
    assert not [*Path("link").iterdir()]


def test_a_ledger_outside_is_neither_found_nor_followed(bounds):
    Path("../old.yaml").write_text("size: 4\ncount: 1\n")
    pipeline.build_book("../old.yaml", "../built")
    pipeline.publish_edition("../old.yaml", "../built")
    Path("a.yaml").write_text("size: 4\ncount: 1\nreprint_of: old\n")
    with pytest.raises(InputError, match="move"):
        pipeline.build_book("a.yaml")
    assert "move" not in refusals(bounds, pipeline.build_book)[0]["mend"]
    Path("old.ledger.jsonl").symlink_to("../old.ledger.jsonl")
    assert "outside" in refusals(bounds, pipeline.build_book)[0]["cause"]


def test_workers_are_held_too_but_share_the_scratch_folders(bounds, monkeypatch):
    Path("link/x").write_text("private")
    monkeypatch.setattr(workers, "SOLO_SECONDS", -1)
    with confined(bounds), workers.Workers(2) as pool:
        with pytest.raises(PermissionError, match="outside"):
            [*pool.each(Path.read_text, [Path("link/x")])]
        with tempfile.TemporaryDirectory() as scratch:  # made once they are running
            Path(scratch, "x").write_text("ours")
            assert [*pool.each(Path.read_text, [Path(scratch, "x")])] == ["ours"]
    assert current_bounds() is None
