"""Published books do not change in silence, and every mend that is offered works."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

import pipeline
from pipeline.ledger import origins, store
from tests.products.advice import obey
from tests.support import DATA, ids_of, refusal, write

ALONE = "title: One\nseed: own\nsize: 6\nlevel: easy\ncount: 3\n"
VOLUME = ALONE + "series: set\n"
SECOND = VOLUME.replace("One", "Two")
LEDGER = Path("set.ledger.jsonl")


def build(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    return pipeline.build_book(write(f"{name}.yaml", text))


def publish(name, text):
    built = build(name, text)
    pipeline.publish_edition(f"{name}.yaml")
    return built


def warnings(result):
    return " ".join(note for note in result.notes if note.startswith("Warning"))


def settings_in(advice):
    return "".join(f"{each}\n" for each in re.findall(r"'((?:reprint_of|series): .+?)'", advice))


def with_one_replaced(text=ALONE):
    publish("one", text)
    pipeline.replace_puzzle("one.yaml", 2)
    return pipeline.build_book("one.yaml")


@pytest.mark.parametrize(
    ("name", "more"),
    [("one", "edition: Second edition\n"), ("copy", ""), ("copy", "edition: big\npage: A5\n")],
)
@pytest.mark.parametrize("text", [VOLUME, ALONE])
def test_a_lookalike_is_told_what_changes_and_how_to_reprint(text, name, more):
    wanted = ids_of(with_one_replaced(text))
    warning = warnings(build(name, text + more))
    assert (
        "all 3 puzzles are different" if text == VOLUME else "comes back as puzzle 2"
    ) in warning
    reprint = build(name, text + more + settings_in(warning))
    assert ids_of(reprint) == wanted and not warnings(reprint)


def test_a_renamed_and_retitled_volume_is_warned():
    publish("one", VOLUME).folder.rename("elsewhere")
    Path("one.yaml").unlink()
    assert "reprint_of: one" in warnings(build("final", SECOND))
    assert "reprint_of: one" in warnings(pipeline.build_site("final.yaml"))


def test_the_next_volume_and_a_changed_draft_are_not_warned():
    build("two", SECOND)
    publish("one", VOLUME)
    assert not warnings(build("two", SECOND))
    assert not warnings(build("two", SECOND.replace("own", "new")))
    assert not warnings(build("three", VOLUME + "subtitle: Part 3"))
    assert not list(Path("output").rglob("earlier-*"))


def test_the_same_seed_matters_only_with_the_same_puzzles():
    publish("one", ALONE)
    other = ALONE.replace("One", "Other")
    assert not warnings(build("other", other.replace("size: 6", "size: 4")))
    assert not warnings(build("small", ALONE.replace("size: 6", "size: 4")))
    assert "same seed, and 3 of these 5" in warnings(build("other", other.replace("3", "5")))


def test_a_moved_config_is_shown_its_ledger():
    wanted = ids_of(with_one_replaced())
    Path("one.yaml").unlink()
    warning = warnings(build("books/one", ALONE))
    assert "comes back as puzzle 2" in warning and "move one.ledger.jsonl beside" in warning
    shutil.move("one.ledger.jsonl", "books")
    again = pipeline.build_book("books/one.yaml")
    assert ids_of(again) == wanted and not warnings(again)


@pytest.mark.parametrize(("name", "text"), [("one", ALONE + "author: A\n"), ("new", ALONE)])
def test_with_its_ledger_lost_the_last_build_is_kept_and_rebuilds_it(name, text, cli):
    wanted = ids_of(with_one_replaced())
    Path("one.ledger.jsonl").unlink()
    Path("one.yaml").unlink()
    for _ in range(2):
        warning = warnings(build(name, text))
        assert "lacks 1 of its 3" in warning and "comes back as puzzle 2" in warning
    obey(cli, warning)
    again = build(name, text)
    assert ids_of(again) == wanted and not warnings(again)
    assert len(store.Ledger(Path(f"{name}.ledger.jsonl")).of(name, "withdrawn")) == 1


def test_a_build_by_the_first_release_is_a_witness_too():
    publish("one", VOLUME)
    path = publish("two", SECOND).folder / "manifest.json"
    write(path, re.sub(r'  "choice_digest.*\n', "", path.read_text()))
    LEDGER.unlink()
    warning = warnings(build("two", SECOND))
    assert "lacks 3 of its 3" in warning
    Path(re.search(r"delete (.*json)", warning)[1]).unlink()
    assert not warnings(build("two", SECOND))


def test_an_old_copy_of_the_ledger_does_not_bring_a_puzzle_back_in_silence():
    publish("one", VOLUME)
    old = LEDGER.read_bytes()
    pipeline.replace_puzzle("one.yaml", 2)
    pipeline.build_book("one.yaml")
    LEDGER.write_bytes(old)
    assert "comes back as puzzle 2" in warnings(pipeline.build_book("one.yaml"))


@pytest.mark.parametrize("text", [VOLUME, ALONE])
def test_a_reprint_is_published_found_and_replaced_in(text, cli):
    first, small = publish("one", text), text + "reprint_of: One\npage: A5\nlayout: 1\n"
    assert ids_of(publish("small", small)) == ids_of(first)
    found = pipeline.find_puzzle(ids_of(first)[2], "small.yaml")
    assert len({(each.place["edition"], each.place["page"]) for each in found}) == 2
    change = pipeline.replace_puzzle("small.yaml", 3)
    assert "withdrawn from 'small'" in warnings(pipeline.build_book("one.yaml"))
    obey(cli, warnings(change))
    one, two = (pipeline.build_book(f"{name}.yaml") for name in ("one", "small"))
    assert ids_of(one) == ids_of(two) == ids_of(first)[:2] + change.ids
    assert not warnings(one) + warnings(two)


def test_a_reprint_of_a_reprint_is_told_its_ledger():
    wanted = ids_of(publish("one", ALONE))
    publish("two", ALONE + "reprint_of: one")
    advice = refusal(build, "three", ALONE + "reprint_of: two")
    assert ids_of(publish("three", ALONE + settings_in(advice))) == wanted
    assert not warnings(pipeline.build_book("three.yaml"))


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("one", VOLUME + "reprint_of: one", "a name of its own"),
        ("new", VOLUME + "reprint_of: onee", "Did you mean 'one'"),
        ("new", VOLUME + "reprint_of: one.yaml", "set 'reprint_of: one'"),
        ("new", ALONE + "reprint_of: one", "'series: set'"),
        ("new", VOLUME.replace("3", "4") + "reprint_of: one", "count 3 here, not 4"),
        ("new", VOLUME + "reprint_of: one\nclass: 2", "Only a book"),
        ("two", SECOND + "reprint_of: one", "with other puzzles"),
    ],
)
def test_what_cannot_be_a_reprint_is_explained(name, text, words):
    publish("one", VOLUME)
    publish("two", SECOND)
    assert words in refusal(build, name, text)


def test_a_book_of_the_first_release_can_be_reprinted():
    shutil.copytree(DATA / "released/1", ".", dirs_exist_ok=True)
    stored = json.loads(Path("built/manifest.json").read_text())["puzzles"]
    name = pipeline.load_config("book.yaml").edition
    reprint = pipeline.build_book(pipeline.load_config("book.yaml", edition="two", reprint_of=name))
    assert ids_of(reprint) == [each["id"] for each in stored]
    assert "repeats" not in warnings(reprint)


def test_two_unpublished_volumes_do_not_both_pass(cli):
    write("one.yaml", VOLUME)
    write("two.yaml", SECOND)
    first, second = cli("handoff", "one.yaml"), cli("handoff", "two.yaml")
    assert "passed every check" in first.err and "two.yaml is an unpublished" in first.err
    assert "not ready to print" in second.err and "also has puzzles 1-3" in second.err
    assert "PASSED" not in Path("output/two/handoff/preflight.txt").read_text()
    obey(cli, second.err)
    (line,) = cli("publish", "two.yaml").err.splitlines()
    assert "repeats 'one' in puzzles 1-3" in line and "Run handoff again" in line
    again = cli("handoff", "two.yaml").err
    assert "passed every check" in again and "Warning" not in again


def merged(second=SECOND):
    """As if two branches had each published a volume."""
    publish("one", VOLUME)
    ours = LEDGER.read_text().splitlines()
    LEDGER.unlink()
    publish("two", second)
    theirs = LEDGER.read_text().splitlines()
    write(LEDGER, "\n".join(ours + theirs[1:]))
    assert "keep only the last end line" in refusal(store.Ledger, LEDGER)
    end = json.dumps({"type": "end", "entries": len(ours + theirs) - 4})
    write(LEDGER, "\n".join([*ours[:-1], *theirs[1:-1], end]))
    return warnings(pipeline.build_book("one.yaml"))


def test_a_merged_ledger_names_its_repeats_and_replace_mends_them(cli):
    warning = merged(SECOND + "order: shuffled")
    assert "puzzles 1-3 of 'two' can also be found in 'one'" in warning
    obey(cli, warning)
    one, two = (pipeline.build_book(f"{name}.yaml") for name in ("one", "two"))
    assert len({*ids_of(one), *ids_of(two)}) == 6 and not warnings(one) + warnings(two)


def test_a_repeated_book_can_be_declared_a_reprint():
    publish("two", SECOND + settings_in(merged()))
    assert not warnings(pipeline.build_book("one.yaml"))


def test_an_adopted_ledger_names_its_repeats(cli):
    publish("one", VOLUME)
    text = ALONE.replace("One", "Old").replace("3", "2")
    publish("old", text)
    warning = warnings(pipeline.adopt("one.yaml", "old.ledger.jsonl"))
    assert "puzzles 1-2 of 'old'" in warning
    write("old.yaml", text + settings_in(warning))
    obey(cli, warning.replace("CONFIG", "old.yaml"))
    assert not warnings(pipeline.build_book("one.yaml"))


@pytest.mark.parametrize("numbers", ["1-4", "3-1", "two", "0", ",", "1-999999999"])
def test_a_bad_run_of_numbers_replaces_nothing(numbers, cli):
    publish("one", VOLUME)
    before = LEDGER.read_bytes()
    assert cli("replace", "one.yaml", numbers).code == 2 and LEDGER.read_bytes() == before


def test_a_build_reads_each_ledger_once(monkeypatch):
    publish("one", VOLUME)
    publish("apart", ALONE)
    reads, real = Counter(), store.read_bytes
    for module in (store, origins):
        monkeypatch.setattr(
            module, "read_bytes", lambda path, most: reads.update([path.name]) or real(path, most)
        )
    build("copy", VOLUME)
    assert reads == {"set.ledger.jsonl": 1, "apart.ledger.jsonl": 1}
