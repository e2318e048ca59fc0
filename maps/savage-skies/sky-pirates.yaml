title: Sky Pirates
ruleset: savage-skies
order: 5
map: atolls.tmx
briefing: >
  The airship Macon is crossing the atolls with a year's payroll aboard, and you mean to fish it out of the lagoon.
  She scores if she reaches the north edge. You can hardly miss her, but only cannon bite deep, so get close and make
  every pass count. Your Zeros are flimsy: mind her two Gladiators, and think twice before you Ram.
objectives:
  blue: Bring down the Macon before she escapes
  red: Get the Macon off the north edge
exits: {red: [north]}
options: {round_limit: 12}
units:
  - {name: Cutlass, side: blue, aircraft: zero, pilot: veteran, at: [7, 6], facing: south-east}
  - {name: Magpie, side: blue, aircraft: zero, pilot: veteran, at: [7, 4], facing: south-east}
  - {name: Shark, side: blue, aircraft: zero, pilot: regular, at: [8, 9], facing: south-east}
  - {name: Macon, side: red, aircraft: macon, pilot: regular, at: [16, 25], facing: north, exit_points: 12, bounty: 8}
  - {name: Marshal, side: red, aircraft: gladiator, pilot: regular, at: [13, 23], facing: north, exit_points: 0}
  - {name: Deputy, side: red, aircraft: gladiator, pilot: regular, at: [19, 23], facing: north, exit_points: 0}
