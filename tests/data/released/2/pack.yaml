# Published. Its manifest is not kept, since that holds the outlines of the emoji.
seed: released
series: second
size: 4
count: 1
symbols: [dog, star.svg, 🚀, frog]
class: {names: [Pupil A], count: 2}
