# The same two puzzles for each of 30 entrants, with nothing on the sheet to look them up by.
title: Sudoku Contest, Round 1
seed: sample-contest
show_level: false
show_id: false
class: {count: 30, puzzles: same}
size: 9
level: hard
count: 2
