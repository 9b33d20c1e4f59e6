import pytest

from pipeline.book.classroom.paper import lay_out_sheets
from pipeline.book.misfit import Misfit
from pipeline.figure import MM
from pipeline.themes import NAMES
from tests.book.classroom.packs import LONG, MIXED, are_apart, handouts, packed, texts, words

FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"]


def sheets(dealt, **settings):
    return lay_out_sheets(*packed(dealt, **settings))


@pytest.mark.parametrize("theme", NAMES)
def test_a_mixed_sheet_has_large_boards_and_all_its_words(theme):
    dealt = handouts(["Ann"], MIXED, titles=["Warm up", "Warm up", "", "Last"])
    book, _ = sheets(dealt, theme=theme, subtitle="Class 4B", week=2)
    assert min(each.box.width for each in book.puzzles) > 57 * MM
    assert are_apart([each.card for each in book.puzzles])
    printed = words(book.pages[0])
    assert [printed.count(each) for each in ("Class 4B · Week 2", "Warm up", "Last", "Apart:")] == [
        1
    ] * 4


def test_groups_sheets_differ_only_in_their_grids():
    dealt = [*handouts(["Ann"], group="red"), *handouts(["Ann"], ("9", "6"), group="blue")]
    book, (red, blue) = sheets(dealt, show_minutes=True)
    assert [each.box for each in red] == [each.box for each in blue]
    assert texts(book.pages[0]) == texts(book.pages[1])
    assert words(book.pages[0]) == "Friday Name Date Ann 1 2"


def test_a_sheet_looks_the_same_wherever_it_comes():
    dealt = handouts(FIVE[:2])
    second, alone = (sheets(each, theme="playful").book.pages[-1] for each in (dealt, dealt[1:]))
    assert second == alone


def test_a_long_name_is_whole_and_changes_no_other_sheet():
    usual, long = (sheets(handouts(["Al", name]), page="A6").book for name in ("Bo", LONG))
    assert long.pages[0] == usual.pages[0]
    assert LONG.replace(" ", "") in words(long.pages[1]).replace(" ", "")


def test_a_name_that_cannot_fit_is_refused_at_its_line():
    with pytest.raises(Misfit, match=r"4b.csv.*7.*'Maximiliana.* too long for the sheet"):
        sheets(handouts([LONG * 3], origin=("4b.csv", 7)), page="A5")


@pytest.mark.parametrize(
    ("page", "kinds", "size"),
    [("A4", ("4",), (297, 210)), ("Letter", ("4",), (279, 216)), ("A4", ("4",) * 3, None)],
)
def test_cut_and_stacked_halves_are_in_order(page, kinds, size):
    book, places = sheets(handouts(FIVE, kinds), halved=True, page={"size": page, "margin": "3mm"})
    assert size in (None, tuple(round(side / MM) for side in book.trim))
    axis = book.trim.index(max(book.trim))
    cut = book.trim[axis] / 2
    names = [
        (at[axis] > cut, number, item.text)
        for number, each in enumerate(book.pages, 1)
        for item, at in texts(each)
        if item.text in FIVE
    ]
    assert len(book.pages) == 3 and [name for *_, name in sorted(names)] == FIVE
    for (is_second, number, _), own in zip(sorted(names), places, strict=True):
        for page_number, _, card, _ in own:
            near, far = card[axis], card[axis] + card[axis + 2]
            assert page_number == number and (near - cut if is_second else cut - far) >= 6 * MM


def test_large_print_takes_more_pages_and_never_smaller_grids():
    dealt = handouts(FIVE[:3], MIXED)
    usual = sheets(dealt).placements
    book, places = sheets([dealt[0], dealt[1]._replace(large_print=True), dealt[2]])
    own = book.pages[1:-1]
    assert len(own) > 1 and places[0] == usual[0] and places[2][0].page == len(book.pages)
    assert all(new.box.width >= old.box.width for new, old in zip(places[1], usual[1], strict=True))
    for number, page in enumerate(own, 1):
        assert f"Bo Page {number} of {len(own)}" in words(page)
        assert min(item.size for item, _ in texts(page)) >= 16


def test_a_sheet_too_full_for_its_titles_is_printed_with_a_note():
    dealt = handouts(["Ann"], ("9",) * 4, titles=["One", "One", "Two", "Two"])
    book, _ = sheets(dealt, page="115x160mm", subtitle="Class 4B")
    assert "too full to print the subtitle or the sections' titles" in book.notes[0]
    assert len(book.puzzles) == 4 and "One" not in words(book.pages[0])
