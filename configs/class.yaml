# A sheet for each pupil, and a key for the teacher.
title: Friday Puzzles
seed: sample-class
theme: playful
ink: black  # for the photocopier
show_level: false
show_id: false
class:
  names: [Pupil A, Pupil B, Pupil C, Pupil D, Pupil E, Pupil F]  # or a file: class-list.csv
  puzzles: different  # neighbours cannot copy, and nobody's sheet is harder
sections:
  - {size: 4, level: normal, count: 2}
  - {size: 6, level: easy, count: 2}
