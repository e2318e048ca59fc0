title: Needle Pass
ruleset: savage-skies
order: 2
map: needle-pass.tmx
briefing: >
  The mail goes through Needle Pass, and two Fiats have come to close it. These biplanes turn on a coin, and here they
  must: the peaks block fire and break wings. The mountain hits harder than your guns do. Catch an enemy beside a peak
  and Force him into it, and never end your own move next to one.
objectives:
  blue: Down the Fiats, by gun or by mountain
  red: Down the Gladiators, by gun or by mountain
options: {wingmen: false, climb: false}
units:
  - {name: Heather, side: blue, aircraft: gladiator, pilot: veteran, at: [12, 17], facing: north}
  - {name: Pip, side: blue, aircraft: gladiator, pilot: regular, at: [14, 17], facing: north}
  - {name: Lupo, side: red, aircraft: cr-42, pilot: veteran, at: [13, 2], facing: south}
  - {name: Vespa, side: red, aircraft: cr-42, pilot: veteran, at: [11, 2], facing: south}
