# Published, and sold as a bundle.
title: Second Course
seed: released
series: second
reprint_of: course
course: true
count: 1
sections:
  - {requires: hidden-single, level: easy, lesson: false}
