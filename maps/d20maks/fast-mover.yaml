title: Fast Mover
ruleset: d20maks
order: 4
map: test-range.tmx
briefing: >
  Your X-15 has no weapons and is already damaged. Two F-16s and a missile launcher wait between you and the east edge.
  Speed is your armor: fly in total defense, and go Hypersonic in the second round, when hardly anything can lock on to
  you. Until then, do not run so far that Lasso can get close.
objectives:
  blue: Get Comet off the east edge
  red: Shoot down Comet before it gets east
exits: {blue: [east]}
options: {round_limit: 8}
units:
  - {name: Comet, side: blue, aircraft: x-15, at: [4, 30], facing: east, altitude: 12, speed: Air cruise, damage: 28, exit_points: 20}
  - {name: Lasso, side: red, aircraft: f-16, pilot: ace, at: [96, 28], facing: west, altitude: 10}
  - {name: Spur, side: red, aircraft: f-16, pilot: ace, at: [170, 34], facing: west, altitude: 10}
  - {name: Cactus, side: red, aircraft: sam, pilot: ace, at: [198, 32], facing: west}
