# Scenarios call this aircraft by the name of its file. After a change, run: furball check THIS-FILE
ruleset: savage-skies
name: $title
mph: 350  # top speed
size: 6  # -4 to 30. It sets how many Wounds the aircraft takes
handling: +1  # -4 to +4, added to Piloting rolls
toughness: 15  # armor included
armor: 2
climb: 3
guns:  # one line for each battery. Your own weapons go in a weapons.yaml beside this file
  - {name: Wing guns, weapon: mg, count: 4}  # mg, hmg or cannon; 1, 2 or 4 of them
  - {name: Nose cannon, weapon: cannon, count: 1, mount: fixed}  # fixed, pintle or turret
# For a picture, put an SVG or a PNG of the same name beside this file, nose up. Or borrow one:
# sprite: p-51
