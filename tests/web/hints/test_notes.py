"""How particular notes are read."""

import pytest

from tests.web.hints.asking import record_of, start
from tests.web.hints.readers import filled, legal, open_cells, unrecorded


def stalled(engine, record):
    """The solve from the first step that removes a candidate."""
    turns = engine.solve(record)
    return turns[next(at for at, turn in enumerate(turns) if turn.hint["step"]["removes"]) :]


@pytest.mark.parametrize("saved", [dict, unrecorded])
def test_eliminations_made_by_hand_are_not_asked_for(engine, saved):
    record = record_of("9-6-pdy72py")
    turns = stalled(engine, record)
    before, hint, _ = next(turn for turn in turns if turn.hint["step"]["places"])
    assert engine.hint(record, saved(filled(record, before))) == hint
    assert turns[4].hint["step"]["removes"]


def test_a_filled_cell_is_not_called_open(engine):
    record, cell = record_of("9-6-c4htn7v"), 3 * 9 + 4
    assert any("R4C5 is 2 or 8" in turn.hint["step"]["text"] for turn in engine.solve(record))
    position = start(record)
    position["values"][cell] = 8
    [turns] = engine.follow(record, [position], 1000)
    assert not any("R4C5" in turn.hint["step"]["text"] for turn in turns)
    assert turns[-1].after["values"] == record["answer"]


def test_a_released_game_shows_what_was_ruled_out(engine):
    record = record_of("9-6-pdy72py")
    position = filled(record, stalled(engine, record)[3].before)
    cell = next(cell for cell in open_cells(position) if not position["struck"][cell])
    position["notes"][cell].remove(record["answer"][cell])
    position["struck"][cell].append(record["answer"][cell])
    assert (
        engine.ask("ruledOut", puzzle=record, position=unrecorded(position)) == position["struck"]
    )
    hint = engine.hint(record, unrecorded(position))
    assert (hint["kind"], hint["cell"]) == ("deleted", cell)


def test_notes_written_without_what_can_be_reasoned_away_count(engine):
    record = record_of("9-6-pdy72py")
    turn = next(turn for turn in stalled(engine, record) if turn.hint["step"]["places"])
    position = unrecorded(filled(record, turn.before))
    for cell in open_cells(position):
        if not turn.before["notes"][cell]:
            position["notes"][cell] = []
    [turns] = engine.follow(record, [position], 3)
    for step in (each.hint["step"] for each in turns):
        assert all(len(position["notes"][cell]) < 2 for cell, _ in step["removes"])
    assert any(each.hint["step"]["places"] for each in turns)


def test_an_elimination_is_taught_again_once_its_notes_are_erased(engine):
    record = record_of("9-6-pdy72py")
    first = stalled(engine, record)[0]
    erased = first.after | {"notes": first.before["notes"]}
    assert engine.hint(record, erased) == first.hint


def test_a_lone_mark_is_argued_for_and_then_entered(engine):
    record = record_of("9-4-eg14")
    first = stalled(engine, record)[0]
    [left] = first.hint["step"]["leaves"]
    step = engine.hint(record, unrecorded(first.after))["step"]
    assert step["places"] == [[left["cell"], *left["notes"]]]
    assert step["text"].startswith(first.hint["step"]["text"] + " Only the ")


def test_past_the_techniques_the_tightest_cell_is_given(engine):
    record = record_of("f5-3-a") | {"ladder_techniques": []}
    hint = engine.hint(record, start(record))
    left = legal(record, record["cells"])
    assert (hint["kind"], hint["value"]) == ("beyond", record["answer"][hint["cell"]])
    assert len(left[hint["cell"]]) == min(map(len, filter(None, left)))
