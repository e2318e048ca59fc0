name: Tejas Mk2
role: Multirole
a2a: 2
a2g: 2
manu: 4
speed: 3
surv: 4
cap: 8
module_slots: 3
tags: [AOA]
