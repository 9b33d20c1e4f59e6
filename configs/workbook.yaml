# A course from the first single to a chain.
# Each chapter opens with its lesson, and its puzzles use only what has been taught.
# Pencil marks and links get a lesson where they are first needed.
title: The Sudoku Workbook
subtitle: One technique at a time
author: Example Press
year: 2026
seed: sample-workbook
theme: elegant
colours: {accent: "#24503f"}
openers: false
size: 9
count: 8
layout: 4
course: true
hints: true
sections:
  - {requires: hidden-single, level: easy}
  - {requires: naked-single}
  - {requires: pointing}
  - {requires: claiming}
  - {requires: naked-pair}
  - {requires: hidden-pair}
  - {requires: naked-triple}
  - {requires: hidden-triple}
  - {requires: x-wing}
  - {requires: xy-wing}
  - {requires: swordfish}
  - {requires: xyz-wing}
  - {requires: skyscraper, count: 4}
  - {requires: two-string-kite, count: 4}
  - {requires: w-wing, count: 4}
  - {requires: x-chain, count: 4}
  - {requires: xy-chain, count: 4}
  - {requires: alternating-chain, count: 4}
