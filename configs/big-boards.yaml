# 12x12 and 16x16 sudoku. Digits past 9 are A to G.
title: Giant Sudoku
author: Example Press
year: 2026
seed: sample-big-boards
theme: modern
colours: {accent: navy}
shaded_boxes: true
sections:
  - {size: 12, level: easy, count: 6}
  - {size: 12, level: hard, count: 6}
  - {size: 16, level: easy, count: 4}
  - {size: 16, level: hard, count: 4, layout: {solutions_per_page: 4}}
