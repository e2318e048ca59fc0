name: A6M2 Zero
mph: 331
size: 6
handling: +2
toughness: 13  # armor included
armor: 1
climb: 3
guns:
  - {name: Cannon, weapon: cannon, count: 2, mount: fixed}
  - {name: Cowl guns, weapon: mg, count: 2, mount: fixed}
