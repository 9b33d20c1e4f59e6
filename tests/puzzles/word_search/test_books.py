import datetime as dt
import json
import re
from pathlib import Path

import pytest

import pipeline
from pipeline.figure import Row, Shape, Text
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.registry import FAMILIES
from pipeline.puzzles.word_search.built_in import built_ins
from tests.support import build, faults, ids_of, need_hangul, page_texts, refusal, write
from tests.word_checker import leftover, placed

LISTS = "Fruit,Pets,Sky\napple,dog,sun\npear,cat,moon\nplum,guinea pig,star\n"
BASE = {"puzzle": "word-search", "size": 10, "seed": "own"}
FRUIT = ["apple", "ice cream", "Straße", "plum"]


def loaded(**settings):
    return pipeline.load_config(BASE | settings)


def lists_of(config):
    return [each.content for section in config.sections for each in section.materials]


def test_each_list_of_a_file_is_a_titled_page_and_sections_carry_on_through_it():
    write("lists.csv", LISTS)
    sections = [{"count": 1, "level": "easy"}, {"level": "hard"}]
    built = pipeline.build_book(BASE | {"words": "lists.csv", "sections": sections})
    records, texts = built.manifest["puzzles"], page_texts(built.files[0])
    assert [(each["title"], each["level"]) for each in records] == [
        ("Fruit", 1),
        ("Pets", 3),
        ("Sky", 3),
    ]
    assert records[1]["words"] == ["dog", "cat", "guinea pig"] and all(map(placed, records))
    assert texts[1].startswith("Pets") and "GUINEA PIG" in texts[1]
    assert faults(built) == []


def test_a_hundred_lists_are_a_hundred_puzzles_and_a_change_to_one_moves_no_other():
    rows = [f"List {n},apple,pear,plum,word{n}" for n in range(100)]
    write("lists.csv", "\n".join(rows))
    before = loaded(words="lists.csv").sections[0]
    assert (before.count, before.order) == (100, "given")
    write("lists.csv", "\n".join(rows).replace("word1\n", "fig\n").replace("List 2,", "Lost 2,"))
    after = loaded(words="lists.csv").sections[0]
    pairs = enumerate(zip(before.materials, after.materials, strict=True))
    assert [at for at, (one, other) in pairs if one.digest != other.digest] == [1]


def test_every_fault_of_a_list_is_told_at_once_on_its_line():
    words = "cat\ncatfish\nstar\nrats\nx\nhippopotamus\n" + "שלום" + "\npig"
    write("words.txt", words)
    lines = refusal(loaded, words="words.txt", count=1, avoid=["pig"]).splitlines()
    assert [line.removeprefix("words.txt, line ")[:38] for line in lines] == [
        "1: 'cat' lies inside 'catfish', so it ",
        "4: 'rats' lies backwards inside 'star'",
        "5: 'x' has only one letter. Take it ou",
        "6: 'hippopotamus' has 12 letters, too ",
        "7: 'שלום' cannot go in a grid: Hebrew ",
        "8: 'pig' is on the list, and in 'avoid",
    ]
    assert "Did you mean 'animals'?" in refusal(loaded, words="animls", count=1)


@pytest.mark.parametrize("option", ["words", "avoid", "message"])
def test_words_without_a_word_search_are_not_passed_over_in_silence(option):
    own = {option: "sea"}
    for settings in (own, {"sections": [own]}):
        assert "or set 'puzzle: word-search'" in refusal(build, **settings)
    (note,) = build(count=1, sections=[{"size": 4}], **own).notes
    assert f"'{option}' has no effect" in note and "Set 'puzzle: word-search'" in note


@pytest.mark.parametrize("option", ["words", "avoid"])
@pytest.mark.parametrize("nothing", ["", " ", ", ;"])
def test_a_list_of_nothing_is_refused(option, nothing):
    assert "This list is empty" in refusal(loaded, count=1, **{option: nothing})


def test_a_small_grids_list_grows_where_its_columns_have_room():
    board, drawing = pipeline.puzzle_from_id("ws8-1-a").board, FAMILIES["word-search"].drawing
    figure = drawing.draw(board, 150, DrawingOptions(), None)
    (size,) = {item.size for item in figure.items if isinstance(item, Text)}
    assert 7 < size <= 9


