name: Flak vehicle
mph: 30
length: 21  # feet
kind: land
size: huge
hit_points: 40
maneuver: -2
hardness: 10
fire_control: +2
countermeasures: 0
points: 10
weapons:
  - {weapon: flak, ammunition: 20, mount: turret, gunner: gunner}
