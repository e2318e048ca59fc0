name: Young Red Dragon
size: large
speed: 80  # feet
ac: 18
hit_points: 340
srd_hit_points: 178
grip: +6
dex: +4
con: +9
seats: 1
attacks:
  - {name: Bite, to_hit: +10, damage: 2d10+6, range: reach, routine: Bite and claws, extra: {damage: 1d6, type: fire}}
  - {name: Claw, to_hit: +10, damage: 2d6+6, range: melee, times: 2, routine: Bite and claws}
areas:
  - {name: Fire breath, shape: cone, damage: 16d6, type: fire, dc: 17, recharge: true}
immune: [fire]
