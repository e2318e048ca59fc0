title: The Roc's Canyon
ruleset: aces-altitude
order: 4
briefing: >
  The roc can carry off a horse, wings and all, and the canyon floor forgives nothing. Keep out of its talons and let
  your mage burn it. An eagle joins you in round 2. Dive under anyone who falls and catch them, if you have a seat. A
  flier that bugs out comes back two rounds later.
objectives:
  blue: Ground or destroy the roc
  red: Bring down all three hunters
options: {terrain: canyon, graded_falls: true}
units:
  - {name: Silvermane, side: blue, aircraft: pegasus, crew: [knight, mage], hit_points: 170, rejoins: 2}
  - {name: Tawny, side: blue, aircraft: griffon, hit_points: 170, rejoins: 2}
  - {name: Skree, side: blue, aircraft: giant-eagle, arrives: 2, rejoins: 2}
  - {name: Stormshadow, side: red, aircraft: roc}
