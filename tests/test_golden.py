"""An ID gives the same puzzle for ever. Golden entries are added, never changed."""

import datetime as dt
import json

import pytest
import yaml

import pipeline
from pipeline.puzzles.making import prove, repeat_key
from pipeline.puzzles.stream import Stream
from tests import golden
from tests.golden import DIGESTS, FIRST

SEEDS = yaml.safe_load((golden.FOLDER / "seeds.yaml").read_text(encoding="utf-8"))


def fingerprint(puzzle_id):
    puzzle = pipeline.puzzle_from_id(puzzle_id)
    record = pipeline.to_record(puzzle)
    return [
        record["givens"],
        record.get("regions"),
        f"{repeat_key(puzzle.board):016x}",
        prove(puzzle.board).id,
    ]


@pytest.mark.parametrize("puzzle_id", FIRST["ids"])
def test_an_id_keeps_its_puzzle_its_ledger_key_and_its_imported_id(puzzle_id):
    assert fingerprint(puzzle_id) == FIRST["ids"][puzzle_id]


@pytest.mark.parametrize("family", sorted(DIGESTS))
def test_a_familys_ids_keep_their_puzzles_and_their_ledger_keys(family):
    made = {each: golden.digest(pipeline.puzzle_from_id(each)) for each in DIGESTS[family]}
    assert made == DIGESTS[family]


def test_every_kind_has_golden_ids():
    assert golden.missing() == [], "Run python -m tests.golden"


@pytest.mark.parametrize("line", FIRST["lines"], ids=str)
def test_a_seed_keeps_its_ids(line):
    assert [each.id for each in pipeline.generate(count=3, jobs=1, **line["order"])] == line["ids"]


def chosen(settings, folder):
    """Each ID with whose it is. The order is left out, since solving times may be refitted."""
    config = folder / "golden.yaml"
    config.write_text(yaml.safe_dump({"seed": "gold"} | settings, sort_keys=False))
    if "daily" in settings:
        pipeline.build_daily(config, folder / "out", date=dt.date(2027, 1, 13), jobs=1)
        _, *records, _ = map(json.loads, (folder / "golden.ledger.jsonl").read_bytes().splitlines())
    else:
        pipeline.build_book(config, folder / "out", jobs=1)
        manifests = folder.rglob("manifest.json")
        records = [each for path in manifests for each in json.loads(path.read_bytes())["puzzles"]]
    told = ("section", "pupil", "date", "name", "id")
    rows = ([str(each.get(key, "")) for key in told] for each in records)
    return sorted(" ".join(filter(None, row)) for row in rows)


@pytest.mark.parametrize("way", SEEDS)
def test_a_seed_keeps_its_ids_in_each_way_of_choosing(way, tmp_path):
    assert chosen(SEEDS[way]["config"], tmp_path) == SEEDS[way]["ids"]


def test_the_stream_is_splitmix64():
    stream = Stream()
    stream.state = 1234567
    assert [stream.word(), stream.word()] == [6457827717110365317, 3203168211198807973]
