"""Part-solved boards with notes, as different readers leave them."""

import re

from tests.web.hints.asking import start


def open_cells(position):
    return [cell for cell, value in enumerate(position["values"]) if value == 0]


def legal(record, values):
    """What the rules leave in each blank cell."""
    every = set(range(1, len(record["symbols"]) + 1))
    left = [set() if value else set(every) for value in values]
    cages = [cage["cells"] for cage in record.get("cages", ()) if cage["distinct"]]
    for unit in record["units"] + cages:
        taken = {values[cell] for cell in unit}
        for cell in unit:
            left[cell] -= taken
    for cell, others in enumerate(record["touching"]):
        for value in filter(None, (values[other] for other in others)):
            left[cell] -= set(range(value - record["gap"] + 1, value + record["gap"]))
    return left


def part_solved(record, solve, chance):
    """A stage of the solve, often a hard one, and a few right entries out of turn."""
    hard = [turn for turn in solve if turn.hint["step"]["removes"]]
    position = start(record)
    stage = chance.choice(hard if hard and chance.random() < 0.7 else solve)
    position["values"] = list(stage.before["values"])
    blanks = open_cells(position)
    for cell in chance.sample(blanks, min(len(blanks) - 1, chance.choice([0, 0, 1, 3]))):
        position["values"][cell] = record["answer"][cell]
    return position


def mark(record, position, chance):
    """One or two pencil marks in some cells: right, wrong or impossible."""
    left, share = legal(record, position["values"]), chance.choice([0.2, 0.5, 0.7])
    blanks = open_cells(position)
    for cell in chance.sample(blanks, int(share * len(blanks))):
        choices = sorted(left[cell] | {chance.randint(1, len(record["symbols"]))})
        position["notes"][cell] = chance.sample(choices, min(len(choices), chance.randint(1, 2)))


def fill(record, position, chance, share=0.1):
    """Fill notes, then some wrong ones removed by hand."""
    for cell, left in enumerate(legal(record, position["values"])):
        wrong = sorted(left - {record["answer"][cell]})
        position["struck"][cell] = [value for value in wrong if chance.random() < share]
        position["notes"][cell] = sorted(left - set(position["struck"][cell]))


def filled(record, position):
    left = zip(legal(record, position["values"]), position["struck"], strict=True)
    return position | {"notes": [sorted(own - set(struck)) for own, struck in left]}


def unrecorded(position):
    """As the first release saved it."""
    return position | {"struck": [[] for _ in position["values"]]}


def arguing(text):
    """Less the cells that only say where something is, or whose digit is quoted."""
    anchor = r"(region of|cage at|across from|down from) R\d+C\d+|R\d+C\d+ box"
    return re.sub(rf"{anchor}|\(\w+ to \w+\)|R\d+C\d+ \(\d\)", "", text)


def named_cells(text, columns):
    spots = re.findall(r"R(\d+)C(\d+)", text) + re.findall(r"row (\d+), column (\d+)", text)
    return {(int(row) - 1) * columns + int(column) - 1 for row, column in spots}
