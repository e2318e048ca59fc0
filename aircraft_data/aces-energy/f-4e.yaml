name: F-4E Phantom II
role: Multirole
a2a: 1
a2g: 1
manu: 0
speed: 2
surv: 4
cap: 7
module_slots: 8
tags: [Common]
