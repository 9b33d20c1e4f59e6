import datetime as dt
import json
import re
import shutil
import xml.etree.ElementTree as ET
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import pipeline
from pipeline.figure import MM
from tests.products.advice import obey
from tests.products.dailies.feeds import quick, undrawn  # noqa: F401
from tests.support import ids_of, need_hangul, outside, page_texts, refusal, write

FEED = """title: A <b> & Co
seed: own
daily:
  timezone: Pacific/Auckland
  start: 2027-01-04
  first_number: 100
  skip: [2027-01-11]
  width: 55mm
  week:
    monday: {size: 9, level: very-easy}
    wednesday: {puzzle: maze, size: 5}
    saturday: {size: 4}
"""


def day(number):
    return dt.date(2027, 1, number)


def daily(first, last=None, text=FEED):
    return pipeline.build_daily(
        write("feed.yaml", text), date=day(first), through=last and day(last)
    )


def issues():
    return {
        path.parent.name: json.loads(path.read_text())
        for path in sorted(Path("output/feed").glob("*/issue.json"))
    }


def test_numbers_pass_over_days_off_and_each_has_the_last_solution():
    daily(1, 13)
    made = issues()
    assert {date[-2:]: each["number"] for date, each in made.items()} == {
        "04": 100,
        "06": 101,
        "09": 102,
        "13": 103,
    }
    first, *_, saturday, last = made.values()
    assert first["previous"] is None and "solution" not in last["puzzle"]
    assert (
        last["previous"]["date"] == "2027-01-09"
        and last["previous"]["puzzle"]["givens"] == saturday["puzzle"]["givens"]
    )
    text = page_texts("output/feed/2027-01-13/combined.pdf")[0]
    assert "No. 103" in text and "Solution to No. 102 Saturday 9 January 2027" in text


def test_the_files_have_the_columns_width_and_black_ink():
    (folder,) = daily(6).folders
    for name in ("puzzle", "previous-solution", "combined"):
        with (
            pikepdf.open(folder / f"{name}.pdf") as pdf,
            Image.open(folder / f"{name}.png") as image,
        ):
            assert float(pdf.pages[0].mediabox[2]) == pytest.approx(55 * MM, abs=0.001)
            assert (image.width, round(image.info["dpi"][0])) == (1299, 600)
        svg = ET.parse(folder / f"{name}.svg").getroot()
        assert svg.get("width") == "55mm" and svg[0].text == "A <b> & Co No. 101"
    assert (
        outside("gs", "-q", "-o", "-", "-sDEVICE=inkcov", folder / "combined.pdf").split()[:3]
        == ["0.00000"] * 3
    )


@quick
def test_today_is_the_feeds_today():
    sunday_in_london = dt.datetime(2027, 1, 3, 12, tzinfo=dt.UTC)
    assert [
        f.name for f in pipeline.build_daily(write("feed.yaml", FEED), now=sunday_in_london).folders
    ] == ["2027-01-04"]


def test_a_day_off_succeeds_and_names_the_next(cli):
    result = cli("daily", write("feed.yaml", FEED), "--date", "2027-01-10")
    assert (
        result.code == 0 and "2027-01-13" in result.err and not Path("feed.ledger.jsonl").exists()
    )


@quick
def test_any_order_gives_the_same_issues():
    daily(4, 16)
    wanted, ledger = issues(), Path("feed.ledger.jsonl").read_text()
    shutil.rmtree("output")
    Path("feed.ledger.jsonl").unlink()
    for number in (13, 4, 16, 13, 9, 6):
        daily(number)
    assert issues() == wanted and Path("feed.ledger.jsonl").read_text() == ledger


@quick
def test_an_edit_never_alters_or_renumbers_an_issue():
    daily(4, 9)
    before = issues()
    edited = (
        FEED.replace("own", "new")
        .replace("100", "7")
        .replace("wednesday", "tuesday")
        .replace("01-04", "01-02")
    )
    shutil.rmtree("output")
    daily(1, 12, edited)
    after = issues()
    assert after.pop("2027-01-12")["number"] == 103 and after == before


