from statistics import pstdev

import pipeline
from tests.support import page_texts, refusal, write


def pack(pupils, **settings):
    return pipeline.build_book(
        {"level": "normal", "count": 2, "seed": "a", "class": pupils} | settings
    )


def sheets(built):
    found = {}
    for record in built.manifest["puzzles"]:
        found.setdefault(record["page"], []).append(record["id"])
    return list(found.values())


def test_each_pupil_has_a_named_sheet_and_the_key_follows_their_order():
    write("class.csv", "Name,Age\nZoë <A>,7\n=Kim,8\n")
    built = pack({"names": "class.csv", "count": 3}, show_id=False, show_level=False)
    first, second, third = page_texts(built.folder / "book.pdf")
    assert "Zoë <A>" in first and "=Kim" in second and "Sheet 3" in third
    assert all(
        "Name" in text and "Date" in text and "9-3-" not in text and "Normal" not in text
        for text in (first, third)
    )
    (key,) = page_texts(built.folder / "key.pdf")
    assert key.index("Zoë") < key.index("=Kim") < key.index("Sheet 3")
    assert pipeline.verify(built.folder).ok


def test_different_puzzles_are_of_matched_difficulty():
    records = pack(20).manifest["puzzles"]
    unmatched = [each.grade.minutes for each in pipeline.generate(9, 3, 40, seed="a")]
    assert len({each["givens"] for each in records}) == 40
    assert pstdev(each["minutes"] for each in records) < pstdev(unmatched) / 3


def test_a_newcomer_changes_nobody_elses_sheet():
    sections = [{"count": 1}, {"size": 4, "count": 2}, {"count": 1}]
    assert sheets(pack(9, sections=sections))[:8] == sheets(pack(8, sections=sections))


def test_a_contest_gives_everyone_the_same_and_one_key():
    built = pack({"count": 15, "puzzles": "same"})
    assert len(sheets(built)) == 15 and len({*map(tuple, sheets(built))}) == 1
    assert len(page_texts(built.folder / "key.pdf")) == 1


def test_too_many_for_a_sheet_is_refused():
    assert "for one pupil" in refusal(pack, 3, count=7)
    assert "room for 1" in refusal(pack, 3, layout=1)


def test_rules_fit_on_the_sheet():
    built = pack(["Ann", "Bo"], puzzle="apart")
    assert "Apart: Write each" in page_texts(built.files[0])[1] and pipeline.verify(built.folder).ok
    assert "Sudoku: Fill" in page_texts(pack(1, rules=True).files[0])[0]
