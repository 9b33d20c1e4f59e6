# Its site was played in Chromium, which then held storage.json.
title: Second Games
seed: released
count: 1
sections:
  - {size: 4}
  - {puzzle: futoshiki, size: 4}
  - {puzzle: killer, size: 6}
  - {puzzle: maze, size: 5}
  - {puzzle: word-search, size: 8, words: [apple, pear, crème], message: Well done}
  - {puzzle: wall-maze, size: 5, variant: circle}
