name: Generation 2 Airship
kind: vehicle
size: gargantuan
speed: 80  # feet
ac: 13
hit_points: 380
grip: +5
dex: -1
seats: 4
crew: [guard, scout]
attacks:
  - {name: Ballista, to_hit: +6, damage: 3d10, range: ranged}
grapnel: true
