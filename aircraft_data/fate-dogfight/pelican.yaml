name: Pelican mailplane
boxes: 3
speed: 1
armament: 0
aspects:
  - {name: Built Like a Barn, fits: [evading]}
