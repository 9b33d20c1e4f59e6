"""A rule's picture shows what its sentence says, in every language."""

import re

import pytest

from pipeline.locales import LANGUAGES, words_in
from pipeline.puzzles.model import Grade, Puzzle
from pipeline.puzzles.registry import FAMILIES, KINDS, blank_board
from tests.puzzles.test_worked_rules import HARD_WORDS

CODES = ("k6", "c4", "ca4", "f4", "ka7")


def shown_rules(code, language="en", voice="plain"):
    sample = Puzzle("", blank_board(KINDS[code]), (), Grade(1, None, {}))
    return list(
        FAMILIES[sample.board.family].wording.shown_rules(sample, words_in(language, voice))
    )


@pytest.mark.parametrize("code", CODES)
def test_a_picture_has_a_solution_unless_it_is_crossed_out(code):
    rules = FAMILIES[KINDS[code].family].rules
    for rule in shown_rules(code):
        rules.check(rule.board)
        assert bool(rules.solve(rule.board, 1)) == (rule.marks.verdict is not False)
        assert bool(rules.clashes(rule.board)) == (rule.marks.verdict is False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sum_in_a_sentence_is_a_marked_cage(language):
    ops, count = {"+": "+", "\u2212": "-", "×": "*", "÷": "/"}, 0
    for voice in ("plain", "child"):
        for rule in (rule for code in CODES for rule in shown_rules(code, language, voice)):
            marked = [
                (sorted(rule.board.cells[cell] for cell in cells), total, *(op or ["+"]))
                for cells, total, *op in rule.board.clues * (rule.board.family != "futoshiki")
                if {*cells} <= {*rule.marks.area}
            ]
            for terms, total in re.findall(r"(\d(?:[+\u2212×÷]\d)+)=(\d+)", rule.text):
                assert (sorted(map(int, terms[::2])), int(total), ops[terms[1]]) in marked
                count += 1
    assert count == 18


def test_a_child_meets_no_hard_word():
    words = words_in("en", "child")
    taught = re.compile(
        r"(killer|calcudoku|futoshiki|kakuro|samurai)\..*(rules|aim|worked|heading)"
    )
    texts = [text for key, text in words.phrases.items() if taught.match(key)]
    assert len(texts) > 50 and list(filter(HARD_WORDS.search, texts)) == []
