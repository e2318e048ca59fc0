name: F-5E Tiger II
role: Multirole
a2a: 1
a2g: 0
manu: 2
speed: 2
surv: 3
cap: 6
module_slots: 8
tags: [Common]
