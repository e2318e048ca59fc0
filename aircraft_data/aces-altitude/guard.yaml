name: Guard
kind: crew
ac: 16
hit_points: 11
dex: +1
con: +1
attacks:
  - {name: Spear, to_hit: +3, damage: 1d6+1, range: melee}
  - {name: Thrown spear, to_hit: +3, damage: 1d6+1, range: ranged}
