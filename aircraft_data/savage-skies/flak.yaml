name: Flak position
kind: ground
size: 3
toughness: 12  # armor included
armor: 2
wounds: 2
gunners: d6
guns:
  - {name: Flak gun, weapon: flak-gun, mount: turret}
