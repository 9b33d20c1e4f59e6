# A seasonal picture book: a theme in other colours, with its own motif.
title: Christmas Sudoku
subtitle: Picture puzzles for the holidays
author: Example Press
year: 2026
seed: sample-christmas  # before you sell a book, put some text of your own here
theme: playful
colours: {accent: "#b3262e", second: "#1d6b43", highlight: "#f2c14e"}
motif: christmas
page: 8.5x8.5in
layout: 1
sections:
  - {title: Under the tree, size: 4, level: easy, count: 6, symbols: christmas}
  - {title: Out in the snow, size: 6, level: easy, count: 6, symbols: winter}
