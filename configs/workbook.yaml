# A chapter for each technique that puzzles can be made to need, each opening with its lesson.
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
lesson: true
hints: true
sections:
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
