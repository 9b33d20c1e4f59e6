"""A hint's chain, drawn over the board."""

import pytest

from tests.web.hints.asking import record_of

MIDDLES = """selector => [...document.querySelectorAll(selector)].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""
DASHES = (
    "[...document.querySelectorAll('.links path')].map(e => getComputedStyle(e).strokeDasharray)"
)


def test_a_chain_runs_from_note_to_note_and_goes_when_it_is_played(player):
    player.open(record_of("9-7-eg1"))
    player.hint_until(".links")
    assert player.text("coach-title") == "Skyscraper"
    assert [dashes == "none" for dashes in player.run(DASHES)] == [True, False, True]
    rings, notes = (player.run(MIDDLES, each) for each in (".links circle", ".evidence .key"))
    assert len(rings) == 4
    assert all(any(ring == pytest.approx(note, abs=1) for note in notes) for ring in rings)
    player.press("hint")
    assert player.run(DASHES) == []
