name: A-10 Thunderbolt
mph: 420
length: 53  # feet
gear_bonus: 4
gear_sites: [road, dirt strip]
maneuver: +1
hardness: 10
fire_control: 0
countermeasures: 6
points: 20
weapons:
  - {weapon: heavy-30-mm, ammunition: 10}
  - {weapon: agm, ammunition: 4}
  - {weapon: infrared, ammunition: 2}
