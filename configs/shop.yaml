# A printable to sell as a download, on A4 and Letter.
# Try the bundle and export commands.
title: Rainy Day Puzzles
subtitle: Sudoku, mazes and word searches
author: Example Press
year: 2026
seed: sample-shop  # before you sell a book, put some text of your own here
theme: playful
colours: {accent: "#2456a6"}
motif: [umbrella, cloud, rainbow, duck, boot, frog, snail]
bundle:
  use: classroom   # or personal; or write your own with "terms: terms.md"
sections:
  - {title: Picture sudoku, size: 4, level: easy, count: 8, symbols: animals}
  - {title: Find the way, puzzle: wall-maze, variant: circle, size: 10, level: normal, count: 2, layout: 1}
  - {title: Word hunt, puzzle: word-search, size: 9, level: easy, count: 2, words: weather + animals, layout: 1}
  - {title: Number sudoku, size: 6, level: normal, count: 8}
