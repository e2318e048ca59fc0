name: F/A-18 Hornet
mph: 1188
length: 56  # feet
gear_bonus: 4
gear_sites: [deck]
maneuver: +3
hardness: 5
fire_control: +2
countermeasures: 8
points: 36
weapons:
  - {weapon: 20-mm, ammunition: 6}
  - {weapon: infrared, ammunition: 2}
  - {weapon: radar, ammunition: 2}
