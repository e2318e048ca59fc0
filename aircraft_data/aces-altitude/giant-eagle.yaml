name: Giant Eagle
size: large
speed: 80  # feet
ac: 13
hit_points: 130
srd_hit_points: 26
grip: +3
dex: +3
con: +1
seats: 1
attacks:
  - {name: Beak, to_hit: +5, damage: 1d6+3, range: melee, routine: Beak and talons}
  - {name: Talons, to_hit: +5, damage: 2d6+3, range: melee, routine: Beak and talons}
