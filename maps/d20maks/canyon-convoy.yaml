title: Canyon Convoy
ruleset: d20maks
order: 5
map: canyon.tmx
briefing: >
  Three trucks are running for the east end of the canyon under cover of flak, pilot: expert, and each that gets out scores. You have an
  Apache, a Mustang, and little room between the ridges and the masts. Missiles need 20 squares to arm, so let the
  Apache hang back. Each aircraft that lands on the road scores 10.
objectives:
  blue: Wreck the convoy, then land on the road
  red: Get the trucks east and down the raiders
exits: {red: [east]}
options: {scale: chase, speed_cap: All-out, ceiling: 9, round_limit: 12, play_on: true}
units:
  - {name: Wasp, side: blue, aircraft: ah-64, at: [42, 54], facing: north, altitude: 2, speed: Street, landing_points: 10, lands_on: road}
  - {name: Colt, side: blue, aircraft: p-51, at: [21, 3], facing: south, altitude: 4, speed: Highway, landing_points: 10, lands_on: road}
  - {name: Thorn, side: red, aircraft: flak, pilot: expert, at: [18, 32], facing: north-east, speed: Street}
  - {name: Briar, side: red, aircraft: flak, pilot: expert, at: [9, 44], facing: east, speed: Street}
  - {name: Mule, side: red, aircraft: truck, at: [18, 35], facing: north, speed: Street, exit_points: 10}
  - {name: Ox, side: red, aircraft: truck, at: [16, 38], facing: north-east, speed: Street, exit_points: 10}
  - {name: Camel, side: red, aircraft: truck, at: [13, 41], facing: north-east, speed: Street, exit_points: 10}
