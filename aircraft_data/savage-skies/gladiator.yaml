name: Gloster Gladiator
mph: 253
size: 4
handling: +2
toughness: 14  # armor included
armor: 1
climb: 2
guns:
  - {name: Guns, weapon: mg, count: 4, mount: fixed}
