title: Long Lens
ruleset: aces-energy
order: 5
briefing: >
  Vanadia is massing for a landing beyond Mitsjan, and Command wants pictures. Reposition past the fighter screen into
  the far zone, then fly the camera Task under Eyes Open. Photographs and kills together win the day, while lingering
  or losing pilots throws it away. Send your steadiest Nerve to take the pictures, and silence the jamming before you
  tackle the missiles.
objectives:
  blue: Photograph the staging ground
  red: Hold the flight off until it must turn back
sitrep: reconnaissance
pilots: [shiv, anvil, heron, spanner]
