title: The Flying Circus
ruleset: fate-dogfight
order: 4
map: cloudbank.tmx
briefing: >
  Mae Calloway is the finest pilot alive, and she has flown a canvas scout straight into the Baron's circus. His
  wingman cancels your edge in skill, so shoot the wingman first. Neither plane has a stress box, and every hit is a
  consequence. If it goes badly, offering to land may save you from worse.
objectives:
  blue: Down the Baron, or drive him off
  red: Down Mae Calloway, or drive her off
blue: {pilot: calloway, aircraft: mayfly}
red: {pilot: baron, aircraft: drache, minions: 1}
aspects:
  - {name: Towering Clouds, fits: [free-for-all, evading]}
