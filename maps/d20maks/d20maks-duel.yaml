title: Duel
ruleset: d20maks
order: 0
map: gulf.tmx
briefing: >
  Two F-16s and two equal pilots meet over the gulf, with hills on either shore. Speed makes you hard to hit and spoils
  your own aim just as much. Win it back with a missile lock, or get behind Cobra with two movement points to spare,
  line up and use the cannon. Then mind your own tail.
objectives:
  blue: Shoot down Cobra
  red: Shoot down Viper
units:
  - {name: Viper, side: blue, aircraft: f-16, at: [26, 66], facing: north, altitude: 4}
  - {name: Cobra, side: red, aircraft: f-16, at: [53, 13], facing: south, altitude: 4}
