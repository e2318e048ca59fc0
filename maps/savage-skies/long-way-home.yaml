title: Long Way Home
ruleset: savage-skies
order: 6
map: north-sea.tmx
briefing: >
  Sweet Sue has lost an engine and her formation, and three 109s have caught her at the coast. One Mustang has turned
  back to help. Losing the bomber will cost you the day, and even Fleeing gives the enemy points. So make them pay
  first, keeping Bennies to Soak hits, then Boost into clear air and Flee while you are ahead.
objectives:
  blue: Down a 109 or two, and keep Sue alive
  red: Shoot down the B-17 within ten rounds
options: {round_limit: 10}
units:
  - {name: Sweet Sue, side: blue, aircraft: b-17, pilot: veteran, at: [15, 20], facing: north, engine_hits: 1, bounty: 6}
  - {name: Duke, side: blue, aircraft: p-51, pilot: legend, at: [11, 9], facing: south}
  - {name: Wolf, side: red, aircraft: bf-109, pilot: veteran, at: [15, 26], facing: north}
  - {name: Fuchs, side: red, aircraft: bf-109, pilot: veteran, at: [10, 25], facing: north-east}
  - {name: Luchs, side: red, aircraft: bf-109, pilot: regular, at: [20, 25], facing: north-west}
