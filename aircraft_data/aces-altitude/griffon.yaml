name: Griffon
size: large
speed: 80  # feet
ac: 12
hit_points: 280
srd_hit_points: 59
grip: +4
dex: +2
con: +3
seats: 2
crew: [scout]
attacks:
  - {name: Beak, to_hit: +6, damage: 1d8+4, range: melee, routine: Beak and claws}
  - {name: Claws, to_hit: +6, damage: 2d6+4, range: melee, routine: Beak and claws}
