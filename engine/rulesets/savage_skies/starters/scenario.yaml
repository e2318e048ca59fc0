# After a change, run: furball check THIS-FILE
title: $title
ruleset: savage-skies
map: savage-skies/long-water.tmx  # a hex map beside this file or in a maps folder. Try: furball new map
briefing: >
  A raider has crossed the water. Turn it back.
objectives:
  blue: Shoot down the raider
  red: Shoot down the patrol
options:
  round_limit: 15  # then the higher score wins
units:  # 'at' is a column and a row, as Tiled shows them. A pilot is a rookie, regular, veteran or legend
  - {name: Patrol, side: blue, aircraft: ${spitfire}, pilot: veteran, at: [12, 19], facing: north}
  - {name: Raider, side: red, aircraft: bf-109, pilot: regular, at: [15, 4], facing: south}
