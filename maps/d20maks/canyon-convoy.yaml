title: Canyon Convoy
ruleset: d20maks
order: 5
map: canyon.tmx
briefing: >
  Three trucks and two flak vehicles are running for the east end of the canyon, and each truck that gets out scores 15.
  Your Apache has ridges and masts to dodge, and no help until the Mustang arrives in round 4. Missiles need 20 squares
  to arm, so hang back and lock on. Each aircraft that lands on the road scores 10.
objectives:
  blue: Wreck the convoy, then land on the road
  red: Get the trucks east and down the raiders
exits: {red: [east]}
options: {scale: chase, speed_cap: All-out, ceiling: 9, round_limit: 12, play_on: true}
units:
  - {name: Wasp, side: blue, aircraft: ah-64, at: [42, 54], facing: north, altitude: 2, speed: Street, landing_points: 10, lands_on: road}
  - {name: Colt, side: blue, aircraft: p-51, arrives: 4, at: [21, 3], facing: south, altitude: 4, speed: Highway, landing_points: 10, lands_on: road}
  - {name: Thorn, side: red, aircraft: flak, at: [18, 32], facing: north-east, speed: Street}
  - {name: Briar, side: red, aircraft: flak, at: [9, 44], facing: east, speed: Street}
  - {name: Mule, side: red, aircraft: truck, at: [18, 35], facing: north, speed: Street, exit_points: 15}
  - {name: Ox, side: red, aircraft: truck, at: [16, 38], facing: north-east, speed: Street, exit_points: 15}
  - {name: Camel, side: red, aircraft: truck, at: [13, 41], facing: north-east, speed: Street, exit_points: 15}
