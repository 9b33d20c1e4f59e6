# Published, and then its puzzle 2 was replaced. elsewhere.sdm was adopted into its series.
title: Second Book
subtitle: Of every family
seed: released
series: second
theme: theme.yaml
wording: {solutions: Answers}
rules: false
logo: star.svg
count: 1
sections:
  - {size: 4, symbols: shapes}
  - {puzzle: word-search, size: 8, words: words.txt, avoid: [ghost]}
  - {puzzle: word-search, size: 6, words: jobs}
  - {puzzle: wall-maze, size: 5, variant: circle}
  - {puzzle: maze, size: 5}
  - {puzzle: apart, size: 8}
  - {puzzle: killer, size: 6}
  - {puzzle: samurai, level: easy}
  - {puzzle: calcudoku, size: 4}
  - {puzzle: kakuro, size: 7}
  - {puzzle: futoshiki, size: 4}
  - {from: own.sdm, ladder: chains}
