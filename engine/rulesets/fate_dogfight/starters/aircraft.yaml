# Scenarios call this aircraft by the name of its file. After a change, run: furball check THIS-FILE
ruleset: fate-dogfight
name: $title
boxes: 1  # 0 to 5, for stress
speed: 2  # -2 to 8
armament: 1  # 0 to 4
aspects:  # up to three. Each fits some of free-for-all, hunting, shooting, evading and chase
  - {name: Turns on a Penny, fits: [hunting, evading]}
# For a picture, put an SVG or a PNG of the same name beside this file, nose up. Or borrow one:
# sprite: comet
