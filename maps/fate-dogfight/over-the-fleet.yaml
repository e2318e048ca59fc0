title: Over the Fleet
ruleset: fate-dogfight
order: 2
map: anchorage.tmx
briefing: >
  The Baron's armoured monoplane is prowling over the anchorage, and all that stands in his way is a cadet in a
  borrowed racer. Your two wingmen make you his equal while either lasts, and you have luck to burn. Small hits only
  dent the Ironclad, so line up, then spend fate points to make each burst count.
objectives:
  blue: Down the Baron, or drive him off
  red: Down Pip Larkin, or drive him off
blue: {pilot: larkin, aircraft: comet, minions: 2}
red: {pilot: baron, aircraft: ironclad}
light: night
fleet: true
aspects:
  - {name: Open Sea, fits: [hunting, chase]}
  - {name: Searchlights, fits: [shooting]}
