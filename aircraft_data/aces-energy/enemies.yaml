# The AWACS's units (AE-111). A unit with damage is armed.
old-fighter: {name: Old Fighter, points: 1, hp: 1, actions: 2, charge: 1, skill: 1, damage: 1}
fighter: {name: Fighter, points: 2, hp: 3, evasion: 1, actions: 2, charge: 1, skill: 3, damage: 2}
rival: {name: Rival, points: 4, hp: 6, evasion: 1, actions: 3, charge: 1, skill: 4, damage: 2}
ace: {name: Ace, points: 6, hp: 7, evasion: 1, actions: 4, charge: 1, skill: 5, damage: 2}
bomber: {name: Bomber, points: 2, hp: 5, actions: 2, charge: 2, skill: 2, damage: 2, traits: [Raider]}
intruder: {name: Intruder, points: 2, hp: 5, actions: 1, traits: [Runner]}
jammer: {name: Jammer, points: 2, hp: 3, evasion: 1, actions: 1, traits: [Jammer, Radar]}
transport: {name: Transport, points: 0, hp: 3, traits: [Bystander]}
aaa: {name: AAA, domain: ground, points: 1, hp: 2, armour: Soft, actions: 2, charge: 1, skill: 1, damage: 1, traits: [Gun]}
sam:
  {name: SAM, domain: ground, points: 2, hp: 3, armour: Soft, actions: 2, charge: 1, skill: 3, damage: 2, traits: [Radar],
   sprite: d20maks/sam}
tank:
  {name: Tank, domain: ground, points: 2, hp: 3, armour: Light, actions: 2, charge: 2, skill: 1, damage: 2, traits: [Raider]}
bunker: {name: Bunker, domain: ground, points: 4, hp_per_pilot: 4, armour: Strong, traits: [Key]}
patrol-boat: {name: Patrol Boat, domain: naval, points: 1, hp: 2, actions: 2, charge: 1, skill: 1, damage: 1, traits: [Gun]}
destroyer:
  {name: Destroyer, domain: naval, points: 4, hp: 10, armour: Light, actions: 4, charge: 1, skill: 3, damage: 2,
   traits: [Radar, Key]}
turret: {name: Turret, points: 2, hp: 3, actions: 2, charge: 1, skill: 2, damage: 2, traits: [Turret]}
core: {name: Core, points: 0, hp_per_pilot: 3, armour: Light, actions: 2, charge: 2, skill: 3, damage: 3, traits: [Core, Key]}
