name: AH-64 Apache
mph: 173
length: 58  # feet
hovers: true
gear_bonus: 10
maneuver: 0
hardness: 8
fire_control: +2
countermeasures: 6
points: 20
weapons:
  - {weapon: 30-mm, ammunition: 12, gunner: gunner}
  - {weapon: agm, ammunition: 8, gunner: gunner}
