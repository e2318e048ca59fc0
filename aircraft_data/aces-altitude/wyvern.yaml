name: Wyvern
size: large
speed: 80  # feet
ac: 13
hit_points: 400
srd_hit_points: 110
grip: +4
dex: +0
con: +3
seats: 2
attacks:
  - {name: Bite, to_hit: +7, damage: 2d6+4, range: reach, routine: Bite and stinger}
  - name: Stinger
    to_hit: +7
    damage: 2d6+4
    range: reach
    routine: Bite and stinger
    extra: {damage: 7d6, type: poison, dc: 15}
