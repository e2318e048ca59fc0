name: Ju 87B
mph: 232
size: 6
handling: 0
toughness: 16  # armor included
armor: 2
climb: 1
guns:
  - {name: Wing guns, weapon: mg, count: 2, mount: fixed}
  - {name: Rear gun, weapon: mg, mount: pintle, faces: tail}
bombs: 1
