name: Scout
kind: crew
ac: 13
hit_points: 16
dex: +2
con: +1
attacks:
  - {name: Longbow, to_hit: +4, damage: 1d8+2, range: ranged, times: 2}
