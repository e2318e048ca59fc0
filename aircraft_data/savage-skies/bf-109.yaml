name: Bf 109E
mph: 357
size: 6
handling: +1
toughness: 15  # armor included
armor: 2
climb: 4
guns:
  - {name: Cannon, weapon: cannon, count: 2, mount: fixed}
  - {name: Cowl guns, weapon: mg, count: 2, mount: fixed}
