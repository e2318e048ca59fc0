name: Bf 110
mph: 336
size: 7
handling: -1
toughness: 17  # armor included
armor: 2
climb: 2
guns:
  - {name: Cannon, weapon: cannon, count: 2, mount: fixed}
  - {name: Nose guns, weapon: mg, count: 4, mount: fixed}
  - {name: Rear gun, weapon: mg, mount: pintle, faces: tail}
