name: Pegasus
size: large
speed: 90  # feet
ac: 12
hit_points: 260
srd_hit_points: 59
grip: +4
dex: +4
con: +3
seats: 2
crew: [knight]
attacks:
  - {name: Hooves, to_hit: +6, damage: 2d6+4, range: melee}
