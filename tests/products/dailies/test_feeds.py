import datetime as dt
import io
import json
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

import pipeline
from pipeline.config import holidays
from pipeline.products.dailies.annuals import collect
from pipeline.products.editions.lookup import is_id
from tests.products.advice import advice_in
from tests.products.dailies.feeds import (
    FEED,
    LEDGER,
    OUT,
    day,
    ids,
    issues,
    noon,
    run,
    undrawn,  # noqa: F401
    with_setting,
)
from tests.support import page_texts, refusal, write

pytestmark = pytest.mark.usefixtures("undrawn")
AHEAD = with_setting("ahead: 3")


def written(done):
    return [int(folder.name[-2:]) for folder in done.folders]


def test_every_solution_is_in_the_next_issue_once_whatever_the_names():
    run(1, date=4, through=11)
    made = issues()
    assert [each["number"] for each in made.values()] == [100, 101, 102, 103]
    for before, issue in pairwise(made.values()):
        assert ids(issue["previous"]) == ids(before)
        assert not any("solution" in each for each in issue["puzzles"])
    slots = {
        number: {each["name"]: each["slot"] for each in made[number]["previous"]["puzzles"]}
        for number in (5, 7, 11)
    }
    assert slots == {
        5: {"easy": "easy", "tough-one": "maze"},
        7: {"maze": "", "easy": "easy"},
        11: {"": "easy"},
    }


def test_only_a_feed_with_names_has_the_new_formats():
    run(1, FEED.replace("01-04", "01-07"), date=7)
    assert issues()[7]["format"] == 1 and '"format": 1' in LEDGER.read_text()
    run(1, date=11)
    assert issues()[11]["format"] == 2 and '"format": 2' in LEDGER.read_text()


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("name: easy, level: 1}, {", "level: 1}, {", "line 9: Each of a day's several"),
        ("Tough One", "EASY", "line 9: This day has two puzzles named 'easy'"),
        ("Tough One", "../up", "line 9: name: '../up' cannot be"),
        ("name: maze", "nmae: maze", "line 10: There is no setting 'nmae'"),
        (
            "thursday: {level: 1}",
            "thursday:\n      size: 4\n      levle: 1",
            "line 13: There is no",
        ),
        ("  week:", "  holidays: [US, GB-EGN]\n  week:", "Did you mean 'GB-ENG' ("),
        ("  week:", "  holidays: Germny\n  week:", "Did you mean 'DE' (Germany)?"),
    ],
)
def test_a_mistake_is_reported_once_on_its_line(old, new, says):
    with pytest.raises(pipeline.InputError) as caught:
        pipeline.load_config(write("feed.yaml", FEED.replace(old, new)))
    assert len(caught.value.problems) == 1 and says in str(caught.value)


def test_a_lost_ledger_with_names_is_rebuilt_from_the_folders():
    run(1, date=4, through=11)
    before = LEDGER.read_text()
    LEDGER.unlink()
    shutil.rmtree(OUT / "2027-01-05")
    pipeline.adopt("feed.yaml", OUT)
    assert LEDGER.read_text() == before


def test_the_site_lists_each_name_and_holds_all_of_the_newest_day():
    run(1, with_setting("reveal: next-issue"), date=4, through=7)
    folder = pipeline.build_site("feed.yaml", now=noon(6)).folder
    listed = json.loads((folder / "catalogue.json").read_text())["puzzles"]
    assert [(each["number"], each["name"], "held" in each) for each in listed] == [
        (101, "Maze", True),
        (101, "Easy", True),
        (100, "Easy", False),
        (100, "Tough", False),
    ]
    assert len(list(folder.glob("puzzles/*-solution.svg"))) == 2


def test_ahead_writes_what_is_missing_and_nothing_else():
    assert written(run(4, AHEAD)) == [4, 5, 7]
    assert written(run(4, AHEAD)) == []
    shutil.rmtree(OUT / "2027-01-04")  # cleared away, as old folders are
    shutil.rmtree(OUT / "2027-01-07")
    done = run(13, AHEAD)
    assert written(done) == [7, 11, 12, 14] and done.notes == []


def test_without_ahead_a_missed_day_is_told_with_a_mend_that_works(cli):
    run(4)
    assert cli(*advice_in(run(11).notes)).code == 0
    assert list(issues()) == [4, 5, 7, 11]
    shutil.rmtree(OUT)  # as on a machine that starts each run afresh
    assert run(12).notes == []


