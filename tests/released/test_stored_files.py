"""What each release stored opens whole, and work goes on from it."""

import datetime as dt
import json
import shutil
from pathlib import Path

import pytest

import pipeline
from pipeline.ledger.store import Ledger
from pipeline.render.recording import replay
from pipeline.verification.claims import snapshot_of
from tests.support import DATA, ids_of, write

RELEASED = DATA / "released"
PLACE = ("id", "page", "solution_page", "symbols", "date", "issue")
OWN_WORDS = "{puzzle: word-search, size: 8, words: words.txt, avoid: [ghost]}"


def stored(pattern):
    """Runs a test on each such file of each release."""
    names = sorted(path.relative_to(RELEASED).as_posix() for path in RELEASED.glob(f"*/{pattern}"))
    assert names
    return pytest.mark.parametrize("name", names)


def restored(name):
    """The path of a file, once its release's are all in the working folder."""
    release, _, path = name.partition("/")
    shutil.copytree(RELEASED / release, ".", dirs_exist_ok=True)
    return Path(path)


def read(path):
    return json.loads(path.read_bytes())


def entries(ledger="*.ledger.jsonl", **wanted):
    rows = (row for path in Path().glob(ledger) for row in path.read_bytes().splitlines()[1:-1])
    return [each for each in map(json.loads, rows) if wanted.items() <= each.items()]


