# Published from its handoff.
title: Second Course
seed: released
series: second
course: true
count: 1
page: 6x9in
sections:
  - {requires: hidden-single, level: easy, lesson: false}
