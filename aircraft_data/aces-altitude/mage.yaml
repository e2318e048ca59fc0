name: Mage
kind: crew
ac: 12
hit_points: 40
dex: +2
con: +0
attacks:
  - {name: Fire bolt, to_hit: +6, damage: 2d10, range: ranged, type: fire}
areas:
  - {name: Fireball, shape: sphere, damage: 8d6, type: fire, dc: 14, uses: 3}
speed: 60  # feet, on wings of flying
grip: +2
