import hashlib
import json
from collections import Counter
from statistics import mean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import pipeline
from pipeline.pictures.built_in import picture_names
from pipeline.pictures.emoji import is_emoji
from pipeline.puzzles.ids import format_id
from pipeline.puzzles.making import make_proved, repeat_key
from pipeline.puzzles.model import Grade, Puzzle, Recipe
from pipeline.puzzles.records import to_record
from pipeline.puzzles.registry import KINDS
from pipeline.puzzles.word_search.built_in import built_ins
from pipeline.puzzles.word_search.letters import letters_of
from pipeline.puzzles.word_search.model import WordList
from pipeline.puzzles.word_search.unwanted import rude_words
from tests.support import refusal
from tests.word_checker import accidents, find, folded, leftover, placed


def made(words, size=8, level=2, seed="a", **more):
    recipe = Recipe(KINDS[f"ws{size}"], level, "none", WordList(tuple(words), **more).material)
    puzzle_id = format_id(recipe, str(seed))
    return to_record(Puzzle(puzzle_id, *make_proved(recipe, puzzle_id), Grade(level, None, {})))


def generated(size, level, count):
    puzzles = pipeline.generate(size, level, count, puzzle="word-search", seed="tests", jobs=1)
    return [to_record(each) for each in puzzles]


def way_of(cells):
    return cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]


@pytest.fixture(scope="module")
def by_level():
    records = {level: generated(15, level, 6) for level in (1, 2, 3)}
    return {level: [(each, placed(each)) for each in own] for level, own in records.items()}


@pytest.mark.parametrize(("size", "level", "count"), [(6, 1, 8), (6, 3, 8), (11, 2, 3), (25, 3, 1)])
def test_each_word_is_there_once_and_nothing_rude_is(size, level, count):
    for record in generated(size, level, count):
        assert accidents(record, rude_words()) == []


def test_levels_add_directions_and_use_them_evenly(by_level):
    forward = [(0, 1), (1, 0), (1, 1), (-1, 1)]
    for level, ways in enumerate(
        (forward[:2], forward, forward + [(-a, -b) for a, b in forward]), 1
    ):
        uses = Counter(way_of(cells) for _, own in by_level[level] for cells in own)
        assert sorted(uses) == sorted(ways)
        assert min(uses.values()) > uses.total() / len(ways) * 0.7


def test_levels_add_crossings_likeness_and_near_misses(by_level):
    def crossings(_, own):
        return sum(map(len, own)) - len({cell for cells in own for cell in cells})

    def likeness(record, _):
        letters = Counter("".join(map(folded, record["words"])))
        return mean(letters[letter] / letters.total() for letter in leftover(record))

    def near_misses(record, _):
        stems = {word[:4] for word in map(folded, record["words"]) if len(word) > 5}
        return sum(len(own) - 1 for own in find(record["givens"], stems).values())

    def means(measure):
        return [mean(measure(*each) for each in own) for own in by_level.values()]

    assert 0 == means(crossings)[0] < means(crossings)[1] < means(crossings)[2]
    assert means(likeness) == sorted(means(likeness))
    misses = means(near_misses)
    assert misses[2] > 1.5 + max(misses[:2])


def test_words_reach_every_quarter_and_the_rim(by_level):
    for records in by_level.values():
        used = [{cell for word in own for cell in word} for _, own in records]
        for cells in used:
            quarters = Counter((row > 7, column > 7) for row, column in cells)
            assert len(quarters) == 4 and min(quarters.values()) > len(cells) / 9
        on_rim = mean(bool({0, 14} & {*cell}) for cells in used for cell in cells)
        assert on_rim > 0.65 * (15**2 - 13**2) / 15**2


@settings(max_examples=25)
@given(
    st.lists(st.text("ABS", min_size=3, max_size=5), min_size=1, max_size=4, unique=True),
    st.integers(1, 3),
)
def test_words_of_few_letters_still_come_once(words, level):
    assume(not any(a in b or a[::-1] in b for a in words for b in words if a != b))
    assume(any(word != word[::-1] for word in words))
    assert accidents(made(words, 7, level), ["ASS"]) == []


