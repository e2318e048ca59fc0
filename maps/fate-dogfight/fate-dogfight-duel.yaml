title: Duel
ruleset: fate-dogfight
order: 0
map: lakeland.tmx
briefing: >
  Two Kestrels, two pupils of the same teacher, and one trophy. Only the pilot behind can shoot, and getting there
  takes a win by three. Maneuver first for a free +2, then take position. Once you are on his tail, line up and fire.
  Your three fate points can change a roll after it falls, so save them for one that matters.
objectives:
  blue: Down Jack Dagger, or drive him off
  red: Down Jim Javelin, or drive him off
blue: {pilot: javelin, aircraft: kestrel}
red: {pilot: javelin, aircraft: kestrel, name: Jack Dagger}
