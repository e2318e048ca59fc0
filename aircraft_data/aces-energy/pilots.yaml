# The ready-made pilots (AE-114). A stat that is left out is 2.
shiv:
  name: Shiv
  specialization: Knife Fighter
  reflex: 4
  aircraft: f-15a
  tactics: [Bloodletting, Razor Wire]
  air_ordnance: mlaa
  surface_ordnance: atgm
anvil:
  name: Anvil
  specialization: Hammer-Dropper
  nerve: 4
  aircraft: a-4e
  tactics: [Reinforced Plates, Just a Flesh Wound]
  air_ordnance: qaam
  surface_ordnance: ugb
spanner:
  name: Spanner
  specialization: Multitooler
  temper: 4
  aircraft: mirage-2000
  tactics: [Heavy Load, Polished Machine]
  air_ordnance: hpaa
  surface_ordnance: atgm
static:
  name: Static
  specialization: Disc Jockey
  nerve: 3
  reflex: 3
  aircraft: tornado
  tactics: [Scatman's Spirit, Diss Track]
  air_ordnance: laam
  surface_ordnance: arm
gauntlet:
  name: Gauntlet
  specialization: Duelist
  g_resist: 4
  aircraft: j35j
  tactics: [Lancebreaker, Tilt Tactician]
  air_ordnance: hpaa
  surface_ordnance: lgb
heron:
  name: Heron
  specialization: Ambush Predator
  nerve: 4
  aircraft: f-4e
  tactics: [Lyudmila's Legacy, Rattlesnake Eyes]
  air_ordnance: mlaa
  surface_ordnance: ugb
