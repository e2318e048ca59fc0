title: Canyon Floor
ruleset: d20maks
order: 6
map: canyon-floor.tmx
briefing: >
  The canyon again, at five feet to the square, where your Apache is twelve squares long and every mast matters. Two
  trucks and a flak vehicle are heading east, too close for missiles, and each truck that gets out scores 10. At this
  scale nobody can shake off a line-up. Use the cannon, then land on the road for 10 more.
objectives:
  blue: Wreck the convoy, then land on the road
  red: Get the trucks east and down the Apache
exits: {red: [east]}
options: {scale: character, speed_cap: Street, round_limit: 12, play_on: true}
units:
  - {name: Wasp, side: blue, aircraft: ah-64, at: [150, 66], facing: west, altitude: 6, speed: Alley, landing_points: 10, lands_on: road}
  - {name: Thorn, side: red, aircraft: flak, pilot: expert, at: [26, 60], facing: east, speed: Alley}
  - {name: Mule, side: red, aircraft: truck, at: [14, 60], facing: east, speed: Alley, exit_points: 10}
  - {name: Ox, side: red, aircraft: truck, at: [3, 60], facing: east, speed: Alley, exit_points: 10}
