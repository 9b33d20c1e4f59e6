# A first puzzle book, with big cells for small hands. Make it with: make book CONFIG=kids.yaml
title: Sudoku for Kids
subtitle: First puzzles for growing minds
author: Example Press
year: 2026
seed: sample-kids  # before you sell a book, put some text of your own here
style: friendly
layout: {per_page: 4, solutions_per_page: 6}
cover: {colour: blue}
sections:
  - {title: First steps, size: 4, level: easy, count: 12, layout: 6}
  - {title: Getting clever, size: 4, level: hard, count: 12, layout: 6}
  - {title: Bigger grids, size: 6, level: easy, count: 8}
  - {title: Puzzle champion, size: 6, level: normal, count: 8}
  - {title: Jump to the middle, puzzle: maze, size: 5, level: easy, count: 4}
  - {title: Keep them apart, puzzle: apart, size: 12, level: easy, count: 4}
