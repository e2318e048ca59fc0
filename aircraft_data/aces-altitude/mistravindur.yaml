name: The Mistravindur
kind: vehicle
size: gargantuan
speed: 180  # feet
ac: 17
hit_points: 460
grip: +8
dex: +2
seats: 6
crew: [knight]
attacks:
  - {name: Gun, to_hit: +8, damage: 2d10+3, range: ranged}
areas:
  - {name: Storm, shape: sphere, damage: 8d6, type: lightning, dc: 15, recharge: true}
grapnel: true
