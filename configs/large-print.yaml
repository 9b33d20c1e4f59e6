# Large print, in a typeface made for low vision. Nothing is under 16 pt.
title: Large Print Sudoku
subtitle: Big, clear and easy on the eyes
author: Example Press
year: 2026
seed: sample-large-print
large_print: true
theme: modern
colours: {accent: "#1d6b43"}
fonts: {body: atkinson-hyperlegible, digits: atkinson-hyperlegible}
size: 9
count: 12
sections:
  - {title: Easy, level: easy}
  - {title: Normal, level: normal}
