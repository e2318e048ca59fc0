name: Ironclad monoplane
boxes: 2
speed: 3
armament: 1
aspects:
  - {name: Steady Gun Platform, fits: [shooting]}
