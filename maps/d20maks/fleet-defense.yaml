title: Fleet Defense
ruleset: d20maks
order: 2
map: approaches.tmx
briefing: >
  Two MiG-29s have left the coast, and only Gull is up to meet them. Catapult Tern at once, and fight near the carrier,
  whose missiles can help. Afterwards, each Hornet back on deck scores 10. Come in one level up, on the ship's heading,
  at All-out speed: with no enemy left, the landing is certain.
objectives:
  blue: Down the MiGs, then land on the carrier
  red: Shoot down the Hornets
exits: {red: [north, east]}
options: {play_on: true}
units:
  - {name: Resolve, side: blue, aircraft: carrier, at: [28, 62], facing: north}
  - {name: Gull, side: blue, aircraft: fa-18, at: [32, 60], facing: north-east, landing_points: 10, lands_on: deck}
  - {name: Tern, side: blue, aircraft: fa-18, at: [28, 62], altitude: 0, landing_points: 10, lands_on: deck}
  - {name: Sable, side: red, aircraft: mig-29, at: [54, 18], facing: south-west}
  - {name: Marten, side: red, aircraft: mig-29, at: [59, 20], facing: south-west}