def test_a_column_too_narrow_enters_nothing():
    assert "Set 'width: " in refusal(daily, 4, None, FEED.replace("55mm", "20mm"))
    assert not Path("feed.ledger.jsonl").exists()


def test_variants_and_korean():
    need_hangul()
    text = (
        FEED.replace("{size: 4}", "{variant: jigsaw, level: very-hard}").replace("55mm", "70mm")
        + "language: ko\n"
    )
    assert "제101호 정답" in page_texts(daily(9, None, text).folders[0] / "combined.pdf")[0]


@quick
def test_a_daily_keeps_clear_of_its_series():
    text = "series: set\npuzzle: apart\nsize: 8\nlevel: 2\n"
    book = pipeline.build_book(write("book.yaml", text + "count: 3"))
    pipeline.publish_edition("book.yaml")
    feed = text + "daily: {start: 2027-01-04, week: {monday: {}}}"
    daily(4, None, feed)
    assert issues()["2027-01-04"]["puzzle"]["givens"] not in [
        each["givens"] for each in book.manifest["puzzles"]
    ]
    assert "Only 4 " in refusal(daily, 11, None, feed)


@quick
def test_the_annual_collects_a_range_with_its_dates(cli):
    daily(4, 9, FEED + "series: set\n")
    write(
        "year.yaml",
        "series: set\nsections:\n- dailies: {config: feed.yaml, from: 2027-01-05,"
        " through: 2027-01-10}",
    )
    built = pipeline.build_book("year.yaml")
    assert ids_of(built) == [each["puzzle"]["id"] for each in issues().values()][1:]
    assert "Wed 6 Jan 2027" in page_texts(built.files[0])[0] and pipeline.verify(built.folder).ok
    assert not [note for note in pipeline.publish_edition("year.yaml").notes if "repeats" in note]
    assert re.search(
        r"No\. 101 .* 2027-01-06(.|\n)*puzzle 1 of 'year'",
        cli("show", ids_of(built)[0], "--in", "feed.yaml").out,
    )
    write("more.yaml", Path("year.yaml").read_text().replace("01-10", "01-20"))
    assert "2027-01-13 has not been made" in refusal(pipeline.build_book, "more.yaml")


@quick
def test_the_site_never_has_a_future_issue():
    daily(4, 16)
    site = pipeline.build_site("feed.yaml", now=dt.datetime(2027, 1, 8, 12, tzinfo=dt.UTC))
    ids = [each["puzzle"]["id"] for each in issues().values()]
    everything = " ".join(path.name + path.read_text() for path in site.folder.rglob("*.*"))
    assert [each in everything for each in ids] == [True, True, True, False, False]


@quick
def test_a_published_annual_keeps_dates_and_symbols_without_its_feed():
    daily(9, None, FEED.replace("{size: 4}", "{size: 4, symbols: shapes}"))
    write(
        "year.yaml",
        "sections:\n- dailies: {config: feed.yaml, from: 2027-01-09, through: 2027-01-09}",
    )
    first = pipeline.build_book("year.yaml").manifest["puzzles"]
    pipeline.publish_edition("year.yaml")
    Path("feed.yaml").unlink()
    assert pipeline.build_book("year.yaml").manifest["puzzles"] == first
    assert (first[0]["symbols"], first[0]["note"]) == ("shapes", "Sat 9 Jan 2027")


@quick
def test_a_renamed_feed_does_not_start_again():
    daily(4)
    assert "edition: feed" in refusal(
        pipeline.build_daily, Path("feed.yaml").rename("new.yaml"), date=day(6)
    )


def test_a_mistyped_year_freezes_nothing():
    far = {"date": dt.date(2037, 1, 5), "now": dt.datetime(2027, 1, 5, tzinfo=dt.UTC)}
    assert "Check the year" in refusal(pipeline.build_daily, write("feed.yaml", FEED), **far)


def test_an_unfamiliar_puzzle_comes_with_its_rule():
    monday, wednesday = (page_texts(each / "puzzle.pdf")[0] for each in daily(4, 6).folders)
    assert "Number maze: Start in a corner" in wednesday and "Fill" not in monday


