name: B-52
mph: 638
length: 156  # feet
maneuver: -8
hardness: 5
fire_control: +2
countermeasures: 8
points: 40
weapons:
  - {weapon: mg, ammunition: 10, mount: rear, gunner: tail gunner}
  - {weapon: bombs, ammunition: 4, gunner: bombardier}
