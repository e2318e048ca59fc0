title: Dive Bombers
ruleset: savage-skies
order: 4
map: harbour.tmx
briefing: >
  A bunker commands the harbour, with flak on both headlands and a supply column on the coast road. Each Stuka carries
  one bomb, dropped from the target's own hex. Machine guns cannot scratch the bunker: it needs bombs, or the 109's
  cannon. Strafe the rest, and once you are ahead, leave by the south edge before the Hurricane evens the score.
objectives:
  blue: Wreck the defences, then get away south
  red: Guard the harbour and down the Stukas
exits: {blue: [south]}
options: {round_limit: 10}
units:
  - {name: Rabe, side: blue, aircraft: ju-87, pilot: veteran, at: [14, 20], facing: north, exit_points: 0}
  - {name: Dohle, side: blue, aircraft: ju-87, pilot: regular, at: [12, 21], facing: north, exit_points: 0}
  - {name: Elster, side: blue, aircraft: ju-87, pilot: regular, at: [16, 21], facing: north, exit_points: 0}
  - {name: Blitz, side: blue, aircraft: bf-109, pilot: regular, at: [18, 22], facing: north, exit_points: 0}
  - {name: Bunker, side: red, aircraft: bunker, at: [14, 6]}
  - {name: Convoy, side: red, aircraft: trucks, at: [10, 5]}
  - {name: West Flak, side: red, aircraft: flak, at: [9, 9]}
  - {name: East Flak, side: red, aircraft: flak, at: [19, 9]}
  - {name: Terrier, side: red, aircraft: hurricane, pilot: legend, at: [17, 2], facing: south}
