# The puzzles that newspapers print beside the sudoku, with a page of rules for each.
# To sell it in print, add "print: kdp" and see docs/sell-a-book.md.
title: Sudoku & Beyond
subtitle: Killer, Kakuro, Calcudoku, Futoshiki and Samurai
author: Example Press
year: 2026
seed: sample-variety  # before you sell a book, put some text of your own here
copyright_page: true
theme: modern
colours: {accent: "#5b3cc4"}
cover:
  blurb: |
    **Finished the sudoku? Turn the page.**
    Here are the six great number puzzles of the daily papers. Each is taught in pictures, and rises from a gentle warm-up to an evening’s work.
    Every puzzle has one solution and never needs a guess. All the answers are at the back.
sections:
  - {puzzle: sudoku, level: normal, count: 16}
  - {puzzle: killer, level: easy, count: 8}
  - {puzzle: killer, level: normal, count: 12}
  - {puzzle: killer, level: hard, count: 8}
  - {puzzle: calcudoku, size: 5, level: easy, count: 8}
  - {puzzle: calcudoku, size: 6, level: normal, count: 8}
  - {puzzle: calcudoku, size: 8, level: hard, count: 8}
  - {puzzle: kakuro, size: 8, level: easy, count: 8}
  - {puzzle: kakuro, size: 10, level: normal, count: 8}
  - {puzzle: kakuro, size: 13, level: hard, count: 6}
  - {puzzle: futoshiki, size: 5, level: easy, count: 12}
  - {puzzle: futoshiki, size: 6, level: hard, count: 12}
  - {puzzle: samurai, level: normal, count: 3}
  - {puzzle: samurai, level: hard, count: 3}