def test_a_palindrome_is_found_once_and_cannot_alone_be_hard():
    assert len(placed(made(["level", "Anna", "kayak", "cat"], level=3))) == 4
    assert "reads the same both ways" in refusal(made, ["level", "Anna"], level=3)


def test_a_listed_word_may_hold_a_rude_one_but_words_never_join_to_make_one():
    for seed in range(6):
        record = made(["grass", "title", "sofa", "sea", "atlas", "salsa", "oasis"], 6, 3, seed)
        assert accidents(record, rude_words()) == []


def test_avoid_and_accents_add_to_what_is_kept_out():
    for seed in range(4):
        record = made(["été", "äste", "tête"], 10, 3, seed, avoid=("ES", "TAT"))
        plain = [
            [{"É": "E", "Ê": "E", "Ä": "A"}.get(x, x) for x in row] for row in record["givens"]
        ]
        own = [set(cells) for cells in placed(record)]
        found = [cells for each in find(plain, ["ES", "TAT", "ASS"]).values() for cells in each]
        assert all(any(word >= set(cells) for word in own) for cells in found)


def test_the_first_unused_letters_spell_the_message_and_nothing_else():
    for seed in range(4):  # run together, it has a rude word and one of the list
        record = made(["hat", "scarf", "glove", "boots"], seed=seed, message="This hit, at that!")
        assert leftover(record).startswith("THISHITATTHAT")
        assert accidents(record, rude_words()) == []


def test_a_list_that_fills_the_grid_is_packed_in():
    words = built_ins()["sea"].words[:18]
    assert sum(map(len, words)) > 90 and len(placed(made(words, 10, 1))) == 18


def test_a_word_with_no_room_is_named_with_a_size_that_works():
    words = [letter * 5 + "X" for letter in "BCDFGHJ"]
    cause = refusal(made, words, 6, 1, title="Tight")
    assert "'Tight': There is no room for '" in cause and "Use size 8, or take out" in cause
    assert len(placed(made(words, 8, 1))) == 7


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [(["кошка", "ёжик"], "Ё", "Я"), (["사과", "바나나"], "가", "힣"), (["ΦΩΣ", "ΝΕΡΟ"], "Α", "Ω")],  # noqa: RUF001
)
def test_filler_is_of_the_lists_own_script(words, first, last):
    letters = {*leftover(made(words, level=1))}
    assert len(letters) > 12 and first <= min(letters) and max(letters) <= last


def test_a_repeat_has_the_same_words_in_the_same_places():
    def key(rows, words):
        record = {"family": "word-search", "givens": rows, "words": words}
        return repeat_key(pipeline.parse_board(json.dumps(record)))

    first = key(["CAT", "XXX", "DOG"], ["cat", "dog"])
    assert first == key(["CAT", "QZQ", "DOG"], ["Dog", "cat"])
    assert first != key(["CAT", "DOG", "XXX"], ["cat", "dog"])


def test_built_in_lists_are_sound():
    lists = built_ins().values()
    assert len(lists) >= 40 and len({each.title for each in lists}) == len(lists)
    for each in lists:
        words = [letters_of(word) for word in each.words]
        assert len(set(words)) == len(words) >= 30 and not {*words} & {*rude_words()}
        assert [(a, b) for a in words for b in words if a != b and (a in b or a[::-1] in b)] == []
        assert sum(len(word) < 6 for word in words) >= 6  # enough for size 6
    pictures = {picture for each in lists for picture in each.pictures.values()}
    assert all(map(is_emoji, pictures - {*picture_names()}))


def test_the_lists_and_a_users_puzzles_are_frozen():
    def digest(value):
        return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]

    lists = [(each.name, each.title, each.words, [*each.pictures]) for each in built_ins().values()]
    own = [
        made(
            ["Straße", "ice cream", "ήλιος", "ёжик", "사과", "すし", "学校"], 10, 3, avoid=("AE",)
        ),
        made(built_ins()["sea"].words[:16], 10, 2, message="Ahoy, there!"),
    ]
    assert [digest(lists), digest(rude_words()), digest(own)] == [
        "faa87c09c6dc",
        "a6c31e19648c",
        "f524ebbf8de5",
    ]
