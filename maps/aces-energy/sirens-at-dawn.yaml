title: Sirens at Dawn
ruleset: aces-energy
order: 7
briefing: >
  Vanadia has declared war by bombing Uperia, and you are still raising your wheels. The enemy moves first. Shoot down
  enough raiders to break the attack, before it drags on or the airbase is flattened. You start low and slow, where a
  Stall damages your aircraft, so build Energy before you spend it. Then go for the bombers.
objectives:
  blue: Break the raid and save the airbase
  red: Flatten the airbase
sitrep: scramble
pilots: [shiv, gauntlet, spanner, heron]
