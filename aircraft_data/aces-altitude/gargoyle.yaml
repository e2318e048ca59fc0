name: Gargoyle
size: medium
speed: 60  # feet
ac: 15
hit_points: 52
srd_hit_points: 52
grip: +2
dex: +0
con: +3
seats: 0
attacks:
  - {name: Bite, to_hit: +4, damage: 1d6+2, range: melee, routine: Bite and claws}
  - {name: Claws, to_hit: +4, damage: 1d6+2, range: melee, routine: Bite and claws}
resists: [weapon]
immune: [poison]
breathes: false
