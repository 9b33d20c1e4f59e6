# A newspaper's desk: several named puzzles a day, kept two weeks ahead, with holidays off.
title: Sudoku
seed: sample-newspaper  # before the first issue, put some text of your own here
fonts:  # built-in families, or the paper's own .ttf or .otf files, copied beside this one
  heading: playfair-display
  body: literata
  digits: archivo
daily:
  timezone: Europe/London
  start: 2026-12-21
  first_number: 1
  width: 92mm
  height: 120mm  # every file is exactly this slot
  filename: "sudoku_{date:%Y%m%d}_{name}_{part}"  # for the production system
  ahead: 14  # each plain run writes whatever is missing, up to 14 days on
  holidays: GB-ENG  # no paper on England's bank holidays
  reveal: next-issue  # the site holds solutions back until the paper prints them
  week:  # after a change here, run: puzzlepress daily THIS-FILE --redo-from DATE
    monday: [{name: quick, level: very-easy}, {name: tough, level: normal}]
    tuesday: [{name: quick, level: easy}, {name: tough, level: hard}]
    wednesday: [{name: quick, level: easy}, {name: tough, level: hard}]
    thursday: [{name: quick, level: easy}, {name: tough, level: hard}]
    friday: [{name: quick, level: easy}, {name: tough, level: very-hard}]
    saturday:
      - {name: quick, level: normal}
      - {name: tough, level: expert}
      - {name: extra, title: Weekend Futoshiki, puzzle: futoshiki, size: 5}
