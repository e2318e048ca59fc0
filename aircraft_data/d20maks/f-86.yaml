name: F-86 Sabre
mph: 685
length: 37  # feet
maneuver: +2
hardness: 5
fire_control: +2
countermeasures: 0
points: 16
weapons:
  - {weapon: mg, ammunition: 12}
