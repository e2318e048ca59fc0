title: Duel
ruleset: aces-altitude
order: 0
briefing: >
  Two airships meet over the canyon, equal in everything but luck. Whoever is higher shoots with advantage, but above
  altitude 6 a helmsman can black out, and every direct hit sends a ship tumbling toward the rocks. Spend your dice on
  height or on Angles, and keep one back: Evasive Action turns a drop into a climb.
objectives:
  blue: Ground or destroy Ember
  red: Ground or destroy Zephyr
options: {terrain: canyon}
units:
  - {name: Zephyr, side: blue, aircraft: airship-3}
  - {name: Ember, side: red, aircraft: airship-3}
