title: Thin Air
ruleset: aces-altitude
order: 3
briefing: >
  An elder drekkan has risen to meet the fleet's newest ship. You have only 5 seconds for the Scramble, and a minute for
  each hand of dice. Your hull is sealed and the drekkan must breathe, so take the fight above altitude 6, where it can
  black out and you roll more dice. Stay three altitudes clear of its fire, and force it higher when it climbs past.
objectives:
  blue: Ground or destroy Vaurrenax
  red: Ground or destroy the Meridian
options: {terrain: water, scramble: timed, burning_daylight: true}
units:
  - {name: Meridian, side: blue, aircraft: airship-5, hit_points: 400}
  - {name: Vaurrenax, side: red, aircraft: elder-drekkan}
