title: Duel
ruleset: savage-skies
order: 0
map: channel.tmx
briefing: >
  One Spitfire against another, with equal pilots. Nothing decides this but flying and nerve.
objectives:
  blue: Shoot down Viper
  red: Shoot down Kestrel
units:
  - {name: Kestrel, side: blue, aircraft: spitfire, pilot: veteran, at: [12, 19], facing: north}
  - {name: Viper, side: red, aircraft: spitfire, pilot: veteran, at: [15, 4], facing: south}
