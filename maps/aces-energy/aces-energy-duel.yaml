title: Standard Sortie
ruleset: aces-energy
order: 0
briefing: >
  Vanadia wants Acken's Quartz, and its fighters are over the coast again. Shoot them down to build your Lead, and be
  quick: lost pilots and lost time both hand it back. Every maneuver costs Energy, so gain some as your turn opens and
  stop spending before you reach your Floor. Destroy an enemy and its lock goes with it.
objectives:
  blue: Clear the sky of Vanadian fighters
  red: Down the flight or outlast it
sitrep: furball
pilots: [shiv, anvil, spanner, heron]
