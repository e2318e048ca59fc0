title: First Blood
ruleset: savage-skies
order: 1
map: channel.tmx
briefing: >
  Two pairs of fighters meet over the Channel on a clear morning. Each leader is an Ace, and worth twice his wingman,
  who goes down after only two Wounds. Their cannon reach much further than your machine guns, so do not trade shots
  head-on: use your speed, get close astern, and Evade when they get behind you.
objectives:
  blue: Down the 109s; their leader counts double
  red: Down the Spitfires; the Ace counts double
units:
  - {name: Kestrel, side: blue, aircraft: spitfire, pilot: veteran, at: [12, 21], facing: north}
  - {name: Tuck, side: blue, aircraft: spitfire, pilot: regular, at: [14, 21], facing: north}
  - {name: Adler, side: red, aircraft: bf-109, pilot: veteran, at: [13, 2], facing: south}
  - {name: Falke, side: red, aircraft: bf-109, pilot: regular, at: [15, 2], facing: south}
