"""The browser's ladders take the same steps as the graders', and say the same of them."""

import json
from itertools import islice

import pytest

from pipeline.locales import words_in
from pipeline.pictures.gallery import Gallery
from pipeline.puzzles.model import DrawingOptions, Step
from pipeline.puzzles.registry import family_of, grader_of
from pipeline.puzzles.sudoku.chain_grader import solve
from pipeline.puzzles.sudoku.explain_chains import ChainNarrator
from tests.support import BEYOND
from tests.web.hints.asking import ENGLISH, WORDINGS, puzzle_of, record_of, start

OWN_LADDERS = ("sudoku", "apart", "maze")  # test_constraints.py takes each technique of the others
PUZZLES = {
    "sudoku": "4-3-a 6-3-a j6-3-a 9-6-eg0 9-6-eg2 x9-6-eg15 j9-6-eg17 12-6-eg1 16-6-eg9"
    " 9-7-eg3 9-7-eg22 9-8-eg3 9-8-eg15",
    "killer": "k6-3-a",
    "calcudoku": "c4-1-a c6-3-a",
    "futoshiki": "f5-3-a",
    "kakuro": "ka7-3-a",
    "samurai": "s21-4-a",
    "apart": "a8-2-a a12-3-a a16-3-a a21-3-a a25-3-a",
    "maze": "m5-1-a m7-2-a m11-3-a",
}
NO_NAMES = str.maketrans("", "", "0123456789ABCDEFGR,.")


def explained(name, words=ENGLISH, symbols="digits"):
    puzzle = puzzle_of(name)
    pictures = Gallery(colour=True).pictures(symbols)[: puzzle.board.size]
    options = DrawingOptions(symbols=symbols, pictures=pictures)
    steps = grader_of(puzzle).explain(puzzle.board, puzzle.solution, words, options)
    return in_order(json.loads(json.dumps([step._asdict() for step in steps])))


def steps_of(turns):
    steps = (turn.hint["step"] for turn in turns)
    return in_order({field: step.get(field, []) for field in Step._fields} for step in steps)


def in_order(steps):
    return [step | {"removes": sorted(step["removes"])} for step in steps]


@pytest.fixture(scope="module")
def solves(engine):
    return {name: engine.solve(record_of(name)) for name in " ".join(PUZZLES.values()).split()}


def test_following_the_hints_repeats_the_graders_solve(solves):
    for name, turns in solves.items():
        assert steps_of(turns) == explained(name), name
        assert turns[-1].after["values"] == record_of(name)["answer"]
        family = family_of(puzzle_of(name).board)
        for step in (turn.hint["step"] for turn in turns):
            assert step["title"] == family.technique_name(step["technique"], ENGLISH)


@pytest.mark.parametrize("family", OWN_LADDERS)
def test_the_puzzles_take_every_technique(solves, family):
    own = PUZZLES[family].split()
    used = {turn.hint["step"]["technique"] for name in own for turn in solves[name]}
    known = {name for each in own for name in grader_of(puzzle_of(each)).techniques}
    assert used == known


@pytest.fixture(scope="module")
def samples(solves):
    """For each puzzle, the steps that bring a technique or an English word for the first time."""
    firsts, heard = {}, set()
    for name in " ".join(PUZZLES[family] for family in OWN_LADDERS).split():
        for index, turn in enumerate(solves[name]):
            step = turn.hint["step"]
            if unheard := {step["technique"], *step["text"].translate(NO_NAMES).split()} - heard:
                heard |= unheard
                firsts.setdefault(name, []).append(index)
    return firsts


@pytest.mark.parametrize("words", WORDINGS, ids=lambda words: f"{words.language}-{words.voice}")
def test_the_sentences_are_the_books(engine, solves, samples, words):
    for name, indexes in samples.items():
        positions = [solves[name][index].before for index in indexes]
        walks = engine.follow(record_of(name), positions, words=words)
        steps, family = explained(name, words), family_of(puzzle_of(name).board)
        for index, [turn] in zip(indexes, walks, strict=True):
            step = turn.hint["step"]
            assert step["text"] == steps[index]["text"]
            assert step["title"] == family.technique_name(step["technique"], words)


def test_past_the_chains_the_trials_are_the_graders(engine):
    """The first seven steps end in a unit, in a cell, and in further trials."""
    puzzle, record = puzzle_of(BEYOND), record_of(BEYOND)
    found = list(islice(solve(puzzle.board, puzzle.solution), 7))
    for words in (ENGLISH, words_in("de")):
        narrator = ChainNarrator(puzzle.board, words, record["symbols"])
        told = json.loads(json.dumps([narrator.told(each)._asdict() for each in found]))
        assert steps_of(engine.follow(record, [start(record)], len(found), words)[0]) == told


@pytest.mark.parametrize("symbols", ["letters", "shapes", "animals", "dog | ⭐ | 🥝 | owl"])
def test_symbols_are_named_as_in_the_book(engine, symbols):
    name = "4-1-a"
    for words in WORDINGS:
        turns = engine.solve(record_of(name, symbols, words), words=words)
        assert steps_of(turns) == explained(name, words, symbols)


@pytest.mark.parametrize("name", ["j6-3-a", "a12-3-a", "m7-2-a"])
def test_a_file_of_the_first_release_names_no_family(engine, solves, name):
    assert engine.solve(record_of(name), hidden=("family", "ladder_techniques")) == solves[name]
