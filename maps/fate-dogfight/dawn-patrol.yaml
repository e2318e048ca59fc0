title: Dawn Patrol
ruleset: fate-dogfight
order: 1
map: river-front.tmx
briefing: >
  The Baron crosses the river every morning with the sun at his back, and today you are waiting. This is the simple
  game, and the best one to learn on: win a roll by three to get on his tail, then fire until he shakes you off. His
  triplane has no stress boxes, so every hit tells, and the fourth brings him down.
objectives:
  blue: Down the Baron, or drive him off
  red: Down Javelin, or drive him off
blue: {pilot: javelin, aircraft: kestrel, fate: 5}
red: {pilot: baron, aircraft: drache}
light: dawn
options: {variant: simple}
aspects:
  - {name: Low Sun, fits: [free-for-all, hunting]}
