title: Duel
ruleset: aces-altitude
order: 0
briefing: >
  Two griffons and two archers meet over the canyon, equal in everything but luck. Whoever is higher shoots with
  advantage, and every direct hit sends its target tumbling toward the rocks. Spend your dice on height or on Angles,
  but keep one back: Evasive Action turns a drop into a climb.
objectives:
  blue: Ground or destroy Ember
  red: Ground or destroy Zephyr
options: {terrain: canyon}
units:
  - {name: Zephyr, side: blue, aircraft: griffon}
  - {name: Ember, side: red, aircraft: griffon}
