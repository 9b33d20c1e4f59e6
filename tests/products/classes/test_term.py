"""Groups and weeks: who gets which puzzles, and what becomes of them."""

import json
import random
import shutil
from pathlib import Path

import pytest

import pipeline
from pipeline.catalog import owned
from pipeline.catalog.workers import Workers
from pipeline.products.classes.dealing import deal
from pipeline.products.classes.roll import take_roll
from pipeline.products.styling import style_for
from pipeline.progress import quietly
from tests.support import page_texts

GROUPS = {"red": {"size": 4, "level": "hard"}, "blue": {"size": 6, "level": ["easy", "normal"]}}
LIST = "Name,Group,Large print\nAnn,Red,\nBo,BLUE,no\nCy,blue,x\n"
TERM = """\
title: Club
seed: s
series: school
count: 1
class:
  names: list.csv
  weeks: 2
  groups:
    red: {size: 6, level: hard}
    blue: {size: 6, level: [easy, normal]}
"""


@pytest.fixture(autouse=True)
def small_stock(monkeypatch):
    """Sharing out most of the 4x4 puzzles takes a second."""
    monkeypatch.setattr(owned, "SHARED_OUT_PERCENT", 5)


def dealt(listing=LIST, top=(), **pupils):
    Path("list.csv").write_text(listing, encoding="utf-8")
    own = {"names": "list.csv", "weeks": 4, "groups": GROUPS} | pupils
    config = pipeline.load_config({"seed": "s", "count": 2, "class": own} | dict(top))
    roll = take_roll(config, config.settings.pupils, style_for(config))
    weeks, notes = deal(config, config.settings.pupils, roll.pupils, Workers(1), quietly)
    return weeks, [*roll.notes, *notes]


def ids_by_name(weeks):
    return {
        (each.pupil, week): [own.puzzle.id for own in each.listings]
        for week, handouts in weeks.items()
        for each in handouts
    }


def test_levels_rise_and_nothing_repeats():
    weeks, _ = dealt()
    kinds = {key: {each[:3] for each in ids} for key, ids in ids_by_name(weeks).items()}
    assert [kinds["Bo", week] for week in weeks] == [{"6-1"}, {"6-1"}, {"6-2"}, {"6-2"}]
    assert [kinds["Ann", week] for week in weeks] == [{"4-3"}] * 4
    boards = [own.puzzle.board for week in weeks.values() for each in week for own in each.listings]
    assert len(set(boards)) == len(boards) == 24
    assert [(each.group, each.large_print, each.origin[1]) for each in weeks[1]] == [
        ("Red", False, 2),
        ("Blue", False, 3),
        ("Blue", True, 4),
    ]


@pytest.mark.parametrize("puzzles", ["different", "same"])
def test_a_sheet_belongs_to_its_name(puzzles):
    chance = random.Random(1)
    rows = [f"Pupil {letter},{chance.choice(list(GROUPS))}" for letter in "ABCDEFGHIJ"]
    before = ids_by_name(dealt("\n".join(["Name,Group", *rows]), weeks=2, puzzles=puzzles)[0])
    for size in (9, 5, 1):
        kept = [*chance.sample(rows, size), "New Pupil,red"]
        after = ids_by_name(dealt("\n".join(["Name,Group", *kept]), weeks=2, puzzles=puzzles)[0])
        assert len(after) == 2 * size + 2
        assert all(before[key] == ids for key, ids in after.items() if key[0] != "New Pupil")


def test_pupils_who_draw_the_same_share_are_parted_and_told(monkeypatch):
    monkeypatch.setattr(owned, "_stock", lambda *given, real=owned._stock: real(*given)[:8])
    weeks, notes = dealt("Name,Group\nAnn,red\nBo,red\nCy,red\n")
    ids = [each for own in ids_by_name(weeks).values() for each in own]
    assert len(set(ids)) == len(ids) == 24
    (note,) = (note for note in notes if "parted" in note)
    assert note.count(" leaves") == 2
    assert any("Nobody is in the group 'blue'" in note for note in notes)


