name: F/A-18E Super Hornet
role: Multirole
a2a: 2
a2g: 2
manu: 2
speed: 2
surv: 4
cap: 13
module_slots: 3
tags: [AOA, Common]
sprite: d20maks/fa-18
