# Every kind of puzzle in one book.
title: The Puzzle Mix
subtitle: Sudoku, variants, mazes and Apart
author: Example Press
year: 2026
seed: sample-variety
level: normal
count: 4
theme: modern
colours: {accent: "#5b3cc4"}
sections:
  - {size: 9}
  - {size: 9, variant: diagonal}
  - {size: 9, variant: jigsaw}
  - {size: 6, variant: jigsaw}
  - {size: 9, symbols: letters, symmetry: rotate90, title: Letter sudoku}
  - {puzzle: maze, size: 7}
  - {puzzle: maze, size: 9, level: hard}
  - {puzzle: apart, size: 16}
  - {puzzle: apart, size: 21, level: hard}
