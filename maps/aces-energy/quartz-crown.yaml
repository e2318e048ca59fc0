title: Quartz Crown
ruleset: aces-energy
order: 10
briefing: >
  The Dictator's flying fortress hangs over Caradien, held aloft by stolen Quartz. Destroy its Core and the war is
  over. Delay too long, or lose too many pilots, and Acken has nothing left to send. The Core takes no damage while
  any turret stands, so strip those first, and save some Capacity for heavy missiles: the Core is armoured.
objectives:
  blue: Strip the turrets and destroy the Core
  red: Keep the fortress in the air
sitrep: superweapon
pilots: [shiv, spanner, gauntlet, heron]
