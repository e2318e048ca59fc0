name: Hurricane Mk I
mph: 328
size: 6
handling: +1
toughness: 16  # armor included
armor: 2
climb: 2
guns:
  - {name: Inner guns, weapon: mg, count: 4, mount: fixed}
  - {name: Outer guns, weapon: mg, count: 4, mount: fixed}