def test_holidays_are_days_off_but_never_move_an_issue_that_was_made(monkeypatch):
    text = with_setting("holidays: [us, United Kingdom Scotland]")
    run(1, text, date=4, through=19)  # Scotland keeps 2 January on the 4th; King Day is the 18th
    made = issues()
    assert {number: each["number"] for number, each in made.items()} == dict(
        zip((5, 7, 11, 12, 14, 19), range(100, 106), strict=True)
    )
    monkeypatch.setattr(holidays, "_calendar", lambda _: {day(12): "New", day(21): "New"})
    text = with_setting("holidays: US")
    monkeypatch.setattr(holidays, "_regions", lambda _: {})
    done = run(8, text, date=4, through=25)
    after = issues()
    assert after.pop(25)["number"] == 106 and after == made
    assert advice_in(done.notes)[-2:] == ["--redo-from", "2027-01-12"]


def test_many_unasked_issues_wait_for_a_yes():
    asked = []
    run(4, confirm=asked.append)
    before = LEDGER.read_text()
    assert "Nothing has been changed" in refusal(run, 4, date=60, confirm=asked.append)
    assert LEDGER.read_text() == before and len(asked) == 1 and "the 23 issues" in asked[0]
    assert len(run(4, date=60, confirm=lambda _: True).folders) == 1


@pytest.mark.parametrize(("terminal", "flag", "code"), [(1, [], 2), (1, ["-y"], 0), (0, [], 0)])
def test_only_a_terminal_is_asked(terminal, flag, code, cli, monkeypatch):
    class Stream(io.TextIOWrapper):
        def isatty(self):
            return bool(terminal)

    monkeypatch.setattr(io, "TextIOWrapper", Stream)
    monkeypatch.setattr("sys.stderr.isatty", lambda: bool(terminal))
    text = FEED.replace("puzzle: maze, size: 5", "level: 1")
    result = cli("daily", write("feed.yaml", text), "--date", "2027-03-01", *flag, stdin=b"n\n")
    assert (result.code, "[y/N]" in result.err, LEDGER.exists()) == (code, code > 0, not code)


def test_a_range_of_minutes_that_falls_back_is_told(monkeypatch):
    slow = pipeline.puzzle_from_id("9-1-a")
    slow = slow._replace(grade=slow.grade._replace(minutes=31))
    monkeypatch.setattr("pipeline.products.dailies.new_issues.draw", lambda *_, **__: [slow])
    text = "seed: own\ndaily: {start: 2027-01-04, week: {monday: {minutes: 10-%d}}}"
    assert "They take up to 31" in run(4, text % 20).notes[0]
    LEDGER.unlink()
    assert run(4, text % 40).notes == []


@pytest.mark.parametrize("where", ["feed.yaml", LEDGER, OUT])
def test_an_issue_is_found_by_its_number_or_date(where):
    run(1, date=4, through=5)
    wanted = ids(issues()[5])
    for asked in (101, "No. 101", day(5), "5 Jan 2027"):
        assert [each.puzzle.id for each in pipeline.find_puzzle(asked, where)] == [*wanted.values()]
    (found,) = pipeline.find_puzzle("#101", where, name="Easy")
    assert found.puzzle.id == wanted["easy"] and "No. 101 (easy)" in found.description
    assert "'maze'" in refusal(pipeline.find_puzzle, 101, where, name="mase")
    by_letter = (pipeline.find_puzzle(label, where) for label in ("101a", "No. 101B"))
    assert [found.puzzle.id for (found,) in by_letter] == [*wanted.values()]


def test_a_letter_picks_one_of_an_issues_puzzles_to_show_or_to_replace(cli):
    run(1, date=4, through=7)
    maze, easy = ids(issues()[5]).values()
    assert easy in (shown := cli("show", "101b", "--in", "feed.yaml").out) and maze not in shown
    assert "Use 101a or 101b." in cli("show", "101c", "--in", "feed.yaml").err
    assert "Use 102." in cli("show", "102b", "--in", "feed.yaml").err
    change = pipeline.replace_puzzle("feed.yaml", "101b", now=noon(1))
    assert ids(issues()[5]) == {"maze": maze, "easy": change.ids[0]} and change.ids != [easy]
    assert pipeline.find_puzzle("101b", "feed.yaml")[0].puzzle.id == change.ids[0]


