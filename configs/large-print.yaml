# Nothing in this book is under 16 pt. The layout adapts to that by itself.
title: Large Print Sudoku
subtitle: Big, clear and easy on the eyes
author: Example Press
year: 2026
seed: sample-large-print
large_print: true
cover: {colour: green}
size: 9
count: 12
sections:
  - {title: Easy, level: easy}
  - {title: Normal, level: normal}
