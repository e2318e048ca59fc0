title: Thin Air
ruleset: aces-altitude
order: 3
briefing: >
  An elder drekkan has risen from the sea to meet the newest ship of the fleet, and both clocks are running. Your hull
  is sealed and the drekkan must breathe, so take the fight above altitude 6, where it can black out and you roll more
  dice. Stay three altitudes clear of its fire, and force it higher when it climbs past.
objectives:
  blue: Ground or destroy Vaurrenax
  red: Ground or destroy the Meridian
options: {terrain: water, scramble: timed, burning_daylight: true}
units:
  - {name: Meridian, side: blue, aircraft: airship-5, hit_points: 400}
  - {name: Vaurrenax, side: red, aircraft: elder-drekkan}
