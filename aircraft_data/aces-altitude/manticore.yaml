name: Manticore
size: large
speed: 50  # feet
ac: 14
hit_points: 170
srd_hit_points: 68
grip: +3
dex: +3
con: +3
seats: 1
attacks:
  - {name: Bite, to_hit: +5, damage: 1d8+3, range: melee, routine: Bite and claws}
  - {name: Claw, to_hit: +5, damage: 1d6+3, range: melee, times: 2, routine: Bite and claws}
  - {name: Spike, to_hit: +5, damage: 1d8+3, range: ranged, times: 3, routine: Spikes, uses: 24}