def test_large_print_is_told_and_an_unclear_mark_is_refused():
    assert any("Large print is for 'Cy'." in note for note in dealt(weeks=2)[1])
    assert any("column 'Large print'" in note for note in dealt(weeks=None, groups={})[1])
    with pytest.raises(pipeline.InputError, match="line 2: 'maybe'"):
        dealt("Name,Group,Large print\nAnn,red,maybe\n")
    with pytest.raises(pipeline.InputError, match="Did you mean 'Amy Abel'"):
        dealt("Name,Group\nAmy Abel,red\n", large_print=["Amy"])


def test_a_pupil_who_has_left_may_still_be_named_in_the_config():
    _, notes = dealt(weeks=2, large_print=["Zebedee"])
    assert any("Not in the class: 'Zebedee'" in note for note in notes)


def test_a_group_sets_only_the_level_of_another_family():
    sections = [{"size": 9, "count": 1}, {"puzzle": "word-search", "size": 7, "count": 1}]
    groups = {"red": {"size": 6, "level": "hard", "names": "Zed, Ann"}, "blue": {"names": ["Bo"]}}
    weeks, _ = dealt(top={"sections": sections}, names=[], groups=groups, weeks=2, count=4)
    kinds = [(x.pupil, [own.puzzle.id.rsplit("-")[:2] for own in x.listings]) for x in weeks[1]]
    red, blue = [["6", "3"], ["ws7", "3"]], [["9", "3"], ["ws7", "2"]]
    assert kinds == [("Ann", red), ("Bo", blue), ("Zed", red), ("", red)]
    themes = [{each.listings[1].puzzle.board.clues[0] for each in own} for own in weeks.values()]
    assert themes[0] != themes[1]


def test_a_groups_words_go_to_its_word_searches_alone():
    sections = [{"size": 6}, {"puzzle": "wordsearch", "size": 7, "words": "cat, dog, hen"}]
    groups = {"red": {"words": "owl, fox, elk", "names": ["Ann"]}, "blue": {"names": ["Bo"]}}
    weeks, _ = dealt(top={"sections": sections, "count": 1}, names=[], groups=groups, weeks=1)
    for handout, word in zip(weeks[1], ("owl", "cat"), strict=False):
        sudoku, search = (each.puzzle.board for each in handout.listings)
        assert sudoku.family == "sudoku" and word in str(search.clues).lower()


@pytest.mark.parametrize(
    ("listing", "settings", "cause", "line"),
    [
        ("Name,Group\nAnn,red\nBo,bleu\n", {}, "group 'bleu'", 3),
        ("Name,Group\nAnn,\n", {}, "'Ann' is in no group", 2),
        ("Name,Maths\nAnn,red\n", {}, "no column 'Group'", 0),
        ("Ann\nBo\n", {"group_column": "Maths"}, "no column 'Maths'", 0),
        (LIST, {"large_print": ["Anne"]}, "'Anne' is not in the class", 0),
        (LIST, {"weeks": 1}, "list of levels", 0),
        (LIST, {"groups": {"red": {"size": 5}}}, "no sudoku of size 5", 0),
        (LIST, {"groups": {"red": {"sise": 4}}}, "no setting 'sise'", 0),
        (LIST, {"groups": ["red"]}, "'groups' must hold settings", 0),
    ],
)
def test_a_mistake_is_refused_where_it_is(listing, settings, cause, line):
    with pytest.raises(pipeline.InputError, match=cause) as refused:
        dealt(listing, **settings)
    assert refused.value.problems[0].line == line


