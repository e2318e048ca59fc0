name: Orn
size: large
speed: 50  # feet
ac: 13
hit_points: 180
grip: +2
dex: +1
con: +2
seats: 2
crew: [scout]
attacks:
  - {name: Beak, to_hit: +4, damage: 1d10+2, range: melee}
