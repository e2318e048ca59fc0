name: Young Drekkan
size: large
speed: 120  # feet
ac: 15
hit_points: 320
grip: +4
dex: +4
con: +6
seats: 2
crew: [scout]
attacks:
  - {name: Bite, to_hit: +7, damage: 2d8+4, range: reach}
  - {name: Spit, to_hit: +6, damage: 2d6+2, range: ranged, type: fire}
areas:
  - {name: Fire breath, shape: cone, damage: 6d6, type: fire, dc: 14, recharge: true}
