# After a change, run: furball check THIS-FILE
title: $title
ruleset: aces-altitude
briefing: >
  A raider is circling the town. Bring it down.
objectives:
  blue: Ground or destroy the raider
  red: Ground or destroy the patrol
options:
  terrain: rooftops  # water, fields, rooftops, canyon or lava
units:  # 'crew' replaces a type's usual riders, and 'arrives' holds a unit back until that round
  - {name: Patrol, side: blue, aircraft: ${griffon}}
  - {name: Raider, side: red, aircraft: griffon, crew: [scout], arrives: 1}
