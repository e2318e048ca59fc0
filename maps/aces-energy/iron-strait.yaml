title: Iron Strait
ruleset: aces-energy
order: 8
briefing: >
  The Vanadian landing fleet has entered the Mitsjan strait, and Acken has nothing afloat that can stop it. Sink every
  destroyer and thin out the escort to turn it back. Take too long, or lose too many pilots, and the troops are
  ashore. Anti-tank missiles pierce a destroyer's armour, and patrol boats cannot reach you at High altitude.
objectives:
  blue: Sink the destroyers and scatter their escort
  red: Hold the strait until the troops land
sitrep: naval
pilots: [anvil, spanner, heron, shiv]
