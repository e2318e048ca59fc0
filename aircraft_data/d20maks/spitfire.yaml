name: Spitfire
mph: 367
length: 30  # feet
gear_bonus: 4
gear_sites: [road, dirt strip]
maneuver: +2
hardness: 5
fire_control: +1
countermeasures: 0
points: 9
weapons:
  - {weapon: mg, ammunition: 10}
