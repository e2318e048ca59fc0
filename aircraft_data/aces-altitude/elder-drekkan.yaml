name: Elder Drekkan
size: huge
speed: 160  # feet
ac: 17
hit_points: 420
grip: +7
dex: +5
con: +9
seats: 3
attacks:
  - {name: Bite, to_hit: +9, damage: 2d10+6, range: reach}
  - {name: Spit, to_hit: +8, damage: 2d8+2, range: ranged, type: fire}
areas:
  - {name: Fire breath, shape: cone, damage: 10d6, type: fire, dc: 16, recharge: true}
