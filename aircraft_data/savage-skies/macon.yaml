name: USS Macon
kind: airship
mph: 86
size: 16
handling: -4
toughness: 24  # armor included
armor: 2
climb: 1
guns:
  - {name: Bow guns, weapon: mg, count: 2, mount: pintle, faces: nose}
  - {name: Right guns, weapon: mg, count: 2, mount: pintle, faces: right rear}
  - {name: Left guns, weapon: mg, count: 2, mount: pintle, faces: left rear}
  - {name: Top turret, weapon: mg, count: 2, mount: turret}
