title: MiG Alley
ruleset: d20maks
order: 1
map: yalu.tmx
briefing: >
  Two MiGs are crossing the river to meet your pair of Sabres, and all four pilots are aces. This is a turning fight
  with guns alone, and height plays no part. Their cannon hit harder, but your sights are better. Slow to Air cruise
  when you have a shot, and go Supersonic when they have one.
objectives:
  blue: Down more MiGs than you lose Sabres
  red: Down more Sabres than you lose MiGs
options: {altitude: false}
units:
  - {name: Dice, side: blue, aircraft: f-86, pilot: ace, at: [18, 37], facing: north}
  - {name: Domino, side: blue, aircraft: f-86, pilot: ace, at: [22, 38], facing: north}
  - {name: Sokol, side: red, aircraft: mig-15, pilot: ace, at: [21, 2], facing: south}
  - {name: Berkut, side: red, aircraft: mig-15, pilot: ace, at: [17, 1], facing: south}
