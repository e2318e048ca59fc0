name: He 111
mph: 249
size: 8
handling: -2
toughness: 20  # armor included
armor: 2
climb: 1
guns:
  - {name: Nose gun, weapon: mg, mount: pintle, faces: nose}
  - {name: Right gun, weapon: mg, mount: pintle, faces: right rear}
  - {name: Rear gun, weapon: mg, mount: pintle, faces: tail}
  - {name: Left gun, weapon: mg, mount: pintle, faces: left rear}
bombs: 2
