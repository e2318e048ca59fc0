title: First Blood
ruleset: savage-skies
order: 1
map: channel.tmx
briefing: >
  Two pairs of fighters meet over the Channel on a clear morning. Each leader is an Ace; each wingman goes down after
  two Wounds. A shot from dead astern is far the best, so get behind them, and Evade when they get behind you.
objectives:
  blue: Shoot down the two Messerschmitts
  red: Shoot down the two Spitfires
units:
  - {name: Kestrel, side: blue, aircraft: spitfire, pilot: veteran, at: [12, 21], facing: north}
  - {name: Tuck, side: blue, aircraft: spitfire, pilot: regular, at: [14, 21], facing: north}
  - {name: Adler, side: red, aircraft: bf-109, pilot: veteran, at: [13, 2], facing: south}
  - {name: Falke, side: red, aircraft: bf-109, pilot: regular, at: [15, 2], facing: south}
