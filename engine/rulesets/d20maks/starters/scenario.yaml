# After a change, run: furball check THIS-FILE
title: $title
ruleset: d20maks
map: d20maks/gulf.tmx  # a square map beside this file or in a maps folder. Try: furball new map --ruleset d20maks
briefing: >
  A MiG is over the gulf. Turn it back.
objectives:
  blue: Shoot down the raider
  red: Shoot down the patrol
options:
  round_limit: 20  # then the higher score wins
units:  # 'at' is a column and a row, as Tiled shows them. A pilot is untrained, normal, skilled, expert or ace
  - {name: Patrol, side: blue, aircraft: ${f-86}, pilot: expert, at: [34, 54], facing: north, altitude: 5}
  - {name: Raider, side: red, aircraft: mig-15, pilot: skilled, at: [45, 25], facing: south, altitude: 5}
