# Classic 9x9 sudoku at every level, with target times, lessons and hints.
title: The Sudoku Ladder
subtitle: Six levels, from your first grid to expert
author: Example Press
year: 2026
seed: sample-six-levels
theme: modern
size: 9
count: 18
layout: 6
hints: true
show_minutes: true
sections:
  - {title: Very easy, level: very-easy}
  - {title: Easy, level: easy}
  - {title: Normal, level: normal}
  - {title: Hard, level: hard}
  - {title: Very hard, level: very-hard}
  - {title: Expert, level: expert}
