name: P-51D Mustang
mph: 437
size: 6
handling: +1
toughness: 15  # armor included
armor: 2
climb: 3
guns:
  - {name: Inner guns, weapon: hmg, count: 4, mount: fixed}
  - {name: Outer guns, weapon: hmg, count: 2, mount: fixed}
