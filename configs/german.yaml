# A German edition, as one volume of a series in its own colours.
title: Sudoku am Abend
subtitle: Von leicht bis schwer
author: Beispielverlag
year: 2026
volume: 2
language: de
seed: sample-german  # before you sell a book, put some text of your own here
theme: elegant
colours: {accent: "#23384d", second: "#7a2432"}
footer: Sudoku am Abend, Band 2
page: A5
size: 9
count: 8
sections:
  - {title: Leicht, level: easy}
  - {title: Mittel, level: medium}
  - {title: Schwer, level: hard}
