"""Solves the five constraint families' JSON records with OR-Tools' CP-SAT.

It imports nothing from the product, so a mistake in a family's table cannot be made here too.
"""

from itertools import chain

from ortools.sat.python import cp_model

SAMURAI_CORNERS = ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12))
BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}


def givens_of(record):
    """Rows with None for no cell and 0 for a blank, from rows or from one line of digits."""
    givens, size = record["givens"], record["size"]
    if not isinstance(givens, str):
        return givens
    values = [0 if char == "." else int(char, 36) for char in givens]
    return [values[start : start + size] for start in range(0, len(values), size)]


def squares_of(record):
    """Where each square starts, its side, and the height and width of its boxes."""
    family, size = record["family"], record["size"]
    if family == "samurai":
        return [(row, column, 9, BOXES[9]) for row, column in SAMURAI_CORNERS]
    if family == "kakuro":
        return []
    return [(0, 0, size, BOXES[size] if family == "killer" else (1, size))]


def add_cage(model, values, total, op, top):
    if op in "+=":
        model.add(sum(values) == total)
    elif op in "-/":
        numbers = range(1, top + 1)
        pairs = [
            (a, b) for a in numbers for b in numbers if total in [a - b if op == "-" else a / b]
        ]
        model.add_allowed_assignments(values, pairs + [pair[::-1] for pair in pairs])
    else:
        # The product so far is always a divisor of the total.
        states, moves, waiting = {1: 0, total: 1} if total > 1 else {1: 0}, [], {1}
        for _ in values:
            steps = [(a, b) for a in waiting for b in range(1, top + 1) if total % (a * b) == 0]
            for product, value in steps:
                after = states.setdefault(product * value, len(states))
                moves.append((states[product], value, after))
            waiting = {a * b for a, b in steps}
        model.add_automaton(values, 0, [states[total]], sorted(set(moves)))


def model_of(record):
    family, model = record["family"], cp_model.CpModel()
    top = 9 if family in ("samurai", "kakuro") else record["size"]
    grid = [
        [
            None if given is None else model.new_int_var(given or 1, given or top, "")
            for given in row
        ]
        for row in givens_of(record)
    ]
    cells = list(chain(*grid))
    for first_row, first_column, side, (high, wide) in squares_of(record):
        rows = [row[first_column : first_column + side] for row in grid[first_row:][:side]]
        boxes = [
            list(chain(*(row[left : left + wide] for row in rows[upper : upper + high])))
            for upper in range(0, side, high)
            for left in range(0, side, wide)
        ]
        for unit in (*rows, *zip(*rows, strict=True), *boxes):
            model.add_all_different(unit)
    for cage in record.get("cages", ()):
        values = [cells[cell] for cell in cage["cells"]]
        add_cage(model, values, cage["total"], cage.get("op", "+"), top)
        if family != "calcudoku":
            model.add_all_different(values)
    for lesser, greater in record.get("less", ()):
        model.add(cells[lesser] < cells[greater])
    return model, cells


class Collector(cp_model.CpSolverSolutionCallback):
    def __init__(self, cells, limit):
        super().__init__()
        self.cells, self.limit, self.found = cells, limit, set()

    def on_solution_callback(self):
        self.found.add(tuple(-1 if cell is None else self.value(cell) for cell in self.cells))
        if len(self.found) >= self.limit:
            self.stop_search()


def oracle_solutions(record, limit):
    """Up to `limit` solutions, sorted, each row by row with -1 for no cell."""
    model, cells = model_of(record)
    solver, collector = cp_model.CpSolver(), Collector(cells, limit)
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    status = solver.solve(model, collector)
    assert len(collector.found) >= limit or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return sorted(collector.found)
