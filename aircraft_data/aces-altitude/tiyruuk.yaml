name: Tiyruuk
size: large
speed: 80  # feet
ac: 14
hit_points: 280
grip: +3
dex: +3
con: +4
seats: 2
crew: [knight]
attacks:
  - {name: Tail, to_hit: +6, damage: 2d6+3, range: reach}
  - {name: Quill, to_hit: +5, damage: 2d6+2, range: ranged}
