name: Defiant Mk I
mph: 304
size: 6
handling: 0
toughness: 15  # armor included
armor: 2
climb: 2
guns:
  - {name: Turret, weapon: mg, count: 4, mount: turret}
