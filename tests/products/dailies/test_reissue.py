import errno
import os
import shutil
from itertools import count, pairwise

import pytest

import pipeline
from pipeline.products.dailies.changes import change_lines
from tests.products.advice import advice_in
from tests.products.dailies.feeds import (
    FEED,
    LEDGER,
    OUT,
    day,
    ids,
    issues,
    noon,
    quick,
    run,
    state,
    undrawn,  # noqa: F401
    with_setting,
)
from tests.support import page_texts, refusal, write

EDITED = with_setting("skip: 2027-01-07").replace("level: 2", "level: 1")


def replace(today, when, **options):
    return pipeline.replace_puzzle("feed.yaml", when, now=noon(today), **options)


@quick
def test_a_redo_gives_what_the_new_config_would_have_and_lists_it():
    run(1, date=4, through=12)
    before, past = issues(), LEDGER.read_text().splitlines()[:5]
    write(OUT / "2027-01-07/page 31.txt", "the desk's own")
    done = run(5, EDITED, redo_from=6)
    after = issues()
    assert {number: each["number"] for number, each in after.items()} == {
        4: 100,
        5: 101,
        11: 102,
        12: 103,
    }
    assert LEDGER.read_text().splitlines()[:5] == past and after[5] == before[5]
    assert all(ids(b["previous"]) == ids(a) for a, b in pairwise(after.values()))
    assert ids(after[11])["easy"] == ids(before[11])["easy"] and ids(after[12]) == ids(before[12])
    removed, changed, _ = change_lines(done.changes)
    assert removed == "2027-01-07: removed No. 102 (in 'skip')."
    assert f"No. 103 is now No. 102; tough-one is now {ids(after[11])['tough-one']}," in changed
    assert [each.name for each in (OUT / "2027-01-07").iterdir()] == ["page 31.txt"]
    assert run(5, EDITED, redo_from=6).changes == [] and run(5, EDITED).notes[1:] == []
    run(5, redo_from=6)
    assert issues() == before


@quick
def test_what_has_run_is_never_changed():
    run(1, date=4, through=7)
    before = state()
    assert "--redo-from 2027-01-06" in refusal(run, 5, EDITED, redo_from=5)
    assert "has run" in refusal(replace, 5, day(4), name="easy", unprinted=True)
    assert "--unprinted" in refusal(replace, 5, day(5), name="easy")
    assert "--name maze or --name easy" in refusal(replace, 4, day(5))
    assert "not been made" in refusal(replace, 4, day(11))
    assert state() == before
    assert replace(5, day(5), name="easy", unprinted=True).ids == [ids(issues()[5])["easy"]]


@quick
def test_a_mistyped_year_is_taken_back_whole(cli, monkeypatch):
    text = "seed: own\ndaily: {start: 2027-01-04, week: {monday: {size: 4}}}"
    run(1, text, date=4, through=11)
    before = state()
    notes = run(4, text, date=368).notes
    assert advice_in(notes[:1])[2:] == ["--redo-from", "2027-01-18", "--through", "2027-01-17"]
    (line,) = change_lines(run(4, text, redo_from=5).changes)
    assert "removed 51 issues, No. 3 to No. 53" in line and state() == before
    run(4, text, date=18, through=25)
    run(4, text, redo_from=18, through=17)
    assert state() == before


@quick
def test_a_redo_keeps_out_of_another_feeds_folder():
    run(1, date=4, through=5)
    shutil.rmtree(OUT)
    pipeline.build_daily(write("other.yaml", FEED.replace("own", "new")), OUT, date=day(5))
    before = state()
    assert "--out" in refusal(run, 1, EDITED, redo_from=4) and state() == before


@quick
def test_a_withdrawn_puzzle_is_recorded_and_never_comes_back():
    run(1, date=4, through=7)
    before = issues()
    (new,) = replace(1, "4 January 2027", name="easy").ids
    after, old = issues(), ids(before[4])["easy"]
    assert ids(after[4]) == ids(after[5]["previous"]) == ids(before[4]) | {"easy": new}
    assert new != old and new[:4] == old[:4] and after[7] == before[7]
    assert "withdrawn from 2027-01-04" in pipeline.find_puzzle(old, "feed.yaml")[0].description
    assert run(1, redo_from=4).changes == []


@quick
def test_a_withdrawn_puzzle_leaves_the_site():
    run(7, FEED.replace("01-04", "01-07"))
    pipeline.build_site("feed.yaml", now=noon(7))
    (new,) = replace(7, day(7), unprinted=True).ids
    site = pipeline.build_site("feed.yaml", now=noon(7))
    assert [path.stem for path in site.folder.glob("puzzles/*.json")] == [new]


def test_a_withdrawal_redraws_the_next_issues_solution():
    text = FEED.replace("01-04", "01-05").replace("{name: maze, puzzle: maze, size: 5}, ", "")
    run(1, text, date=5, through=7)
    solution = OUT / "2027-01-07/previous-solution.pdf"
    before = page_texts(solution)
    assert [each.name for each in replace(1, 100).folders] == ["2027-01-05", "2027-01-07"]
    assert page_texts(solution) != before and pipeline.verify(OUT / "2027-01-07").ok


def test_ahead_writes_an_issue_again_under_a_new_filename():
    text = with_setting("ahead: 0").replace("01-04", "01-07").replace("40mm", "45mm")
    run(7, text)
    assert run(7, text).folders == []
    (folder,) = run(7, with_setting('filename: "post_{date}_{name}_{part}"', text)).folders
    assert {each.name[:4] for each in folder.glob("*.pdf")} == {"post"}


class Killed(BaseException):
    pass


def failing_from(monkeypatch, point, error, times):
    """The calls that change the disk fail, from the one with this number."""
    calls = count()

    def failing(real):
        def call(*arguments, **options):
            if point <= next(calls) < point + times:
                raise error
            return real(*arguments, **options)

        return call

    for name in ("replace", "unlink", "rmdir") if times > 1 else ("replace",):
        monkeypatch.setattr(os, name, failing(getattr(os, name)))
    return calls


@quick
@pytest.mark.parametrize(
    ("error", "times"),
    [(Killed(), 999), (OSError(errno.EACCES, "Denied"), 1)],
    ids=["kill", "lock"],
)
def test_a_redo_that_is_cut_short_ends_as_all_or_nothing(error, times, monkeypatch):
    text = "seed: own\nsize: 4\ndaily: {start: 2027-01-04, week: {monday: {}, tuesday: {}}}"
    edited = pipeline.load_config(write("feed.yaml", text.replace("monday", "sunday")))
    run(1, text, date=4, through=5)
    old, outcomes = state(), []

    def attempt(**days):
        pipeline.build_daily(edited, now=noon(1), **days)

    attempt(redo_from=day(4))
    new = state()
    for point in range(30):
        shutil.rmtree("output")
        for path, data in sorted(old.items()):
            path.mkdir() if data is False else path.write_bytes(data)
        with monkeypatch.context() as patch:
            failing_from(patch, point, error, times)
            try:
                attempt(redo_from=day(4))
                break
            except (Killed, pipeline.InputError):
                pass
        truth = new if LEDGER.read_bytes() == new[LEDGER] else old
        assert all(truth[path] == path.read_bytes() for path in OUT.glob("2027*/*"))
        attempt()  # on a day with no issue
        assert {path: data for path, data in state().items() if path.suffix != ".part"} == truth
        outcomes.append(truth is new)
    assert outcomes == sorted(outcomes) and {*outcomes} == {False, True} and point < 29
