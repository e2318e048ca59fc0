name: Mayfly scout
boxes: 0
speed: 2
armament: 0
aspects:
  - {name: Light as a Kite, fits: [free-for-all, hunting, evading]}