def test_no_word_or_list_is_dropped_in_silence():
    def notes(**settings):
        return " ".join(loaded(**settings).notes)

    assert "as 'ice cream', and is used once" in notes(words=["ice cream", "Ice-Cream"])
    assert "only some of this list's 36 words" in notes(words="sea", count=1)
    assert "write 'words: farm + pets'" in notes(words=["Farm", "pets"], count=2)
    assert "in English" in notes(count=2, language="de")
    assert notes(words="sea", count=2) == notes(words=FRUIT, count=3) == ""
    write("lists.csv", LISTS)
    assert "Only the first 2 of these 3 lists" in notes(words="lists.csv", count=2)
    assert "come round again" in notes(words="lists.csv", count=4)
    pool = list(built_ins()["sea"].words)
    enough = int(
        re.search(r"No puzzle has room for .* 'count: (\d)'", notes(words=pool, count=2))[1]
    )
    shared = lists_of(loaded(words=pool, count=enough))
    assert sorted(word for each in shared for word in each.words) == sorted(pool)


def test_with_no_words_the_built_in_lists_take_turns():
    config = loaded(sections=[{"count": 2}, {"count": 1}])
    assert [each.materials[0].content for each in config.sections] == [("animals",), ("sea",)]


def test_avoid_takes_words_off_a_built_in_list_and_turkish_is_told_by_its_letters():
    hands = lists_of(loaded(words="farm + pets", count=8, avoid="cat, dog", message="Hi"))
    assert [each.title for each in hands[:3]] == ["On the Farm", "Pets", "On the Farm"]
    assert not {"cat", "dog"} & {word for each in hands for word in each.words}
    assert lists_of(loaded(words=["kedi", "dağ"]))[0].words == ("KEDİ", "DAĞ")


def test_an_id_of_built_in_words_works_anywhere_and_one_of_a_users_needs_its_book(cli):
    sections = [
        {"words": "sea", "count": 1, "size": 20},
        {"words": "sea", "count": 2},
        {"words": FRUIT},
    ]
    built = pipeline.build_book(BASE | {"sections": sections})
    (*anywhere, own), records = ids_of(built), built.manifest["puzzles"]
    assert len(records[0]["words"]) == len(built_ins()["sea"].words)
    for puzzle_id, record in zip(anywhere, records, strict=False):
        assert cli("show", puzzle_id, "--format", "json").records[0]["givens"] == record["givens"]
    assert "its book's own words" in cli("show", own).err
    assert "Words: apple, ice cream, Straße, plum" in cli("show", own, "--in", built.folder).out


def test_a_published_page_keeps_its_list_when_replaced_and_its_file_cannot_change(cli):
    write("lists.csv", LISTS)
    config = write("book.yaml", json.dumps(BASE | {"words": "lists.csv", "message": "Well done"}))
    old = pipeline.build_book(config).manifest["puzzles"]
    pipeline.publish_edition(config)
    pipeline.replace_puzzle(config, 2)
    new = pipeline.build_book(config).manifest["puzzles"]
    assert [a["givens"] == b["givens"] for a, b in zip(old, new, strict=True)] == [
        True,
        False,
        True,
    ]
    assert (new[1]["title"], new[1]["words"]) == ("Pets", old[1]["words"])
    assert leftover(new[1]).startswith("WELLDONE")
    ledger = Path("book.ledger.jsonl")
    ledger.unlink()
    assert cli("adopt", config, "output/book").code == 0 and old[1]["id"] in ledger.read_text()
    write("lists.csv", LISTS.replace("Sky", "Space"))
    assert "published with other lists" in refusal(pipeline.build_book, config)


def test_a_feed_takes_the_lists_in_turn_whatever_lies_between():
    write("lists.csv", LISTS)
    week = {"monday": {}, "tuesday": {"puzzle": "sudoku", "size": 4}, "friday": {"level": "hard"}}
    feed = BASE | {"words": "lists.csv", "daily": {"start": "2027-01-04", "week": week}}
    pipeline.build_daily(write("feed.yaml", json.dumps(feed)), date=dt.date(2027, 1, 15))
    titles = re.findall(r'"title": ?"(\w+)"', Path("feed.ledger.jsonl").read_text())
    assert titles == ["Fruit", "Pets", "Sky", "Fruit"]


