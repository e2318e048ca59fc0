name: Knight
kind: crew
ac: 18
hit_points: 52
dex: +0
con: +4
attacks:
  - {name: Lance, to_hit: +5, damage: 1d12+3, range: reach, times: 2}
  - {name: Crossbow, to_hit: +2, damage: 1d10, range: ranged}
