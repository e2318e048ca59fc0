name: Roc
size: gargantuan
speed: 120  # feet
ac: 15
hit_points: 600
srd_hit_points: 248
grip: +9
dex: +4
con: +9
seats: 4
attacks:
  - {name: Beak, to_hit: +13, damage: 4d8+9, range: reach, routine: Beak and talons}
  - {name: Talons, to_hit: +13, damage: 4d6+9, range: melee, routine: Beak and talons, grab_dc: 19}
