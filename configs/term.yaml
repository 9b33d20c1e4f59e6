# A term of weekly sheets for a class in two groups, with a key for each week.
title: Puzzle Club
seed: sample-term
theme: playful
ink: black  # for the photocopier
count: 2    # for each pupil, each week
class:
  # names: class-list.xlsx  # with a Group column, in place of each group's names
  weeks: 4
  groups:  # no sheet shows its group
    red: {size: 6, level: [easy, normal], names: [Pupil A, Pupil D]}
    blue: {size: 6, level: [normal, hard], names: [Pupil B, Pupil C]}
  large_print: [Pupil C]
  # sheets_per_page: 2  # two A5 sheets on each page, with a line to cut along
