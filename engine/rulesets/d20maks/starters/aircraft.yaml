# Scenarios call this aircraft by the name of its file. After a change, run: furball check THIS-FILE
ruleset: d20maks
name: $title
mph: 680  # top speed
length: 38  # feet. Size and hit points follow from it
points: 12  # what the enemy scores for destroying it
maneuver: +1  # added to Pilot checks
hardness: 5  # taken off each hit
fire_control: +1  # added to attacks
weapons:  # your own go in a weapons.yaml beside this file
  - {weapon: 20-mm, ammunition: 10, mount: front}  # front, rear or turret
# For a picture, put an SVG or a PNG of the same name beside this file, nose up. Or borrow one:
# sprite: f-16
