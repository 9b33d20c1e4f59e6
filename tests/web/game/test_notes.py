"""Notes are the reader's work too."""

import pytest

from tests.web.game.player import blanks


def contested(player):
    """A cell, and a wrong note of its own that is right in a cell of its row."""
    puzzle, notes = player.puzzle, player.notes()
    return next(
        (cell, mate, puzzle["answer"][mate])
        for cell in blanks(puzzle)
        for mate in blanks(puzzle)
        if cell != mate and cell // 9 == mate // 9 and str(puzzle["answer"][mate]) in notes[cell]
    )


@pytest.mark.parametrize("marking", [True, False])
def test_notes_that_a_wrong_digit_cleared_come_back(player, puzzles, marking):
    player.open(puzzles["expert"], marking=marking)
    player.press("fill")
    before = player.notes()
    cell, mate, digit = contested(player)
    player.enter((cell, digit))
    # Were they kept with marking off, that would give the mistake away.
    assert (str(digit) in player.notes()[mate]) == marking
    player.press("fill")
    player.reopen()
    player.tap(cell)
    player.press("erase")
    assert player.notes() == before
    player.enter((cell, digit), (cell, player.puzzle["answer"][cell]))
    assert str(digit) in player.notes()[mate]


def test_fill_notes_leaves_out_what_the_reader_took_out(player, puzzles):
    player.open(puzzles["expert"])
    player.press("fill")
    whole = player.notes()
    cell, _, digit = contested(player)
    player.note((cell, digit))
    player.reopen()
    player.press("fill")
    assert player.notes()[cell] == whole[cell].replace(str(digit), "")
    player.tap(cell)
    player.press("erase")
    player.note((cell, digit), (cell, digit))  # a slip rules nothing out
    player.press("fill")
    assert player.notes() == whole


def test_removals_in_a_released_save_are_kept_too(player, puzzles):
    player.open(puzzles["expert"])
    player.press("fill")
    cell, _, digit = contested(player)
    player.note((cell, digit))
    mine, saved = player.notes(), player.stored()
    released = {name: saved[name] for name in ("values", "notes", "started")}
    player.open(player.puzzle, released | {"struck": [[]] * 81})
    player.press("fill")
    assert player.notes() == mine


@pytest.mark.parametrize("name", ["jigsaw", "apart"])
def test_after_any_entries_and_corrections_the_notes_are_what_fill_notes_gives(
    player, puzzles, name
):
    differences = player.run(
        """async (puzzle) => {
            const { openGame } = await script("modes/index.js");
            let seed = 7;
            const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
            const open = [...puzzle.cells.keys()].filter((cell) => !puzzle.cells[cell]);
            return [true, false].map((marking) => {
                const game = openGame(puzzle);
                game.settings.marking = marking;
                game.fillNotes();
                return Array.from({ length: 150 }).filter(() => {
                    const cell = pick(open);
                    if (game.values[cell] && pick([0, 1, 1])) game.erase(cell);
                    else game.enter(cell, pick([puzzle.answer[cell], pick(game.all)]));
                    const fresh = openGame(puzzle);
                    fresh.settings.marking = marking;
                    fresh.restore({ values: game.values });
                    fresh.fillNotes();
                    return `${fresh.position.notes.join(";")}` !== game.position.notes.join(";");
                }).length;
            });
        }""",
        puzzles[name],
    )
    assert differences == [0, 0]


def test_the_notes_of_the_selected_digit_stand_out(player, puzzles):
    puzzle = player.open(puzzles["expert"])
    player.press("fill")
    for digit in sorted(set(puzzle["cells"]) - {0})[:2]:
        player.tap(puzzle["cells"].index(digit))
        noted = [cell for cell, notes in enumerate(player.notes()) if str(digit) in notes]
        assert player.having(":has(.sought)") == noted


def test_the_pad_shows_the_selected_cells_notes_and_what_is_left(player, puzzles):
    puzzle = player.open(puzzles["large"])
    first, second = blanks(puzzle)[:2]
    player.note((first, 3), (first, 12))
    lit = player.page.locator("#keys .noted")
    assert lit.evaluate_all("keys => keys.map((key) => key.ariaLabel)") == [
        f"{symbol}, {16 - puzzle['cells'].count(value)} left, noted"
        for symbol, value in (("3", 3), ("C", 12))
    ]
    assert player.label(first).endswith("empty, notes 3 C")
    player.tap(second)
    assert lit.count() == 0
