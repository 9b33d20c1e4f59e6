import json
from pathlib import Path

import pytest

import pipeline
from pipeline.products.design_notes import count_notes
from tests.support import write

START = "title: Press # to Start\nseed: notes\nsize: 4\nlevel: easy\n"
NOTE = "Note: a.yaml, line 1: '# to Start' is read as a comment."


def test_every_command_on_a_book_shows_the_notes(cli):
    write("a.yaml", f"{START}count: 2\npage: A5")
    for command in ("book", "handoff", "site", "publish"):
        assert cli(command, "a.yaml").err.count(NOTE) == 1, command
    first = json.loads(Path("output/a/manifest.json").read_bytes())["puzzles"][0]["id"]
    assert NOTE in cli("show", first, "--in", "a.yaml").err
    assert NOTE in cli("replace", "a.yaml", 1).err
    write("old.txt", ".241143241232314")
    assert NOTE in cli("adopt", "a.yaml", "old.txt").err


def test_a_daily_shows_the_notes(cli):
    write("a.yaml", f"{START}daily: {{start: 4 Jan 2027, week: {{mon: {{size: 4}}}}}}")
    assert NOTE in cli("daily", "a.yaml", "--date", "4 January 2027").err


def test_a_country_whose_regions_keep_more_holidays_is_noted():
    def notes(places):
        daily = f"daily:\n  start: 2027-01-04\n  holidays: {places}\n  week: {{mon: {{size: 4}}}}"
        return pipeline.load_config(write("a.yaml", daily)).notes

    assert notes("UK") == (
        "a.yaml, line 3: GB has only the holidays of the whole country, and not Easter Monday."
        " Name your region, like GB-ENG.",
    )
    assert notes("GB-ENG") == notes("[GB, GB-SCT]") == notes("[FR, IE]") == ()


def test_a_class_pack_says_how_its_list_was_read():
    Path("4b.csv").write_bytes("Nr;Name;Vorname\n1;Müller;Zoë".encode("cp1252"))
    built = pipeline.build_book(write("a.yaml", f"{START}class: {{names: 4b.csv}}"))
    assert built.manifest["puzzles"][0]["pupil"] == "Zoë Müller"
    assert "as a comment" in built.notes[0] and "1 pupil from columns 'Vorname'" in built.notes[1]


@pytest.mark.parametrize(
    ("subtitle", "is_noted"),
    [
        ("240 puzzles", True),
        ("1,000 Puzzles", True),
        ("22 puzzles", False),
        ("12 puzzles for you", False),
        ("Over 20 puzzles", False),
        ("14 puzzles a week", False),
    ],
)
def test_a_count_in_the_subtitle_is_held_to_the_books(subtitle, is_noted):
    config = pipeline.load_config({"subtitle": subtitle, "count": 1})
    assert bool(count_notes(config, [range(10), range(12)])) == is_noted
