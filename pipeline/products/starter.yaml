# Make this book with: puzzlepress book THIS-FILE
# A line that starts with # is a comment. Take the # away to use a setting.

title: {title}
# subtitle: 36 puzzles to get you started
# author: Your name
year: {year}

# The seed chooses the puzzles. This one is yours alone: keep it, and the book stays the same.
seed: {seed}

theme: elegant      # or modern, playful, classic or friendly
# colours: {{accent: navy}}
# ink: black

page:
  size: A4          # or A5, Letter, 6x9in, 170x240mm
  # margin: 12mm

layout: 4           # puzzles on a page: 1, 2, 4 or 6

# Sudoku of size 4 and 6 have the levels easy, normal and hard.
# Sizes 9, 12 and 16 have very easy, easy, normal, hard, very hard and expert.
# Size 9 goes on to master and diabolical.
sections:
  - title: Warm up
    size: 6
    level: easy
    count: 12
  - title: The real thing
    size: 9
    level: normal
    count: 24
  # - {{size: 4, symbols: animals, count: 8}}
  # - {{puzzle: killer, level: easy, count: 4}}  # or calcudoku, kakuro, futoshiki, samurai
  # - {{puzzle: word-search, size: 12, words: animals, count: 4}}
  # - {{puzzle: wall-maze, size: 12, variant: circle, count: 4}}
  # - {{puzzle: maze, size: 7, level: easy, count: 4}}
  # - {{puzzle: apart, size: 16, level: easy, count: 4}}
  # - {{from: my-puzzles.sdm}}

# hints: true        # lessons on the techniques, and a hint for each puzzle
# large_print: true  # nothing under 16 pt
# print: kdp         # for "puzzlepress handoff": shop, kdp, ingramspark or lulu
