name: Generation 5 Airship
kind: vehicle
size: gargantuan
speed: 160  # feet
ac: 15
hit_points: 360
grip: +7
dex: +1
seats: 4
crew: [knight]
attacks:
  - {name: Gun, to_hit: +7, damage: 2d8+1, range: ranged}
grapnel: true
sealed: true
