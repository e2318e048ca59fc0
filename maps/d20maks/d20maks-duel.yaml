title: Duel
ruleset: d20maks
order: 0
map: gulf.tmx
briefing: >
  One F-16 against another, with equal crews.
objectives: {blue: Shoot down Cobra, red: Shoot down Viper}
units:
  - {name: Viper, side: blue, aircraft: f-16, at: [36, 66], facing: north}
  - {name: Cobra, side: red, aircraft: f-16, at: [43, 13], facing: south}
