name: Truck
mph: 60
length: 25  # feet
kind: land
size: huge
hit_points: 30
maneuver: -2
hardness: 5
fire_control: 0
countermeasures: 0
points: 6
