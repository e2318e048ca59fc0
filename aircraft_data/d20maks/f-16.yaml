name: F-16 Falcon
mph: 1500
length: 49  # feet
maneuver: +4
hardness: 5
fire_control: +2
countermeasures: 8
points: 40
weapons:
  - {weapon: 20-mm, ammunition: 6}
  - {weapon: infrared, ammunition: 2}
  - {weapon: radar, ammunition: 2}
