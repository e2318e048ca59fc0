name: MiG-15
mph: 650
length: 33  # feet
maneuver: +2
hardness: 5
fire_control: +1
countermeasures: 0
points: 16
weapons:
  - {weapon: 30-mm, ammunition: 10}
