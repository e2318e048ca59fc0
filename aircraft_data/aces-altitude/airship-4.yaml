name: Generation 4 Airship
kind: vehicle
size: huge
speed: 150  # feet
ac: 16
hit_points: 300
grip: +5
dex: +3
seats: 2
crew: [knight]
attacks:
  - {name: Gun, to_hit: +7, damage: 2d8+3, range: ranged}
