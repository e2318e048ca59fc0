name: X-15
mph: 4520
length: 50  # feet
gear_bonus: 4
gear_sites: [dirt strip]
maneuver: -4
hardness: 5
fire_control: 0
countermeasures: 0
points: 20
