# After a change, run: furball check THIS-FILE
title: $title
ruleset: aces-energy
briefing: >
  Fighters are over the coast. Clear them away.
objectives:
  blue: Clear the sky
  red: Down the flight or outlast it
sitrep: furball  # what the flight faces, such as patrol, escort, strike or naval
options:
  difficulty: Moderate Breeze  # Clear Skies, Moderate Breeze, Gale or Calamitous
pilots:  # two to six of shiv, anvil, spanner, static, gauntlet and heron, or yours from a pilots.yaml
  - {pilot: shiv, aircraft: ${f-16a}}
  - anvil  # in their own aircraft
  - spanner
  - heron
