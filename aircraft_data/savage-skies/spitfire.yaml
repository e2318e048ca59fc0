name: Spitfire Mk I
mph: 367
size: 6
handling: +1
toughness: 15  # armor included
armor: 2
climb: 3
guns:
  - {name: Inner guns, weapon: mg, count: 4, mount: fixed}
  - {name: Outer guns, weapon: mg, count: 4, mount: fixed}
