# A first activity book in colour: picture sudoku, with mazes and word searches in between.
title: Sudoku for Kids
subtitle: With mazes and word searches, for ages 4 to 8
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
    - Sudoku with pictures first, then numbers
    - Mazes to trace, and words to find
    - A chart to colour, and a certificate at the end
sections:
  - {title: Animal friends, size: 4, level: easy, count: 8, symbols: animals}
  - {title: First mazes, puzzle: wall-maze, size: 5, level: easy, count: 4, layout: 4}
  - {title: Under the sea, size: 4, level: normal, count: 8, symbols: sea}
  - {title: Hide and seek, puzzle: word-search, size: 8, level: easy, count: 2, words: animals + fruit}
  - {title: Number time, size: 4, level: hard, count: 12, layout: 6}
  - {title: Round and round, puzzle: wall-maze, variant: circle, size: 10, level: normal, count: 2}
  - {title: Off to space, size: 6, level: easy, count: 4, symbols: space}
  - {title: Look up, puzzle: word-search, size: 9, level: normal, count: 2, words: space + weather}
  - {title: Puzzle champion, size: 6, level: normal, count: 8}
  - {title: Superstar, puzzle: wall-maze, variant: star, size: 16, level: hard, count: 2}
