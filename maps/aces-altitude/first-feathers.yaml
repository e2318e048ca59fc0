title: First Feathers
ruleset: aces-altitude
order: 1
briefing: >
  A griffon rider is raiding the harvest, and your tiyruuk is the only thing in the air. Three dice alike or in a row
  make an Angle, which is one more action. One die climbs or dives. Strike from just above, where your lance and tail
  reach and the griffon's claws do not, and drive it into the fields.
objectives:
  blue: Ground or destroy Reaver
  red: Ground or destroy Thistledown
options: {terrain: fields}
units:
  - {name: Thistledown, side: blue, aircraft: tiyruuk}
  - {name: Reaver, side: red, aircraft: griffon, hit_points: 250}
