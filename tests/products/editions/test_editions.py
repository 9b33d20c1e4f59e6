import json
import shutil
from pathlib import Path

import pytest

import pipeline
from pipeline.puzzles.registry import FAMILIES
from tests.support import DATA, SAMPLES, ids_of, refusal, write

BOOK = "title: One\nseed: own\nseries: set\nlevel: easy\ncount: 5\n"
LEDGER = Path("set.ledger.jsonl")


def published(name="one", text=BOOK):
    built = pipeline.build_book(write(f"{name}.yaml", text))
    pipeline.publish_edition(f"{name}.yaml")
    return built


def places(built):
    return [
        (each["id"], each["number"], each["page"], each["solution_page"])
        for each in built.manifest["puzzles"]
    ]


def test_drafts_never_write_the_ledger_and_publish_prefers_the_handoff():
    book, handoff = pipeline.build_book(write("one.yaml", BOOK)), pipeline.build_handoff("one.yaml")
    assert not list(Path().glob("*ledger*")) and places(book) != places(handoff)
    pipeline.publish_edition("one.yaml")
    assert (
        pipeline.find_puzzle(ids_of(book)[0], "one.yaml")[0].place["page"] == places(handoff)[0][2]
    )


def test_a_reprint_keeps_its_puzzles_and_needs_no_generator(monkeypatch):
    first = published()
    shutil.rmtree("output")
    monkeypatch.setattr("pipeline.products.selection.choose", None)
    again = pipeline.build_book(
        write("one.yaml", BOOK.replace("One", "New") + "layout: 1\norder: shuffled\n")
    )
    assert ids_of(again) == ids_of(first)
    pipeline.publish_edition("one.yaml")
    assert (
        pipeline.find_puzzle(ids_of(first)[4], "one.yaml")[0].place["page"] == places(again)[4][2]
    )


def test_publish_never_chooses_again(monkeypatch):
    built = pipeline.build_book(write("one.yaml", BOOK), "elsewhere")
    monkeypatch.setattr(FAMILIES["sudoku"].maker, "make", None)
    assert pipeline.publish_edition("one.yaml", "elsewhere").ids == ids_of(built)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("count: 5", "count: 6", "count 5 here, not 6"),
        ("easy", "hard", "level easy"),
        ("own", "other", "seed 'own'"),
        ("series: set", "series: new", "adopt"),
    ],
)
def test_a_change_that_conflicts_is_explained(old, new, words):
    published()
    assert words in refusal(pipeline.build_book, write("one.yaml", BOOK.replace(old, new)))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: write("one.yaml", BOOK + "layout: 1"),
        lambda: Path("output/one/book.pdf").write_bytes(b"other"),
    ],
)
def test_a_stale_build_is_not_published(spoil):
    pipeline.build_book(write("one.yaml", BOOK))
    spoil()
    assert "stale" in refusal(pipeline.publish_edition, "one.yaml") and not LEDGER.exists()


def test_a_series_never_repeats_even_with_the_same_seed():
    early = pipeline.build_book(write("two.yaml", BOOK))
    assert ids_of(published()) == ids_of(early)
    assert "published since" in refusal(pipeline.publish_edition, "two.yaml")
    assert not {*ids_of(published("two"))} & {*ids_of(early)}


def test_a_series_that_has_used_them_all_says_so():
    text = "series: set\npuzzle: apart\nsize: 8\nlevel: 2\ncount: 3\n"
    published("one", text)
    assert "Only 4 " in refusal(pipeline.build_book, write("two.yaml", text))


def test_a_disguised_import_is_a_repeat_that_says_where():
    record = published().manifest["puzzles"][2]
    write("mine.txt", record["givens"][::-1].translate(str.maketrans("123", "231")))
    message = refusal(pipeline.build_book, write("two.yaml", "series: set\nfrom: mine.txt"))
    assert (
        "mine.txt, line 1" in message and f"puzzle 3 of 'one', on page {record['page']}" in message
    )


def test_a_book_made_elsewhere_joins_the_series(cli):
    draft = pipeline.build_book(write("one.yaml", BOOK))
    write("old.sdm", "\n".join(each["givens"] for each in draft.manifest["puzzles"]))
    assert cli("adopt", "one.yaml", "old.sdm").code == 0
    assert not {*ids_of(pipeline.build_book("one.yaml"))} & {*ids_of(draft)}
    assert cli("adopt", "one.yaml", "old.sdm").code == 1


def test_a_published_book_can_move_into_a_series():
    first = published("one", BOOK.replace("series: set\n", ""))
    pipeline.adopt(write("one.yaml", BOOK), "one.ledger.jsonl")
    assert ids_of(pipeline.build_book("one.yaml")) == ids_of(first)


def test_replace_moves_nothing_else(cli):
    before = published("one", BOOK.replace("easy", "hard") + "hints: true\n")
    assert cli("replace", "one.yaml", 3).code == 0
    assert "stale" in refusal(pipeline.publish_edition, "one.yaml")
    old, new = places(before), places(pipeline.build_book("one.yaml"))
    assert new[:2] + new[3:] == old[:2] + old[3:] and new[2][1:] == old[2][1:]
    assert new[2][0].startswith("9-4-") and new[2][0] not in ids_of(before)
    assert "since replaced" in cli("show", old[2][0], "--in", "one.yaml").out
    assert cli("replace", "one.yaml", 3).code == 0
    assert places(pipeline.build_book("one.yaml"))[2][0] not in (old[2][0], new[2][0])
    assert cli("replace", "one.yaml", 6).code == 2


def test_an_imported_edition_outlives_its_file_but_notices_a_change():
    shutil.copy(DATA / "formats/bank.sdm", "mine.sdm")
    first = published("one", "from: mine.sdm")
    write("mine.sdm", SAMPLES[0][0])
    assert "other puzzles" in refusal(pipeline.build_book, "one.yaml")
    Path("mine.sdm").unlink()
    assert ids_of(pipeline.build_book("one.yaml")) == ids_of(first)


@pytest.mark.parametrize("text", [BOOK, BOOK.replace("series: set\n", "")])
def test_a_renamed_config_is_not_taken_for_a_new_draft(text):
    first = published("one", text)
    Path("one.yaml").rename("final.yaml")
    assert "edition: one" in refusal(pipeline.build_book, "final.yaml")
    assert ids_of(pipeline.build_book(write("final.yaml", text + "edition: ONE"))) == ids_of(first)


def test_series_names_ignore_case_and_spacing():
    first = published("one", BOOK.replace("series: set", "series: My Set"))
    second = published("two", BOOK.replace("series: set", "series: my_set"))
    assert not {*ids_of(first)} & {*ids_of(second)}


def test_a_copied_config_is_warned_and_cannot_take_over_the_edition():
    published("one", BOOK + "edition: first")
    copy = pipeline.build_book(write("two.yaml", BOOK + "edition: first"))
    assert any("published from the config 'one'" in note for note in copy.notes)
    assert "belongs to" in refusal(pipeline.publish_edition, "two.yaml")
    apart = pipeline.build_book(write("three.yaml", BOOK.replace("series: set", "")))
    assert any("same seed" in note for note in apart.notes)


def test_a_withdrawn_puzzle_stays_on_the_site_with_its_symbols():
    old = ids_of(published("one", "size: 4\ncount: 2\nsymbols: shapes"))[0]
    pipeline.replace_puzzle("one.yaml", 1)
    folder = pipeline.build_site("one.yaml").folder
    assert json.loads((folder / f"puzzles/{old}.json").read_text())["pictograms"]
