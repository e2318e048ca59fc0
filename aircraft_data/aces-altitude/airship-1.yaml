name: Generation 1 Airship
kind: vehicle
size: gargantuan
speed: 70  # feet
ac: 11
hit_points: 320
grip: +4
dex: -2
seats: 4
crew: [guard, scout]
attacks:
  - {name: Ballista, to_hit: +5, damage: 3d8, range: ranged}
grapnel: true
