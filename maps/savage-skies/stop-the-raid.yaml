title: Stop the Raid
ruleset: savage-skies
order: 3
map: estuary.tmx
briefing: >
  Three Heinkels and their escort are coming in from the sea through broken cloud, bound for the docks beyond the north
  edge. Each bomber that gets there scores. You have time for only a few passes, so gang up on one at a time, from
  close in. The Defiant has no forward guns: fly it alongside and let the turret work.
objectives:
  blue: Down the bombers before they get north
  red: Get the bombers off the north edge
exits: {red: [north]}
options: {round_limit: 10}
units:
  - {name: Badger, side: blue, aircraft: hurricane, pilot: veteran, at: [13, 14], facing: south}
  - {name: Ginger, side: blue, aircraft: hurricane, pilot: veteran, at: [15, 13], facing: south}
  - {name: Owl, side: blue, aircraft: defiant, pilot: veteran, at: [17, 12], facing: south}
  - {name: Amboss, side: red, aircraft: he-111, pilot: regular, at: [15, 31], facing: north}
  - {name: Hammer, side: red, aircraft: he-111, pilot: regular, at: [13, 32], facing: north}
  - {name: Zange, side: red, aircraft: he-111, pilot: regular, at: [17, 32], facing: north}
  - {name: Habicht, side: red, aircraft: bf-110, pilot: regular, at: [19, 30], facing: north, exit_points: 0}
