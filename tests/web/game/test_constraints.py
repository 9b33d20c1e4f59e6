"""Boards with cages, signs, runs and holes."""

import pytest

from tests.web.game.player import answers, blanks, held, records

SECTIONS = {
    "killer": {"puzzle": "killer", "size": 6, "level": 1},
    "calcudoku": {"puzzle": "calcudoku", "size": 5, "level": 2},
    "futoshiki": {"puzzle": "futoshiki", "size": 4, "level": 2},
    "kakuro": {"puzzle": "kakuro", "size": 7, "level": 1},
    "samurai": {"puzzle": "samurai", "level": 2},
}
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "=": ""}  # noqa: RUF001
CROWDED = """() => cells().flatMap((cell, index) => {
    const total = cell.querySelector(".total")?.getBoundingClientRect();
    const ink = (mark) => {  // a digit is lower than its line
        const { top, height } = mark.getBoundingClientRect();
        return top + height * 0.14;
    };
    const marks = [...cell.querySelectorAll(".marks > *")];
    return total && marks.some((mark) => ink(mark) < total.bottom) ? [index] : [];
})"""


@pytest.fixture(scope="module")
def boards(host):
    return records(host.folder / "constraints", SECTIONS)


@pytest.mark.parametrize("name", list(SECTIONS)[:-1])
def test_the_rules_keep_every_right_note_and_judge_the_finish(player, boards, name):
    puzzle = boards[name]
    player.open(held(puzzle))
    *moves, (last, value) = answers(puzzle)
    half = len(moves) // 2
    player.enter(*moves[:half])
    player.press("fill")
    notes = player.notes()
    assert all(str(right) in notes[cell] for cell, right in moves[half:])
    player.enter(*moves[half:])
    assert player.notes()[last] == str(value) and player.having(".clash") == []
    player.enter((last, value % len(puzzle["symbols"]) + 1))
    assert last in player.having(".clash") and player.text("coach-title") == "Not yet"
    player.enter((last, value))
    assert player.text("coach-title") == "Solved!"


@pytest.mark.parametrize("name", ["calcudoku", "futoshiki"])
def test_hints_alone_solve_it(player, boards, name):
    player.open(boards[name])
    player.hint_until("#coach.solved")
    assert player.text("mistakes") == "0"


def test_a_cage_allows_just_what_some_filling_of_it_has(player):
    found = player.run("""async () => {
        const { Rules } = await script("modes/fill/rules.js");
        const [symbols, cells, all] = [["1", "2", "3", "4", "5"], [0, 0, 0], [1, 2, 3, 4, 5]];
        const fillings = all.flatMap((a) => all.flatMap((b) => all.map((c) => [a, b, c])));
        const makes = {
            "+": ([a, b, c]) => a + b + c, "*": ([a, b, c]) => a * b * c, "=": ([a]) => a,
            "-": ([a, b]) => Math.abs(a - b), "/": ([a, b]) => Math.max(a / b, b / a),
        };
        const found = { tried: 0, wrong: [] };
        for (const [op, size] of [["+", 3], ["*", 3], ["-", 2], ["/", 2], ["=", 1]])
            for (const distinct of [true, false]) for (let total = 1; total <= 20; total++) {
                const cage = { cells: [0, 1, 2].slice(0, size), total, op, distinct };
                const units = size > 1 ? [[0, 1]] : [];
                const rules = new Rules({ cells, symbols, units, touching: [], cages: [cage] });
                const good = fillings.filter((each) => makes[op](each) === total
                    && (size < 2 || each[0] !== each[1])
                    && (!distinct || new Set(each.slice(0, size)).size === size));
                for (const second of size > 1 ? [0, ...all] : [0]) for (const first of all) {
                    const may = good.some(([a, b]) => a === first && (!second || b === second));
                    const allowed = rules.allows([0, second, 0], 0, first);
                    const clashes = rules.clashes([first, second, 0]).length > 0;
                    found.tried += may;
                    if (allowed !== may || clashes === may) found.wrong.push([cage, first, second]);
                }
            }
        return found;
    }""")
    assert found["tried"] > 200 and found["wrong"] == []


@pytest.mark.parametrize("name", ["killer", "calcudoku"])
def test_totals_are_drawn_and_spoken_and_notes_keep_clear_of_them(player, boards, name):
    puzzle = player.open(boards[name])
    heads = {cage["cells"][0]: cage for cage in puzzle["cages"]}
    player.note(*[(cell, 1) for cell in heads])
    totals = player.page.locator("#stage .total").all_text_contents()
    assert totals == [
        f"{cage['total']}{SIGNS[cage['op']] if name == 'calcudoku' else ''}"
        for _, cage in sorted(heads.items())
    ]
    cage = max(heads.values(), key=lambda cage: len(cage["cells"]))
    assert player.label(cage["cells"][-1]).endswith(f"{cage['total']}, cells: {len(cage['cells'])}")
    assert player.run(CROWDED) == []
    player.resize(1280, 720)
    assert player.run(CROWDED) == []


def test_a_sign_points_at_the_smaller_cell_and_is_enforced_and_spoken(player, boards):
    puzzle = boards["futoshiki"]
    player.open(puzzle | {"cells": [0] * 16, "less": [[1, 0]]}, marking=False)
    start, tip, _ = player.run("stage.querySelector('.sign').getAttribute('d')")[1:].split("L")
    assert float(tip.split()[0]) > float(start.split()[0])
    player.press("fill")
    assert player.notes()[:3] == ["234", "123", "1234"]
    assert player.label(1).endswith("less than row 1, column 1")
    player.enter((0, 2), (1, 3))
    assert player.having(".clash") == [0, 1] and "sign" in player.text("coach-text")


def test_kakuro_has_its_clues_in_the_black_cells_and_no_counts(player, boards):
    puzzle = player.open(boards["kakuro"])
    drawn = player.run("""cells().flatMap((each, cell) => [...each.querySelectorAll("small")].map(
        (clue) => [cell + (clue.matches(".across") ? 1 : 7), clue.classList[0], +clue.textContent]))
    """)
    assert sorted(drawn) == sorted(
        [
            run["cells"][0],
            "across" if run["cells"][1] - run["cells"][0] == 1 else "down",
            run["total"],
        ]
        for run in puzzle["cages"]
    )
    assert player.text("keys") == "123456789" and "left" not in player.run("keys.innerHTML")
    across, down = player.text("coach-title").splitlines()
    assert across.startswith("Across: sum") and down.startswith("Down: sum")


def test_samurai_counts_its_five_grids_and_arrows_cross_its_gaps(player, boards):
    puzzle = player.open(boards["samurai"])
    assert player.run("keys.firstChild.ariaLabel") == f"1, {41 - puzzle['cells'].count(1)} left"
    player.tap(8)
    player.page.keyboard.press("ArrowRight")
    assert player.having(".selected") == [12] and not set(player.having(".related")) & set(range(9))
    player.tap(blanks(puzzle)[-1])
    player.press("zoom")
    assert player.cell(12).bounding_box()["width"] > 36
