name: MiG-29
mph: 1491
length: 57  # feet
maneuver: +3
hardness: 5
fire_control: +1
countermeasures: 7
points: 40
weapons:
  - {weapon: 30-mm, ammunition: 5}
  - {weapon: infrared, ammunition: 2}
  - {weapon: radar, ammunition: 2}
