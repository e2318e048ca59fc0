name: Bunker
kind: ground
size: 8
toughness: 22  # armor included
armor: 8
heavy_armor: true
wounds: 4
