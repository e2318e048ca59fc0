title: Federation Day
ruleset: aces-energy
order: 1
briefing: >
  All Uperia has turned out for the air display, and Vanadia's ambassador has brought binoculars. The missiles are
  imaginary, but the judges are not. Win them over with mock kills and aerobatics, before they tire of you or rule
  your pilots out. The display is a Task under Eyes Open, so give it to your most maneuverable aircraft.
objectives:
  blue: Win the crowd with aerobatics and mock kills
  red: Tag the pilots out and run down the clock
sitrep: exhibition
pilots: [shiv, static, gauntlet, anvil]
