# Ordnance (AE-113). Unless a row says otherwise it costs 1 Energy and 1 Cap, and deals 2.
hpaa: {name: HPAA, against: air, damage: 3, tags: [Dangerous], about: "High-power missile. Escalate on a failed roll."}
mlaa:
  {name: MLAA, against: air, energy: 2, cap: 2, extra_targets: 1, tags: [Multilock],
   about: "Multi-lock missile. The same roll also hits a second target, but a Perfect does not double."}
qaam: {name: QAAM, against: air, bonus: 2, tags: [Agile], about: "Agile missile. +2 to the roll, and ignores Evasion."}
laam:
  {name: LAAM, against: air, tags: [Long-range],
   about: "Long-range missile. Reaches the next zone, risks no Bane and Mitigates 2."}
ugb:
  {name: UGB, against: surface, extra_targets: 2, tags: [Burst],
   about: "Unguided bomb. Also deals 1 to two more targets, deals 1 more to Soft ones, and ignores Jamming."}
atgm:
  {name: ATGM, against: surface, damage: 3, pierces: [Light], free_uses: 2,
   about: "Anti-tank missile. Pierces Light armour, and the first two cost no Cap."}
lgb: {name: LGB, against: surface, energy: 2, damage: 4, pierces: [Light, Strong], about: "Large guided bomb. Pierces any armour."}
arm:
  {name: ARM, against: surface, damage: 3, tags: [Anti-radiation],
   about: "Anti-radiation missile. Advantage against Radar, and Disadvantage against the rest."}
