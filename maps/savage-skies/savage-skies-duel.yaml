title: Duel
ruleset: savage-skies
order: 0
map: long-water.tmx
briefing: >
  Two Spitfires, two equal pilots, and an argument from the mess to settle over Long Water. Nothing decides this but
  flying and nerve. You turn only once a round, so watch the cards: when Viper has already moved, slide in astern and
  fire from the next hex. When he has yet to move, Evade.
objectives:
  blue: Shoot down Viper, or hurt him more
  red: Shoot down Kestrel, or hurt him more
units:
  - {name: Kestrel, side: blue, aircraft: spitfire, pilot: veteran, at: [12, 19], facing: north}
  - {name: Viper, side: red, aircraft: spitfire, pilot: veteran, at: [15, 4], facing: south}
