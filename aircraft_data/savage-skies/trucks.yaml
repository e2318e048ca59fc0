name: Truck column
kind: ground
size: 6
toughness: 14  # armor included
armor: 2
wounds: 3
