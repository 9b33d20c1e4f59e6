import shutil

import pikepdf
import pytest

import pipeline
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.registry import FAMILIES, blank_board
from tests.kinds import SAMPLE_KINDS
from tests.support import (
    DATA,
    PDF,
    ROOT,
    SAMPLES,
    THREE_SOLUTIONS,
    abridged,
    build,
    faults,
    ids_of,
    need_hangul,
    refusal,
    write,
)

BOOKS = sorted(
    path
    for path in (ROOT / "configs").glob("*.yaml")
    if path.stem not in ("daily", "newspaper", "kdp")
)


@pytest.mark.parametrize("path", BOOKS, ids=lambda path: path.stem)
def test_shipped_books_build_and_verify(path):
    if path.stem == "korean":
        need_hangul()
    if path.stem == "kids":  # the README's first command
        assert len(ids_of(pipeline.build_book(path))) == 52
    assert faults(pipeline.build_book(abridged(path))) == []


def has_large_print_on_a4(kind):
    drawing, options = FAMILIES[kind.family].drawing, DrawingOptions(min_type=16)
    return drawing.min_width(blank_board(kind), options, solved=False) < 520


@pytest.mark.parametrize(("language", "large"), [("en", True), ("ko", False)])
def test_every_family_works_with_rules_hints_and_codes(language, large):
    """In large print each variant at its smallest, and otherwise each family at its largest."""
    if language == "ko":
        need_hangul()
    kinds = sorted(SAMPLE_KINDS.values(), key=lambda kind: kind.size, reverse=large)
    usable = (k for k in kinds if not large or has_large_print_on_a4(k))
    one_of_each = {(k.family, large and k.variant): k for k in usable}
    sections = [
        {
            "puzzle": k.family,
            "variant": k.variant,
            "size": k.size,
            "level": max(sorted(k.levels)[:2]),
        }
        for k in one_of_each.values()
    ]
    built = build(
        title="All",
        count=1,
        sections=sections,
        hints=not large,
        language=language,
        large_print=large,
        player="https://example.org/",
    )
    assert faults(built) == []


def test_the_same_config_gives_the_same_bytes_with_any_number_of_workers():
    config = {"title": "Same", "level": "expert", "count": 24, "hints": True}
    one, two = (pipeline.build_book(config, f"out{jobs}", jobs=jobs) for jobs in (1, 2))
    assert [path.read_bytes() for path in one.files] == [path.read_bytes() for path in two.files]
    with pikepdf.open(one.files[0]) as first, pikepdf.open(build().files[0]) as other:
        assert first.trailer.ID[0] != other.trailer.ID[0]


def test_a_larger_book_keeps_a_smaller_ones_ids():
    small = ids_of(build(sections=[{"count": 3}, {"size": 4, "count": 200}]))
    large = ids_of(
        build(sections=[{"level": "hard"}, {"count": 2}, {"size": 4, "count": 400}, {"count": 5}])
    )
    assert set(small) < set(large)
    assert len({str(pipeline.puzzle_from_id(each).board) for each in large}) == len(large)


def test_orders_and_ranges_of_minutes():
    orders = [ids_of(build(count=12, order=order)) for order in ("rising", "given", "shuffled")]
    assert len({*map(tuple, orders)}) == 3 and len({*map(frozenset, orders)}) == 1
    assert all(
        8 <= each["minutes"] <= 9
        for each in build(level="normal", minutes="8-9").manifest["puzzles"]
    )
    assert "The level's puzzles took" in refusal(build, minutes="50-60")


def test_own_puzzles_are_proved_graded_and_found_again():
    shutil.copy(DATA / "formats/bank.sdm", "mine.sdm")
    built = pipeline.build_book({"sections": [{"from": "mine.sdm", "order": "given"}]})
    assert [(each["givens"], str(each["level"])) for each in built.manifest["puzzles"]] == [
        (s[0], s[3]) for s in SAMPLES
    ]
    assert faults(built) == []
    assert (
        "puzzle 2 " in pipeline.find_puzzle(ids_of(built)[1].upper(), built.folder)[0].description
    )


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (THREE_SOLUTIONS, "more than one solution"),
        (SAMPLES[0][0][::-1], "repeats the one in mine.txt, line 1"),
        (SAMPLES[1][0][1:], "80 cells"),
        (SAMPLES[1][1], "no blanks"),
    ],
)
def test_a_bad_import_stops_the_build_and_keeps_the_last_book(second, words):
    before = build().files[0].read_bytes()
    write("mine.txt", f"{SAMPLES[0][0]}\n{second}\n")
    message = refusal(pipeline.build_book, {"from": "mine.txt"})
    assert "mine.txt, line 2" in message and words in message
    assert PDF.read_bytes() == before