def test_replacing_an_issue_that_the_config_has_since_changed_says_how_to_follow_it():
    run(1, date=4, through=7)
    assert "--redo-from" not in str(pipeline.replace_puzzle("feed.yaml", "101b", now=noon(1)).notes)
    write("feed.yaml", FEED.replace("easy, level: 1", "easy, level: 2"))
    assert "--redo-from" in str(pipeline.replace_puzzle("feed.yaml", "101b", now=noon(1)).notes)


def test_show_gives_a_days_puzzles_and_a_picture_of_one(cli):
    run(1, FEED.replace("title: Tough", "symbols: letters"), date=4, through=7)
    show = ("show", "2027-01-04", "--in", "feed.yaml")
    records = map(json.loads, cli(*show, "--format", "json", "--steps").out.splitlines())
    assert [each["id"] for each in records if each["steps"]] == [*ids(issues()[4]).values()]
    assert "--name easy or --name tough-one" in cli(*show, "--format", "svg").err
    picture = cli(*show, "--name", "tough one", "--format", "svg", "--solution").out
    by_id = ("show", ids(issues()[4])["tough-one"], "--format", "svg", "--solution")
    assert picture == cli(*by_id, "--symbols", "letters").out != cli(*by_id).out
    assert "2027-01-05 and 2027-01-07" in cli("show", "2027-01-06", "--in", "feed.yaml").err


def test_an_id_is_never_taken_for_a_date():
    assert all(map(is_id, ["4-2-2027", "9-3-k7m2xq4", "9-9-zz"]))
    assert not any(map(is_id, ["2027-01-04", "2027-13-04", "412b", dt.date(2027, 1, 4)]))


def annual(more=""):
    dailies = f"{{config: feed.yaml, from: 2027-01-04, through: 2027-01-07{more}}}"
    return write("year.yaml", f"back: [hints, progress]\nsections: [{{dailies: {dailies}}}]")


def test_an_annual_keeps_the_issue_numbers_and_follows_a_withdrawal(cli):
    run(1, date=4, through=7)
    built = pipeline.build_book(annual(", keep_numbers: true"))
    labels = ["100a", "100b", "101a", "101b", "102"]
    assert [each["issue"] for each in built.manifest["puzzles"]] == labels
    words = " ".join(page_texts(built.files[0])).split()
    assert {words.count(each) for each in labels} == {4}  # puzzle, hint, progress and solution
    assert pipeline.verify(built.folder).ok
    pipeline.publish_edition("year.yaml")
    change = pipeline.replace_puzzle("feed.yaml", day(5), name="easy", now=noon(1))
    assert advice_in(change.notes) == ["replace", "year.yaml", "101b"]
    assert cli(*advice_in(change.notes)).code == 0
    (found,) = pipeline.find_puzzle("101b", "year.yaml")
    assert [found.puzzle.id] == change.ids and found.place["date"] == "2027-01-05"
    assert "keep_numbers" in refusal(pipeline.build_book, annual())


def test_an_annual_may_take_one_name():
    run(1, date=4, through=7)
    (found,) = collect(pipeline.load_config(annual(", name: Easy, keep_numbers: true"))).values()
    assert [(each.record["issue"], each.puzzle.id) for each in found] == [
        ("100", ids(issues()[4])["easy"]),
        ("101", ids(issues()[5])["easy"]),
    ]
    assert "Did you mean 'easy'" in refusal(pipeline.build_book, annual(", name: eazy"))
    clashing = Path(annual(", keep_numbers: true")).read_text().replace("]\n", "]\nsize: 4\n")
    LEDGER.unlink()
    shutil.rmtree(OUT)
    run(1, FEED.replace("100", "4"), date=7)
    write("year.yaml", clashing.replace("}}]", "}}, {count: 1}]"))
    assert "would have the number 6" in refusal(pipeline.build_book, "year.yaml")


def test_a_named_puzzle_follows_from_the_seed_the_day_and_the_name_for_good():
    run(1, date=4)
    assert ids(issues()[4]) == {"easy": "4-1-tbkmt3u", "tough-one": "4-2-ec2w5at"}
