"""Calls all that the compiled modules offer to Python, in any order and with damaged arguments."""

from functools import partial

from fuzz_values import attempt, check_reach, dice

import pipeline
from pipeline.puzzles.constraints.counter.network import Network
from pipeline.puzzles.constraints.kernel import solver as engine
from pipeline.puzzles.constraints.layout import layout_of
from pipeline.puzzles.maze.trails import Trails
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.kernel.counter import Counter
from pipeline.puzzles.sudoku.kernel.digger import Digger
from pipeline.puzzles.sudoku.kernel.disguise import Fingerprinter
from pipeline.puzzles.sudoku.kernel.effort import TimeEstimator
from pipeline.puzzles.sudoku.kernel.filler import Filler
from pipeline.puzzles.sudoku.kernel.solver import Solver
from pipeline.puzzles.sudoku.kernel.units import Units
from pipeline.puzzles.sudoku.variants import table_of
from pipeline.puzzles.symmetry import SYMMETRIES, orbits
from pipeline.puzzles.units import blocks, box_of, lines

# An IndexError is no refusal: in the real build it is a read out of bounds.
call = partial(attempt, (ValueError, TypeError, KeyError, OverflowError))
SUDOKU = ["4-3-a", "6-3-a", "j6-3-a", "9-6-eg274", "x9-4-a", "j9-4-a", "12-3-a", "16-2-a"]


def fuzz_maze(maze):
    trails = call(Trails, maze.board.size, maze.board.cells, maze.solution)
    if trails:

        def bend(stream, *aims):
            return trails.bend(stream, 5, *aims)

        trails.depth()
        call(bend, Stream(), 2, 4, 2, 20)
        trails.grid()


def fuzz_network(network):
    top, count = dice.choice([(1, 4), (4, 6), (9, 12), (16, 20), (16, 300)])
    call(network.load, top, tuple(dice.choices([0, top], [9, 1], k=count)), share=0.3)
    for _ in range(dice.randrange(8)):
        cells = tuple(dice.choices(range(count), k=dice.choice([1, 2, 2, 3, 5, count])))
        total = dice.choice([dice.randrange(top * len(cells)), top, 2**62])
        scales = tuple(dice.choices(range(14), k=len(cells)))
        call(network.add, dice.randrange(8), cells, total, scales, share=0.3)
    moves = [network.settle, network.guess, network.refute, network.restart, network.values]
    for move in dice.choices(moves, [8, 8, 3, 1, 1], k=30):
        move()


def fuzz_engine(solver):
    top, high = dice.choice([(1, 0), (4, 0), (4, 2), (6, 2), (9, 3), (16, 4)])
    units = lines(top) + (blocks(top, high, top // high) if high else ())
    layout = layout_of(top, top, units if dice.random() < 0.8 else ())
    count, position = top * top if layout.units else dice.choice([20, 300]), solver.position
    call(solver.load, top, dice.choices([0, top], [40, 1], k=count), layout, share=0.3)
    cages = []
    for _ in range(dice.randrange(min(count, 40))):
        first, size = dice.randrange(count), dice.choice([1, 2, 2, 3, 4, 16])
        cells = tuple(range(count)[first : first + size])
        total = dice.choice([dice.randrange(top * size), dice.randrange(top), 2**50])
        op = dice.choice("++*-/" if len(cells) == 2 else "++*")
        cages.append((cells, total, op, dice.random() < 0.5))
    less = [tuple(dice.sample(range(count), 2)) for _ in range(min(count - 1, 12))]
    for _ in range(25):
        some = dice.getrandbits(31) & dice.getrandbits(31)
        function, *arguments = dice.choice(
            [
                (position.set_clues, cages, less),
                (position.set_given, dice.randrange(count), dice.randint(-1, top)),
                (position.set_total, 0, top),
                (position.strike, dice.randrange(count), some),
                *((each, some) for each in (solver.solve, solver.finish, solver.find)),
                (solver.tally, [some]),
                (solver.fill, Stream()),
                *((each,) for each in (position.apply, position.restart, position.candidate_count)),
                *((each,) for each in (position.values, position.candidates, position.open_cells)),
            ]
        )
        call(function, *arguments, share=0.3)


def fuzz_sudoku(puzzle, stranger):
    table, size, cells = table_of(puzzle.board), puzzle.board.size, puzzle.board.cells
    call(Fingerprinter().fingerprint, size, cells, bytes(box_of(table)), bytes(len(cells)))
    units = call(Units, table) or Units(table)
    counter = call(Counter, units) or Counter(units)
    solver = call(Solver, units) or Solver(units)
    filler = call(Filler, units, 3, 200, share=1)
    filler = filler if filler and size < 9 else Filler(units, 3, 200)
    call(TimeEstimator, dice.choice([units, stranger]), solver)
    estimator, position = TimeEstimator(units, solver), solver.position
    groups = orbits(dice.choice(SYMMETRIES), size, size, range(size * size))
    digger = call(Digger, dice.choice([units, units, stranger]), filler, groups)

    def solve(givens, limit, guesses):
        return counter.solve(givens, limit, min(guesses, 200))

    def walk(walks):
        return estimator.walk(min(walks, 2))

    moves = [
        (solve, cells, 2, 200),
        (position.load, cells, puzzle.solution),
        (position.load, cells, puzzle.solution),
        (position.candidates, dice.randrange(size * size)),
        (position.strike, dice.randrange(size * size), 1),
        (solver.find, ladder.ALL),
        (solver.apply,),
        (solver.finish, ladder.ALL),
        (solver.finish, ladder.up_to(dice.choice([7, 8]) if size <= 9 else 6)),
        (solver.chains.shortest, dice.randrange(9)),
        (solver.chains.strike, dice.getrandbits(9)),
        (position.notes, dice.randrange(size * size)),
        (solver.tally, ladder.ALL),
        (solver.finding.listed,),
        (estimator.weigh, 1000, 300, [70] * 17),
        (walk, 1),
        (filler.fill, Stream()),
    ]
    if digger and size <= 9:
        moves += [(digger.aim, ladder.ALL, 7, 0, 0, 81), (digger.result,)]
        moves += [(digger.search, dice.getrandbits(64), 0, 1)]
    for function, *arguments in dice.choices(moves, k=40):
        call(function, *arguments, share=0 if function.__name__ == "search" else 0.6)


mazes = [pipeline.puzzle_from_id(f"m{size}-1-a") for size in (5, 11)]
for _ in range(1500):
    fuzz_maze(dice.choice(mazes))
network = Network()
for _ in range(600):
    fuzz_network(network)
check_reach(["Network.load", "Network.add"])
shared = engine.Solver()
for count in (4096, 4097):
    call(shared.load, 9, [0] * count, layout_of(9, 64, ()), share=0)
    call(shared.position.set_clues, [((c,), 1, "=", True) for c in range(count)], (), share=0)
    shared.solve(-1)
for _ in range(60):
    fuzz_engine(shared)
check_reach(["Solver.load", "Position.set_clues", "Position.set_given", "Solver.fill"])
puzzles = [pipeline.puzzle_from_id(each) for each in SUDOKU]
others = [Units(table_of(each.board)) for each in puzzles]
for _ in range(180):
    fuzz_sudoku(dice.choice(puzzles), dice.choice(others))
for _ in range(400):
    call(Units, table_of(dice.choice(puzzles[:5]).board), share=1)
check_reach(["Trails", "Units", "Digger", "Filler", "Position.load", "TimeEstimator.weigh"])
