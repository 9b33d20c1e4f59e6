# For children who cannot read digits yet.
# Add --booklet to fold and staple it at home.
title: Shape Sudoku
subtitle: Draw the missing shapes
year: 2026
seed: sample-shapes
theme: playful
ink: black
motif: none
symbols: shapes
page: A5
layout: 2
cover: {colour: pink}
sections:
  - {title: Four shapes, size: 4, level: easy, count: 8}
  - {title: Six shapes, size: 6, level: easy, count: 4}
