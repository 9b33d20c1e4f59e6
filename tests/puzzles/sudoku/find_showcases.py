"""Prints entries for showcases.py, for the techniques that are named as arguments.

It anneals: digits of a solution are added and taken away until the technique is the simplest step.
"""

import sys
from itertools import islice
from math import exp
from random import Random

from pipeline.puzzles.ids import parse_id
from pipeline.puzzles.making import make_proved
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.chains import Chain
from pipeline.puzzles.sudoku.positions import use_after
from pipeline.puzzles.sudoku.rules import SudokuRules
from pipeline.puzzles.sudoku.showcases import shown_on
from pipeline.puzzles.sudoku.solver_cache import tools_for
from tests.puzzles.sudoku.by_hand import BOXES, COLUMNS, ROWS, Grid, simpler_than

LINKS = {"x-chain": 5, "xy-chain": 7, "alternating-chain": 7}  # enough to show the idea
QUADS = ("naked-quad", "hidden-quad")
NO_SEQUEL = ("turbot-fish", *QUADS)  # which seldom lead straight to a digit
LEAST_MARKS, MARKS_A_FLAW = 60, 400
STARTS, MOVES, HEAT = 5_000, 1_200, 0.25
FLAWED = 4  # more than the flaws of any position that could serve


def has(solver, technique):
    if technique in ladder.CHAINS:
        return bool(solver.chains.shortest(ladder.CHAINS.index(technique)))
    return solver.find(ladder.mask_of(technique))


def faults(board, solution, technique):
    """Under 1 for a position that will do."""
    solver = tools_for(board).solver_for(board, solution)
    simpler = sum(has(solver, name) for name in simpler_than(technique))
    if not has(solver, technique):
        return FLAWED + 5 + 5 * (not solver.position.left)
    if simpler:
        return FLAWED + simpler / 2
    moment, sequel = shown_on(board, solution, technique)
    found = flaws(moment, sequel)
    return found + (found < 1 and not is_only_answer(moment))


def neighbour(board, solution, technique, random):
    cells = bytearray(board.cells)
    for cell in random.sample([at for at in range(81) if cells[at]], random.randint(1, 4)):
        cells[cell] = 0
    for cell in random.sample(range(81), random.randint(0, 3)):
        cells[cell] = solution[cell]
    board = board._replace(cells=bytes(cells))
    if len(SudokuRules().solve(board, 2)) != 1:
        return None
    return after_singles(board, solution, technique)


def after_singles(board, solution, technique):
    cells = board.cells
    if (level := ladder.EVERY_LEVEL[technique]) >= ladder.SINGLES_LEVEL:
        solver = tools_for(board).solver_for(board, solution)
        solver.finish(ladder.up_to(min(level - 1, ladder.SINGLES_LEVEL)))
        cells = (0 if solver.position.notes(cell) else solution[cell] for cell in range(81))
    return board._replace(cells=bytes(cells))


def with_quad(board, solution, technique, random):
    """Too rare to meet, so it is built: four digits are shut into a corner of the first box."""
    corner = {solution[cell] for cell in (0, 1, 9, 10)}
    kept = {cell for cell in ROWS[2] | COLUMNS[2] if solution[cell] in corner}
    kept |= {20} if technique == "naked-quad" else set()
    cells = bytearray(solution)
    for cell in [*BOXES[0], *random.sample(range(81), 81)]:
        cells[cell] = solution[cell] * (cell in kept)
        if len(SudokuRules().solve(board._replace(cells=bytes(cells)), 2)) > 1:
            cells[cell] = solution[cell]
    found = after_singles(board._replace(cells=bytes(cells)), solution, technique)
    if faults(found, solution, technique) < FLAWED + 3:
        yield found, solution


def starts(technique):
    """Positions in which the technique is used."""
    level = 4 if technique in QUADS else max(4, ladder.EVERY_LEVEL[technique])
    for number in range(1, STARTS):
        board, solution = make_proved(*parse_id(f"9-{level}-eg{number}"))
        simpler = [name for name in simpler_than(technique) if name in ladder.TECHNIQUES]
        if technique in QUADS:
            yield from with_quad(board, solution, technique, Random(number))
        elif level == 4:
            yield board, solution
        elif moment := use_after(board, solution, simpler, technique):
            yield moment.board, solution


def search(technique):
    """The best position from each start that gives one."""
    random = Random(technique)
    for board, solution in starts(technique):
        now, here = best = faults(board, solution, technique), board
        for _ in range(MOVES):
            if other := neighbour(here, solution, technique, random):
                then = faults(other, solution, technique)
                if random.random() < exp((now - then) / HEAT):
                    now, here = then, other
                    best = min(best, (now, here))
                if best[0] < 0.3:
                    break
        if best[0] < 1:
            yield "".join(map(str, best[1].cells)).replace("0", ".")


def flaws(moment, sequel):
    """Less is better: in rows, leading to a digit, with few marks to read, and of a usual shape."""
    found, marks = moment.found, len(moment.pencilled())
    cells = [cell for cell, _ in found.nodes] if isinstance(found, Chain) else found.evidence
    odd = [
        bool(found.removes) and not sequel and found.technique not in NO_SEQUEL,
        marks < LEAST_MARKS,
    ]
    odd.append(len(found.removes) > 4 and found.technique not in ("nice-loop", *QUADS))
    if isinstance(found, Chain):
        odd.append(len(found.links) != LINKS.get(found.technique, len(found.links)))
        odd.append(found.technique == "skyscraper" and cells[0] // 9 != cells[1] // 9)
        if found.technique != "nice-loop":
            odd.append(any(cell in cells for cell, _ in found.removes))
        marks += 5 * len(found.links)
    elif found.technique in ("x-wing", "swordfish"):
        odd.append(found.bases[0] // 9 != 1)
    elif found.technique == "hidden-single":
        odd += [found.bases[0] >= 9, sum(not moment.board.cells[c] for c in box(moment)) < 4]
    elif found.technique == "naked-triple":  # it surprises learners that a cell may lack one
        odd.append(len(found.notes) == 9)
    elif found.technique.endswith("wing"):
        odd.append(len(cells) != 3)
    return sum(odd) + marks / MARKS_A_FLAW


def box(moment):
    return tools_for(moment.board).table[moment.found.bases[0]]


def is_only_answer(moment):
    technique = moment.found.technique
    if technique in (*LINKS, "nice-loop"):  # the question gives the chain's ends
        return True
    uses = Grid(moment.board.cells).uses(technique)
    if technique == "hidden-single":
        return sum(digit == moment.found.digits[0] for ((_, digit),) in uses) == 1
    return len(uses) == 1 and (
        not moment.found.removes or uses == {frozenset(moment.found.removes)}
    )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for cells in islice(search(name), 2):
            print(name, cells, flush=True)
