# Each way of choosing puzzles, with the IDs that its seed gives. Entries are added, never changed.
sections:
  config:
    count: 1
    sections:
      - {size: 4, count: 2}
      - {size: 4, order: shuffled}
      - {size: 6, variant: jigsaw, symmetry: mirror}
      - {puzzle: killer, size: 6}
      - {puzzle: wall-maze, size: 5, variant: star}
  ids:
    - 0 4-2-8v6wqph
    - 0 4-2-c6b6wdt
    - 1 4-2-rrqys34
    - 2 j6-2-jc3v48n-mirror
    - 3 k6-2-j8bzegk
    - 4 mzs5-2-bb8q425
word-lists:
  config:
    puzzle: word-search
    size: 13
    count: 2
    sections:
      - {}
      - {words: farm + pets}
      - {words: farm + pets, level: hard}
      - {words: [apple, pear, crème], avoid: [ghost], message: Well done}
  ids:
    - 0 ws13-2-9x3n2rb-r88d7e
    - 0 ws13-2-tsjhf6t-ekd7s2
    - 1 ws13-2-g6ksf4m-59bu3j
    - 1 ws13-2-q4c28dq-x28t9v
    - 2 ws13-3-tnvnt2s-59bu3j
    - 2 ws13-3-xptnt5h-x28t9v
    - 3 ws13-2-99kgyph-b5vkaz
    - 3 ws13-2-tq2fwba-b5vkaz
course:
  config:
    course: true
    count: 1
    lesson: false
    sections:
      - {requires: hidden-single, level: easy}
      - {requires: naked-pair}
      - {requires: pointing}
  ids:
    - 0 9-2-f77r8mh
    - 1 9-4-4ebvvtu
    - 2 9-4-fh46rjc
class:
  config: {size: 6, count: 1, class: {names: [Pupil A], count: 2}}
  ids:
    - 0 6-2-mqgtq5p
    - 0 Pupil A 6-2-2mt67t8
class-alike:
  config: {size: 4, count: 2, class: {count: 2, puzzles: same}}
  ids:
    - 0 4-2-8v6wqph
    - 0 4-2-8v6wqph
    - 0 4-2-c6b6wdt
    - 0 4-2-c6b6wdt
term:
  config:
    count: 1
    class:
      weeks: 2
      groups:
        red: {names: [Pupil A, Pupil É], size: 4, symmetry: rotate90}
        blue: {names: [Pupil C], size: 6, level: [easy, normal]}
  ids:
    - 0 Pupil A 4-2-w683h7j-rotate90
    - 0 Pupil É 4-2-3q7a338-rotate90
    - 1 Pupil A 4-2-e5wrzgn-rotate90
    - 1 Pupil É 4-2-98zeyxt-rotate90
    - 2 Pupil C 6-1-5asg4cw
    - 3 Pupil C 6-2-mp8yrbp
groups-alike:
  config:
    size: 4
    count: 1
    class:
      puzzles: same
      groups: {red: {names: [Pupil A, Pupil B], level: easy}, blue: {names: [Pupil C]}}
  ids:
    - 0 Pupil A 4-1-ssh8jzb
    - 0 Pupil B 4-1-ssh8jzb
    - 1 Pupil C 4-2-c6b6wdt
named-dailies:
  config:
    daily:
      start: 2027-01-04
      width: 50mm
      week:
        monday:
          - {name: one, size: 4}
          - {name: two, size: 4}
          - {name: words, puzzle: word-search, size: 6}
        tuesday: {name: one, size: 4}
        wednesday: {size: 4}
  ids:
    - 2027-01-04 one 4-2-wbnk4v5
    - 2027-01-04 two 4-2-mvp7gnx
    - 2027-01-04 words ws6-2-dmprxkm-r88d7e
    - 2027-01-05 one 4-2-kxrtz5b
    - 2027-01-06 4-2-znt6278
    - 2027-01-11 one 4-2-784d6y8
    - 2027-01-11 two 4-2-3wka5k2
    - 2027-01-11 words ws6-2-4fj3bmn-ekd7s2
    - 2027-01-12 one 4-2-rem6pht
    - 2027-01-13 4-2-yqwxyxp
