# Scenarios call this aircraft by the name of its file. After a change, run: furball check THIS-FILE
ruleset: aces-altitude
name: $title
kind: creature  # creature, vehicle or crew
size: large  # tiny to gargantuan
speed: 80  # feet, flying. With its size, this sets its flight modifier
ac: 13
hit_points: 280
grip: +4
dex: +2
con: +3
seats: 2
crew: [scout]  # the pilot first: guard, knight, mage, scout, or a file of yours
attacks:  # range is melee, reach or ranged. Attacks of one routine take one action between them
  - {name: Bite, to_hit: +6, damage: 1d8+4, range: melee, routine: Bite and claws}
  - {name: Claws, to_hit: +6, damage: 2d6+4, range: melee, routine: Bite and claws}
# For a picture, put an SVG or a PNG of the same name beside this file, nose up. Or borrow one:
# sprite: manticore