def test_each_pupil_has_the_same_words_in_a_grid_of_their_own():
    records = pipeline.build_book(BASE | {"words": FRUIT, "class": 3}).manifest["puzzles"]
    assert [each["words"] for each in records] == [FRUIT] * 3
    assert len({str(placed(each)) for each in records}) == 3


def test_other_scripts_and_pictures_are_read_back():
    need_hangul()
    lists = (
        ["θάλασσα", "προϊόν"],
        ["ёжик", "майор"],
        ["사과", "바나나"],
        ["ラーメン", "一人"],
        "farm",
    )
    built = pipeline.build_book(BASE | {"count": 1, "sections": [{"words": x} for x in lists]})
    assert faults(built) == [] and built.manifest["pictures"]


def without_a_column(items):
    def cut(row):
        kept = [mark * bool((at + 1) % row.columns) for at, mark in enumerate(row.marks)]
        return row._replace(marks=kept)

    return [cut(item) if isinstance(item, Row) else item for item in items]


def misspelt(items):
    return [
        i._replace(text=i.text.replace("PLUM", "PLUG")) if isinstance(i, Text) else i for i in items
    ]


def with_a_word_twice(items):
    def again(row):
        return row._replace(marks=[*"PLUMPLUMXX", *row.marks[10:]]) if all(row.marks) else row

    return [again(item) if isinstance(item, Row) else item for item in items]


def without_rings(items):
    return [item for item in items if not (isinstance(item, Shape) and item.soft)]


@pytest.mark.parametrize(
    ("harm", "told"),
    [
        (without_a_column, "cannot hold ''"),
        (misspelt, "The list shows 'PLUG'"),
        (with_a_word_twice, "improper"),
        (without_rings, "no ring round 'apple'"),
    ],
)
def test_a_misprint_is_caught_from_the_page_even_if_the_drawing_made_it(harm, told, monkeypatch):
    drawing = FAMILIES["word-search"].drawing
    draw = drawing.draw

    def harmed(*arguments):
        figure = draw(*arguments)
        return figure._replace(items=tuple(harm(figure.items)))

    monkeypatch.setattr(drawing, "draw", harmed)
    assert told in " ".join(faults(pipeline.build_book(BASE | {"words": FRUIT, "page": "A5"})))


@pytest.mark.parametrize("odd", ["\0", "\ud83d"], ids=["null", "half an emoji"])
@pytest.mark.parametrize("key", ["title", "message", "words", "avoid"])
def test_an_outside_board_is_refused_for_text_that_no_file_can_hold(key, odd):
    own = {key: f"cat{odd}" if key in ("title", "message") else [f"cat{odd}"]}
    record = {"family": "word-search", "givens": ["CAT", "XXX", "XXX"], "words": ["cat"]} | own
    (problem,) = pipeline.parse_puzzles(json.dumps(record).encode())
    assert b"control character" in str(problem).encode()


def test_outside_boards_may_be_oblong_and_are_told_where_they_fail(cli):
    text = (
        "Title: Pets\nc a t x\nx x x x\nt d o g\nWords: cat, dog\n\nCATX\nAXXX\nTDOG\nWords: cat\n"
    )
    result = cli(
        "solve", write("own.txt", text + "\nABC\nDEF\nGHI\nWords: cow"), "--puzzle", "word-search"
    )
    assert "Line 2: unique" in result.out and "dog: R3C2 to R3C4" in result.out
    assert "'cat', which is between R1C1 and R1C3 and also" in result.out
    assert "'cow' is not in the grid" in result.out
    for fields in (
        {"words": "cat"},
        {"words": [1]},
        {"words": ["cat", "CAT"]},
        {"givens": [[1.5]]},
    ):
        record = {"family": "word-search", "givens": ["CAT"] * 3, "words": ["cat"]} | fields
        assert cli("solve", write("own.jsonl", json.dumps(record))).code == 2
