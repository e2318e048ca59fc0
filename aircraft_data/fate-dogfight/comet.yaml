name: Comet racer
boxes: 1
speed: 5
armament: 0
aspects:
  - {name: All Engine, fits: [free-for-all, chase]}
