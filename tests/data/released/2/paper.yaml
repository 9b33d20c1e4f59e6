# Made through 5 January, and then the 4th's maze was withdrawn.
title: Second Paper
seed: released
series: paper
daily:
  start: 2027-01-04
  first_number: 412
  width: 45mm
  reveal: next-issue
  week:
    monday: [{name: small, size: 4}, {name: maze, puzzle: wall-maze, size: 5}]
    tuesday: {name: small, size: 4}
