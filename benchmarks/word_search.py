"""200 word searches of size 25 in all eight directions, against word-search-generator.

It pins its own Pillow, so give it an environment of its own, and name that one's Python:

    python -m venv rival && rival/bin/pip install word-search-generator==5.0.0
    python benchmarks/word_search.py rival/bin/python
"""

import json
import sys
import tempfile
from pathlib import Path

from timing import PUZZLEPRESS, median, run

sys.path.insert(0, str(Path(__file__).parents[1]))
from pipeline.puzzles.word_search.unwanted import rude_words
from tests.word_checker import find, folded

COUNT, SIZE, ROUNDS, MOST_SECONDS = 200, 25, 3, 10
OURS = f"generate --puzzle word-search --size {SIZE} --level hard --count {COUNT} --seed bench"
RIVAL = f"""
import json, random, sys
from word_search_generator import WordSearch
random.seed(1)
for line in open(sys.argv[1]):
    words = ["".join(filter(str.isalnum, word)) for word in json.loads(line)["words"]]
    made = WordSearch(",".join(words), level=3, size={SIZE})
    print(json.dumps({{"givens": made.puzzle, "words": words}}))
"""


def faults(path):
    """Puzzles with a word missing, with one twice, and with a rude word that is in no word."""
    missing = twice = rude = 0
    records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert len(records) == COUNT
    for record in records:
        places = find(record["givens"], [folded(word) for word in record["words"]]).values()
        own = [set(cells) for each in places for cells in each]
        spelt = (cells for each in find(record["givens"], rude_words()).values() for cells in each)
        missing += not all(places)
        twice += any(len(each) > 1 for each in places)
        rude += any(not any(word >= set(cells) for word in own) for cells in spelt)
    return missing, twice, rude


def measure(name, command, output):
    cost = median([run(command, output) for _ in range(ROUNDS)])
    found = faults(output)
    print(f"{name:22} {cost.cpu:6.1f} {cost.wall:7.1f}", *(f"{count:8}" for count in found))
    return cost, found


if __name__ == "__main__":
    print(f"{'':22}  CPU s  wall s  missing    twice     rude")
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours.jsonl"), Path(folder, "theirs.jsonl")
        command = [*PUZZLEPRESS, *OURS.split(), "--format", "jsonl", "--jobs", 2]
        cost, found = measure("puzzlepress", command, ours)
        for python in sys.argv[1:2]:
            measure("word-search-generator", [python, "-c", RIVAL, ours], theirs)
    assert not any(found), "a puzzle has a fault"
    sys.exit(cost.wall > MOST_SECONDS and f"That is over {MOST_SECONDS} s.")