SMALL = """title: Small
seed: own
daily: {start: 2027-01-04, width: 40mm, week: {monday: {size: 4}, tuesday: {size: 4}}}
"""
EDITED = SMALL.replace("own", "new")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*.*") if path.suffix != ".lock"}


@pytest.mark.parametrize("date", [5, 11])
@quick
def test_a_moved_feed_is_stopped_and_shown_its_ledger(date, cli):
    daily(4, 5, SMALL)
    made = issues()
    Path("feed.yaml").unlink()
    Path("moved").mkdir()
    config = write("moved/feed.yaml", EDITED)
    before = files()
    advice = refusal(pipeline.build_daily, config, date=day(date))
    assert "This folder holds No. 1" in advice and files() == before
    obey(cli, advice)
    pipeline.build_daily(config, date=day(5), through=day(11))
    assert issues().items() > made.items()


@quick
def test_a_lost_ledger_is_rebuilt_from_the_issues_even_with_gaps(cli):
    daily(4, None, SMALL)
    daily(18, None, SMALL)
    made = issues()
    Path("feed.ledger.jsonl").unlink()
    obey(cli, refusal(daily, 19, None, EDITED))
    daily(4, None, EDITED)
    daily(18, 19, EDITED)
    after = issues()
    new = after.pop("2027-01-19")
    assert after == made and new["number"] == 6
    assert new["previous"]["puzzle"]["id"] == made["2027-01-18"]["puzzle"]["id"]
    assert "no previous solution" in daily(12, None, EDITED).notes[-1]
    assert "already has" in refusal(pipeline.adopt, "feed.yaml", "output/feed")


@pytest.mark.parametrize("other", [EDITED, SMALL.replace("start", "first_number: 9, start")])
@quick
def test_two_feeds_cannot_share_a_day_in_one_folder(other):
    daily(4, None, SMALL)
    write("other.yaml", other)
    before = files()
    assert "--out" in refusal(pipeline.build_daily, "other.yaml", "output/feed", date=day(4))
    assert files() == before


def test_a_feed_that_loses_a_race_for_the_folder_overwrites_nothing(monkeypatch):
    daily(4, None, SMALL)
    made = issues()
    monkeypatch.setattr("pipeline.products.dailies.run.check_days", lambda *_: None)
    other = write("other.yaml", EDITED)
    assert "--out" in refusal(pipeline.build_daily, other, "output/feed", date=day(4))
    assert issues() == made


@quick
def test_feeds_on_other_days_may_share_a_folder_with_a_warning():
    daily(4, None, SMALL)
    other = write("other.yaml", EDITED.replace("monday", "friday").replace("tuesday", "sunday"))
    notes = pipeline.build_daily(other, "output/feed", date=day(8)).notes
    assert "has other issues (1)" in notes[0] and len(issues()) == 2


@quick
def test_an_outdated_ledger_catches_up_from_the_issues(cli):
    daily(4, None, SMALL)
    old = Path("feed.ledger.jsonl").read_text()
    daily(5, None, SMALL)
    new = Path("feed.ledger.jsonl").read_text()
    write("feed.ledger.jsonl", old)
    advice = refusal(daily, 11, None, EDITED)
    write("feed.yaml", SMALL)
    obey(cli, advice)
    assert Path("feed.ledger.jsonl").read_text() == new


@quick
def test_a_new_edition_does_not_restart_a_feed():
    daily(4, None, SMALL + "series: set")
    assert "'edition: feed'" in refusal(daily, 4, None, SMALL + "series: set\nedition: new")


def test_the_same_issue_can_be_made_again_in_another_look():
    (folder,) = daily(5, None, SMALL).folders
    made = issues()
    Path("feed.ledger.jsonl").unlink()
    daily(5, None, SMALL.replace("Small", "Large").replace("40mm", "45mm"))
    assert issues() == made and "Large" in page_texts(folder / "puzzle.pdf")[0]


def test_without_its_record_an_issue_is_known_by_its_drawing():
    (folder,) = daily(4, None, SMALL).folders
    made = issues()
    write(folder / "issue.json", "{")
    other = write("other.yaml", EDITED)
    assert "Move the folder" in refusal(pipeline.build_daily, other, "output/feed", date=day(4))
    daily(4, None, SMALL)
    assert issues() == made
