name: Fiat CR.42
mph: 272
size: 4
handling: +2
toughness: 13  # armor included
armor: 1
climb: 2
guns:
  - {name: Cowl guns, weapon: hmg, count: 2, mount: fixed}
