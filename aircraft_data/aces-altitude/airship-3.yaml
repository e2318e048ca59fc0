name: Generation 3 Airship
kind: vehicle
size: huge
speed: 110  # feet
ac: 14
hit_points: 320
grip: +5
dex: +1
seats: 3
crew: [knight]
attacks:
  - {name: Cannon, to_hit: +6, damage: 2d10+2, range: ranged}
grapnel: true