def is_kept(old, new):
    """A later release may add keys, and refit the solving times."""
    if isinstance(old, dict):
        return all(key in new and (key == "minutes" or is_kept(old[key], new[key])) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


def has_puzzle(record, found):
    """A record may lack its solution, and nothing else of the puzzle."""
    whole = pipeline.to_record(found.puzzle)
    return all(whole[key] == record[key] for key in whole.keys() - {"solution", "minutes"})


def warnings(result):
    return [note for note in result.notes if note.startswith("Warning")]


@stored("*.ledger.jsonl")
def test_a_ledger_gives_every_puzzle_with_its_grade_and_is_saved_as_it_was(name):
    path = restored(name)
    ledger, before = Ledger(path), path.read_bytes()
    assert [line.record for line in ledger.lines] == entries(path.name)
    for line in (each for each in ledger.lines if each.id):
        puzzle, record = ledger.puzzle(line), line.record
        assert pipeline.to_record(puzzle).items() <= record.items()
        grade = pipeline.grade(puzzle.board, record.get("ladder", "patterns")).grade
        assert (grade.level, grade.hardest) == (record["level"], record["hardest"])
    ledger.save()
    assert path.read_bytes() == before


@stored("**/manifest.json")
def test_a_manifest_gives_its_puzzles_and_its_pages(name):
    manifest = read(path := restored(name))
    for record in manifest["puzzles"]:
        (found,) = pipeline.find_puzzle(record["id"], path)
        assert pipeline.to_record(found.puzzle).items() <= record.items()
        assert found.place["page"] == record["page"]
    if "recording" in manifest:
        recording = replay(manifest["recording"])
        assert {*recording.files} <= {*manifest["files"]} and all(recording.files.values())
        assert snapshot_of(manifest, recording.fonts).language == manifest["language"]


@pytest.mark.parametrize("name", ["1/book", "2/book", "2/reprint", "2/annual", "2/term", "2/pack"])
def test_a_frozen_edition_is_rebuilt_with_its_puzzles_on_their_pages(name):
    config = restored(f"{name}.yaml")
    earlier = [read(path) for path in Path().rglob("manifest.json")]
    built = pipeline.build_book(config, "again")
    manifests = [read(path) for path in sorted(Path("again").rglob("manifest.json"))]
    records = [record for each in manifests for record in each["puzzles"]]
    published = entries(type="puzzle", edition=config.stem)
    places = [{key: each[key] for key in PLACE if key in each} for each in published]
    assert places and is_kept(places, records) and not warnings(built)
    # With another digest, `publish` would call a build from before the upgrade stale.
    digests = {each["config_digest"] for each in earlier if each.get("edition") == config.stem}
    assert digests <= {manifests[0]["config_digest"]}


@pytest.mark.parametrize(("name", "folder"), [("1/book", "built"), ("2/book", "output/book")])
def test_a_lost_ledger_is_made_again_from_a_manifest(name, folder):
    config = restored(f"{name}.yaml")
    before = entries(type="edition", edition="book") + entries(type="puzzle", edition="book")
    for path in Path().glob("*.ledger.jsonl"):
        path.unlink()
    pipeline.adopt(config, folder)
    assert is_kept(before, entries(type="edition") + entries(type="puzzle"))


@pytest.mark.parametrize(
    ("name", "series", "sections"),
    [
        ("1/book", "first", "[{variant: jigsaw}, {puzzle: maze}]"),
        ("2/book", "second", f"[{{size: 4}}, {{level: 2}}, {OWN_WORDS}]"),
    ],
)
def test_a_series_goes_on_without_a_repeat(name, series, sections):
    """With the same seed, only the ledger keeps a book from drawing the same puzzles."""
    restored(f"{name}.yaml")
    before = entries(ledger := f"{series}.ledger.jsonl")
    write("next.yaml", f"seed: released\nseries: {series}\ncount: 1\nsections: {sections}")
    built = pipeline.build_book("next.yaml")
    pipeline.publish_edition("next.yaml")
    added = entries(ledger, edition="next")
    assert entries(ledger) == before + added
    assert [each["id"] for each in added[1:]] == ids_of(built)
    assert {each["key"] for each in added[1:]}.isdisjoint(each.get("key") for each in before)


@stored("**/issue.json")
def test_an_issue_gives_its_puzzles(name):
    issue = read(path := restored(name))
    folder = Path("issues", issue["date"])
    folder.mkdir(parents=True)
    shutil.copy(path, folder)
    found, records = pipeline.find_puzzle(issue["date"], "issues"), puzzles_of(issue)
    assert len(found) == len(records) and all(map(has_puzzle, records, found))


def puzzles_of(issue):
    return issue.get("puzzles") or [issue["puzzle"]]


@pytest.mark.parametrize(
    ("name", "latest"),
    [
        ("1/daily", "issue.json"),
        ("2/daily", "output/daily/2027-01-12/issue.json"),
        ("2/paper", "output/paper/2027-01-05/issue.json"),
    ],
)
def test_a_feed_writes_its_last_issue_as_it_was_and_goes_on(name, latest):
    config = restored(f"{name}.yaml")
    before, text = entries(edition=config.stem), Path(latest).read_bytes()
    last = json.loads(text)
    day = dt.date.fromisoformat(last["date"])
    now = dt.datetime.combine(day, dt.time(12), dt.UTC)
    run = pipeline.build_daily(config, date=day, through=day + dt.timedelta(6), now=now)
    again, following = (folder / "issue.json" for folder in run.folders)
    assert again.read_bytes() == text and not warnings(run)
    assert read(following)["number"] == last["number"] + 1
    assert is_kept(puzzles_of(last), puzzles_of(read(following)["previous"]))
    after = entries(edition=config.stem)
    assert after[: len(before)] == before and len({each["key"] for each in after}) == len(after)


@pytest.mark.parametrize("name", ["2/daily", "2/paper"])
def test_a_lost_ledger_is_made_again_from_the_issues(name):
    config = restored(f"{name}.yaml")
    before = entries(type="issue", edition=config.stem)
    config.with_suffix(".ledger.jsonl").unlink()
    pipeline.adopt(config, Path("output", config.stem))
    assert is_kept(before, entries(type="issue", edition=config.stem))


@stored("site/catalogue.json")
def test_a_site_keeps_its_books_beside_a_new_one(name):
    before = read(path := restored(name))
    pipeline.build_site({"title": "New", "size": 4, "count": 1}, path.parent)
    after = read(path)
    assert is_kept(before["puzzles"], after["puzzles"][:-1])
    assert [each["title"] for each in after["books"][:-1]] == [
        each["title"] for each in before["books"]
    ]
