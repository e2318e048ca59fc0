name: P-51D Mustang
mph: 437
length: 32  # feet
gear_bonus: 4
gear_sites: [road, dirt strip]
maneuver: +1
hardness: 5
fire_control: +1
countermeasures: 0
points: 10
weapons:
  - {weapon: mg, ammunition: 12}
