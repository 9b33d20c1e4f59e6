# Published.
series: paper
sections:
  - dailies: {config: paper.yaml, from: 2027-01-04, through: 2027-01-05, keep_numbers: true}
