"""Starting from a sample."""

import datetime as dt

import pipeline
from tests.support import ROOT

SHIPPED = sorted((ROOT / "configs").glob("*.yaml"))


def test_init_alone_lists_every_sample(cli):
    listed = [line.split()[0] for line in cli("init").out.splitlines()]
    assert sorted(listed) == [path.stem for path in SHIPPED]


def test_a_copy_of_a_sample_differs_only_in_what_must_be_its_own():
    for path in SHIPPED:
        sample = pipeline.load_config(path).settings
        copy = pipeline.load_config(pipeline.init_config(path.stem, path.stem)).settings
        changed = {key for key, value in copy if value != getattr(sample, key)}
        assert {"seed"} <= changed <= {"seed", "year", "daily"}


def test_a_new_feed_starts_now_and_is_told_its_command(cli):
    result = cli("init", "--from", "daily")
    assert "puzzlepress daily my-daily.yaml" in result.out + result.err
    start = pipeline.load_config("my-daily.yaml").settings.daily.start
    assert abs(start - dt.datetime.now(dt.UTC).date()) <= dt.timedelta(1)


def test_an_unknown_sample_is_refused_with_the_nearest(cli):
    result = cli("init", "mine", "--from", "kidz")
    assert result.code == 2 and "kids" in result.err