def test_a_term_is_written_verified_published_and_joins_its_series():
    config, names = Path("term.yaml"), Path("list.csv")
    config.write_text(TERM.replace("weeks: 2", "weeks: 3"))
    names.write_text("Name,Group\nAnn,red\nBo,blue\n")
    pipeline.build_book(config, jobs=1)
    config.write_text(TERM)
    built = pipeline.build_book(config, jobs=1)
    assert sorted(each.name for each in built.folder.iterdir()) == ["week-01", "week-02"]
    sheets, key = (
        " ".join(page_texts(built.folder / "week-02" / f"{n}.pdf")) for n in ("book", "key")
    )
    assert "Week 2" in sheets and "Week 2" in key
    assert all(word in key and word not in sheets for word in ("Red", "Blue", "Hard", "6-3-"))
    assert pipeline.verify(built.folder, jobs=1).ok

    def ids():
        records = pipeline.build_book(config, jobs=1).manifest["puzzles"]
        return {(each["pupil"], each["week"]): each["id"] for each in records}

    first = {(each["pupil"], each["week"]): each["id"] for each in built.manifest["puzzles"]}
    published = pipeline.publish_edition(config)
    assert sorted(published.ids) == sorted(first.values())
    assert "Ann" not in published.ledger.read_text()
    (found,) = pipeline.find_puzzle(first["Bo", 2], config)
    assert "page 2 of week 2" in found.description
    (new,) = pipeline.replace_puzzle(config, found.place["number"], jobs=1).ids

    names.write_text("Name,Group\nDi,red\nBo,blue\n")
    later = ids()
    assert (later["Bo", 1], later["Bo", 2]) == (first["Bo", 1], new)
    assert pipeline.publish_edition(config).ids == [later["Di", 1], later["Di", 2]]
    following = pipeline.build_book(shutil.copy(config, "next.yaml"), jobs=1)
    assert {each["id"] for each in following.manifest["puzzles"]}.isdisjoint(later.values())

    shutil.rmtree(built.folder / "week-02")
    shutil.copytree(built.folder / "week-01", built.folder / "week-02")
    assert {each.check for each in pipeline.verify(built.folder, jobs=1).faults} == {
        "file",
        "repeat",
    }
    config.write_text(TERM.replace("weeks: 2", "weeks: 3"))
    with pytest.raises(pipeline.InputError, match="published with weeks 2"):
        pipeline.build_book(config, jobs=1)


def test_a_published_plain_pack_keeps_each_names_sheet():
    config = Path("pack.yaml")
    config.write_text("size: 6\ncount: 1\nclass: [Ann, Bo]\n")
    before = pipeline.build_book(config, jobs=1).manifest["puzzles"]
    ledger = pipeline.publish_edition(config).ledger
    lines = ledger.read_text()
    ledger.unlink()
    pipeline.adopt(config, "output/pack")
    assert (ledger.read_text(), json.loads(lines.split("\n")[0])["format"]) == (lines, 1)
    config.write_text("size: 6\ncount: 1\nclass: [Bo]\n")
    assert pipeline.build_book(config, jobs=1).manifest["puzzles"][0]["id"] == before[1]["id"]


def test_a_pack_leaves_alone_the_weeks_that_are_not_its_terms():
    pack = {"size": 6, "count": 1, "class": ["Ann"], "edition": "pack"}
    other_term = pack | {"edition": "other", "class": {"names": ["Bo"], "weeks": 2}}
    pipeline.build_book(other_term, "school", jobs=1)
    pipeline.build_book(pack, "school/week-09", jobs=1)
    before = {path: path.read_bytes() for path in Path("school").glob("week-*/*")}
    pipeline.build_book(pack, "school", jobs=1)
    assert len(before) == 9
    assert {path: path.read_bytes() for path in Path("school").glob("week-*/*")} == before


def test_a_pupils_puzzles_follow_from_the_seed_the_name_and_the_group_for_good():
    """A term that is printed week by week, and never published, must survive an upgrade."""
    weeks, _ = dealt("Name,Group\nBo,blue\n", top={"count": 1}, weeks=2)
    assert ids_by_name(weeks) == {("Bo", 1): ["6-1-ghwxhbc"], ("Bo", 2): ["6-2-ze54eu5"]}
