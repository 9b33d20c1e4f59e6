seed: released
series: first
count: 1
sections:
  - {variant: jigsaw}
  - {puzzle: maze}
  - {puzzle: apart}
