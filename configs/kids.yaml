# A first puzzle book in colour, with pictures and big cells for small hands.
title: Sudoku for Kids
subtitle: First puzzles for ages 4 to 8
author: Example Press
year: 2026
seed: sample-kids  # before you sell a book, put some text of your own here
theme: playful
ink: colour        # black is cheaper to print, and the pictures can be coloured in
page: {size: A4, margin: 12mm}
front: [title, belongs-to, contents, rules, progress]
back: [certificate, solutions]
cover:
  blurb: |
    **Who is missing?** Find the animal, and draw it in!
    - Pictures first, then numbers
    - Mazes to jump through
    - A chart to colour, and a certificate at the end
sections:
  - {title: Animal friends, size: 4, level: easy, count: 8, symbols: animals}
  - {title: Under the sea, size: 4, level: normal, count: 8, symbols: sea}
  - {title: Number time, size: 4, level: hard, count: 12, layout: 6}
  - {title: Off to space, size: 6, level: easy, count: 4, symbols: space}
  - {title: Puzzle champion, size: 6, level: normal, count: 8}
  - {title: Jump to the middle, puzzle: maze, size: 5, level: easy, count: 4}
  - {title: Keep them apart, puzzle: apart, size: 12, level: easy, count: 4}
