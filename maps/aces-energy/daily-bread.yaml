title: Daily Bread
ruleset: aces-energy
order: 3
briefing: >
  The winter's grain is crawling toward IJrie by sea, and Vanadia means to starve the island into giving up its
  Quartz. Keep the convoy afloat long enough and the day is yours. Each hit on it costs you ground, and if it sinks,
  you lose. Bombers are slow to line up: kill those with Charge first, or Bait them onto yourself.
objectives:
  blue: Keep the bombers off the convoy
  red: Sink the convoy
sitrep: escort
pilots: [gauntlet, anvil, spanner, heron]
