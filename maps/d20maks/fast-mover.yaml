title: Fast Mover
ruleset: d20maks
order: 4
map: test-range.tmx
briefing: >
  Your X-15 has no weapons and a leaking tank. Two F-16s and a missile launcher wait between you and the east edge, and
  all they need is one good hit. Speed is your armor: go Hypersonic as soon as you can, fly in total defense, and end
  each turn where no fighter can get its nose on you.
objectives:
  blue: Get Comet off the east edge
  red: Shoot down Comet before it gets east
exits: {blue: [east]}
options: {round_limit: 8}
units:
  - {name: Comet, side: blue, aircraft: x-15, at: [4, 30], facing: east, altitude: 12, speed: Air cruise, damage: 35, exit_points: 20}
  - {name: Lasso, side: red, aircraft: f-16, pilot: ace, at: [92, 28], facing: west, altitude: 10}
  - {name: Spur, side: red, aircraft: f-16, pilot: ace, at: [170, 34], facing: west, altitude: 10}
  - {name: Cactus, side: red, aircraft: sam, pilot: ace, at: [198, 32], facing: west}
