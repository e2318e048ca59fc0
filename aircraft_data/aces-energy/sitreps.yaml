# The kinds of mission (AE-101 to AE-110). Fighters bring each force up to 4 Points a pilot.
exhibition:
  name: Exhibition
  rule: AE-101
  reserve: [fighter, rival]
  base: 11
  task: {name: Display, stat: Manu, per_pilot: 2, times: 3}
  clock: 3
  mock: true
patrol:
  name: Patrol
  rule: AE-102
  per_pair: [intruder, intruder]
  reserve: [intruder, fighter]
  base: 5
  clock: 7
escort:
  name: Escort
  rule: AE-103
  per_pair: [bomber, bomber]
  reserve: [bomber, fighter]
  base: 10
  hold: 4
  ward: {name: Convoy, hp_per_pilot: 3}
search-and-rescue:
  name: Search and Rescue
  rule: AE-104
  per_pair: [tank, aaa, aaa]
  reserve: [fighter, tank]
  base: 15
  task: {name: Find the survivor, stat: Reflex}
  hold: 7
  ward: {name: Rescue party, hp_per_pilot: 4, sprite: aces-energy/ward-survivor}
reconnaissance:
  name: Reconnaissance
  rule: AE-105
  per_pair: [jammer, sam]
  base: 9
  task: {name: Photographs, stat: Nerve, times: 3, zone: B}
  clock: 6
  zones: 2
  approach: 1
furball:
  name: Furball
  rule: AE-106
  per_pair: [old-fighter, old-fighter]
  reserve: [fighter, fighter, rival]
  base: 10
  clock: 1
scramble:
  name: Scramble
  rule: AE-107
  per_pair: [bomber]
  reserve: [bomber, fighter]
  base: 5
  ward: {name: Airbase, hp_per_pilot: 4, sprite: aces-energy/ward-airbase}
  clock: 7
  approach: -1
  altitude: Low
  awacs_first: true
naval:
  name: Naval
  rule: AE-108
  per_pair: [destroyer, patrol-boat, patrol-boat]
  base: 9
  prize: {unit: destroyer, lead: 2}
  clock: 1
  ordnance: atgm
strike:
  name: Strike
  rule: AE-109
  per_pair: [sam, aaa, aaa]
  extra: [bunker]
  base: 16
  prize: {unit: bunker, lead: 3}
  clock: 2
  zones: 2
  approach: 1
  ordnance: lgb
superweapon:
  name: Superweapon
  rule: AE-110
  per_pair: [turret, turret]
  extra: [core]
  base: 7
  prize: {unit: core, lead: 8}
  clock: 3
