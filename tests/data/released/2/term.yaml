# Published, and then its puzzle 1 was replaced.
title: Second Term
seed: released
series: second
count: 1
class:
  names: class.csv
  weeks: 2
  groups:
    red: {size: 4, level: easy}
    blue: {size: 6, level: [easy, normal]}
