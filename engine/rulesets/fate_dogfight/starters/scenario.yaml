# After a change, run: furball check THIS-FILE
title: $title
ruleset: fate-dogfight
map: fate-dogfight/lakeland.tmx  # only scenery
briefing: >
  A challenge was dropped on the airfield at dawn. Answer it.
objectives:
  blue: Down the challenger
  red: Down the champion
# A pilot is javelin, baron, calloway, okoro or larkin, or yours from a pilots.yaml.
blue: {pilot: javelin, aircraft: ${kestrel}}
red: {pilot: baron, aircraft: drache, minions: 0}  # up to 3 minions
aspects:  # up to three, which either pilot may invoke
  - {name: Low Sun, fits: [hunting, evading]}
