title: Holy Ground
ruleset: aces-energy
order: 6
briefing: >
  The priests of Unterjo will not leave their Quartz mines, and Vanadia has sent everything with wings to take them.
  Break the swarm by shooting it down. Time is against you almost at once, and every pilot lost makes it worse. Old
  Fighters fall to any damage at all, so a multi-lock missile thins them out quickly.
objectives:
  blue: Break the swarm over the mines
  red: Hold the sky over Unterjo
sitrep: furball
pilots: [gauntlet, static, shiv, heron]
