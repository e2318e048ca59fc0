name: SAM launcher
mph: 30
length: 25  # feet
kind: land
size: huge
hit_points: 36
maneuver: -2
hardness: 5
fire_control: 0
countermeasures: 0
points: 16
weapons:
  - {weapon: sam, ammunition: 3, mount: turret, gunner: gunner}
