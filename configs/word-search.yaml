# A large-print word search book for KDP: sixty themes, one to a page.
title: Large Print Word Search
subtitle: Sixty Gentle Puzzles, Each With Its Own Theme
author: Example Press
year: 2026
seed: sample-word-search
theme: modern
colours: {accent: "#1f4e8c"}
fonts: {body: atkinson-hyperlegible, digits: atkinson-hyperlegible}
large_print: true
page: Letter
print: kdp
show_id: false
page_references: false
cover:
  blurb: Big, clear letters and room to circle them. Sixty themes, from the garden to outer space, rise gently from easy to hard, and every answer is at the back.

# With no 'words', each puzzle takes the next built-in list. For your own, add 'words: lists.xlsx'.
puzzle: word-search
size: 15
sections:
  - {title: Warming Up, level: easy, count: 20}
  - {title: Getting Into Your Stride, level: normal, count: 24}
  - {title: Every Which Way, level: hard, count: 16}
