# A newspaper's daily sudoku, which gets harder through the week.
# "puzzlepress daily" makes today's.
title: Daily Sudoku
seed: sample-daily  # before the first issue, put some text of your own here
daily:
  timezone: Europe/London
  start: 2026-12-21
  first_number: 1
  skip: [2027-12-25]
  width: 80mm
  reveal: next-issue  # the site holds a solution back until the paper prints it
  week:  # a weekday left out has no issue
    monday: {size: 9, level: very-easy}
    tuesday: {size: 9, level: easy}
    wednesday: {size: 9, level: normal}
    thursday: {size: 9, level: hard}
    friday: {size: 9, level: very-hard}
    saturday: {size: 9, level: expert}
