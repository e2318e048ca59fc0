title: Stop the Raid
ruleset: savage-skies
order: 3
map: estuary.tmx
briefing: >
  Three Heinkels, slowed by the convoy's flak, are coming in through broken cloud for the docks beyond the north edge.
  One that gets through scores as much as one shot down. Gang up on one at a time, and Force a bomber to spin it off
  course. The Defiant has no forward guns: fly it alongside and let the turret work.
objectives:
  blue: Down two bombers before they get north
  red: Get the bombers off the north edge
exits: {red: [north]}
options: {round_limit: 10}
units:
  - {name: Badger, side: blue, aircraft: hurricane, pilot: legend, at: [13, 14], facing: south}
  - {name: Ginger, side: blue, aircraft: hurricane, pilot: legend, at: [15, 13], facing: south}
  - {name: Owl, side: blue, aircraft: defiant, pilot: veteran, at: [17, 12], facing: south}
  - {name: Amboss, side: red, aircraft: he-111, pilot: regular, at: [15, 31], facing: north, engine_hits: 1, exit_points: 6}
  - {name: Hammer, side: red, aircraft: he-111, pilot: rookie, at: [13, 32], facing: north, engine_hits: 1, exit_points: 6}
  - {name: Zange, side: red, aircraft: he-111, pilot: rookie, at: [17, 32], facing: north, engine_hits: 1, exit_points: 6}
  - {name: Habicht, side: red, aircraft: bf-110, pilot: regular, at: [19, 30], facing: north, exit_points: 0}
