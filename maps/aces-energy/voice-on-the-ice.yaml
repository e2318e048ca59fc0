title: Voice on the Ice
ruleset: aces-energy
order: 4
briefing: >
  A Quartz scientist is down on the Yuro ice with a failing radio, and Vanadian tanks are following the signal. Find
  her, then hold the sky until the helicopter comes. If the tanks finish her shelter, all is lost. The search is a
  Task under Eyes Open, best flown with sharp Reflex. Bring anti-tank missiles, because armour blunts your guns.
objectives:
  blue: Find the scientist and cover her rescue
  red: Destroy the scientist's shelter
sitrep: search-and-rescue
pilots: [shiv, anvil, spanner, static]
