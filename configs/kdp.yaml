# An elegant paperback for Amazon KDP.
# "puzzlepress handoff" makes its files, and docs/sell-a-book.md goes from here to the upload.
title: Coffee Break Sudoku
subtitle: Every puzzle proved, none to guess
author: Example Press
publisher: Example Press
year: 2026
# isbn: 978-...   # leave it out if KDP gives you one; KDP then adds the barcode
seed: sample-kdp   # before you sell a book, put some text of your own here
theme: elegant
page: {size: 6x9in}
layout: {per_page: 2, solutions_per_page: 6}
print: {profile: kdp, paper: white}
cover:
  blurb: |
    *Ten quiet minutes, a pencil and a fresh grid.*
    The puzzles rise gently from page to page, and each is graded by the reasoning that it really needs. None calls for a guess.
count: 80
sections:
  - {title: Easy, level: easy}
  - {title: Normal, level: normal}
  - {title: Hard, level: hard}
