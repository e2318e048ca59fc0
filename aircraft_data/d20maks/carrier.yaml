name: Carrier
mph: 35
length: 1100  # feet
kind: ship
size: colossal
hit_points: 300
deck: true
maneuver: -8
hardness: 15
fire_control: +2
countermeasures: 4
points: 100
weapons:
  - {weapon: flak, ammunition: 20, mount: turret, gunner: flak crew}
  - {weapon: sam, ammunition: 8, mount: turret, gunner: missile crew}
