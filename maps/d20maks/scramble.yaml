title: Scramble
ruleset: d20maks
order: 3
map: airfield.tmx
briefing: >
  A B-52 and an A-10 are crossing the coast to wreck your trucks and their guard, and both your MiGs are still on the
  ground: one on the runway, one on the highway. Below All-out a MiG may spin, so build up speed before you take off,
  and dash to get there sooner. The bomber's only gun points astern.
objectives:
  blue: Take off and shoot down the raiders
  red: Wreck the trucks and their defenders
exits: {red: [south]}
options: {round_limit: 14}
units:
  - {name: Swift, side: blue, aircraft: mig-15, pilot: ace, at: [22, 7], facing: south, altitude: 0, speed: Street}
  - {name: Martin, side: blue, aircraft: mig-15, pilot: ace, at: [42, 17], facing: west, altitude: 0, speed: Street}
  - {name: Spear, side: blue, aircraft: sam, at: [29, 11], facing: south}
  - {name: Thistle, side: blue, aircraft: flak, at: [34, 15], facing: south}
  - {name: Fuel, side: blue, aircraft: truck, at: [33, 14], facing: north}
  - {name: Shells, side: blue, aircraft: truck, at: [33, 12], facing: north}
  - {name: Spares, side: blue, aircraft: truck, at: [35, 10], facing: north-east}
  - {name: Anvil, side: red, aircraft: b-52, at: [30, 57], facing: north, altitude: 8}
  - {name: Tusk, side: red, aircraft: a-10, at: [38, 52], facing: north, speed: Air cruise}
