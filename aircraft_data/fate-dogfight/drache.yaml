name: Drache triplane
boxes: 0
speed: 1
armament: 1
aspects:
  - {name: Climbs Like a Monkey, fits: [free-for-all, hunting]}
