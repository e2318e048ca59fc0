title: Long Way Home
ruleset: savage-skies
order: 6
map: north-sea.tmx
briefing: >
  Sweet Sue has lost an engine and her formation, and three 109s have caught her at the coast. One Mustang has turned
  back to help. Lose the bomber and you lose the day. Let her gunners draw blood, then Boost clear and Flee before she
  is too shot up to try. That gives away five points, which Duke must win back.
objectives:
  blue: Keep Sue alive and outscore the 109s
  red: Down the B-17, or drive it off cheaply
options: {round_limit: 10}
units:
  - {name: Sweet Sue, side: blue, aircraft: b-17, pilot: veteran, at: [15, 20], facing: north, engine_hits: 1, bounty: 15}
  - {name: Duke, side: blue, aircraft: p-51, pilot: legend, at: [11, 9], facing: south}
  - {name: Wolf, side: red, aircraft: bf-109, pilot: veteran, at: [15, 26], facing: north}
  - {name: Fuchs, side: red, aircraft: bf-109, pilot: veteran, at: [10, 25], facing: north-east}
  - {name: Luchs, side: red, aircraft: bf-109, pilot: veteran, at: [20, 25], facing: north-west}
