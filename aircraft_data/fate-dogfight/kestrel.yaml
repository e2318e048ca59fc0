name: Kestrel biplane
boxes: 1
speed: 2
armament: 1
aspects:
  - {name: Honest Stick, fits: [hunting]}
